// What the player last chose in a panel.

import { rememberChoice } from "../../settings/settings.js";
import { refreshPanel } from "./dialog.js";

/** @param {string} name @param {string} value */
export function choose(name, value) {
  rememberChoice(name, value);
  refreshPanel();
}
