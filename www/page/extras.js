// The parts of the page that free play has no use for until a game has begun.

import { offerResultButtons } from "./result.js";
import { showStrip } from "./strip.js";

offerResultButtons();
showStrip();
