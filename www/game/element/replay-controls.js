// A replay's controls. The package's entry adds them at once; the site does when its first game begins.

import { addRules } from "./view/styles.js";
import { Transport } from "./view/transport.js";
import { TRANSPORT_CSS } from "./view/transport-styles.js";
import { addTransport } from "./view/view.js";

export function addReplayControls() {
  addRules(TRANSPORT_CSS);
  addTransport(Transport);
}
