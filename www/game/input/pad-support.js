// Importing this makes gamepads work. The package's entry does; the site fetches it when a pad is first seen.

import { addPadSupport } from "./gamepad.js";
import { PadPresses } from "./pad-presses.js";

addPadSupport(new PadPresses());
