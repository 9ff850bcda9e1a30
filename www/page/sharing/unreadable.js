// Tells the player why something that they brought did not open, in words that stay until they go on.

import { showPanel } from "../shell/navigation.js";

/** @typedef {import("./unreadable-panel.js").Unreadable} Unreadable */

/** @param {Unreadable["source"]} source @param {unknown} thrown @param {Unreadable["maze"]} [maze] */
export function sayUnreadable(source, thrown, maze) {
  // As plain data it can outlast a reload.
  const { message, code, value, line, column } = /** @type {import("../../game/site-api.js").GameError} */ (thrown);
  return showPanel("unreadable", { source, error: { message, code, value, line, column }, maze });
}
