// The way from anywhere to a panel, so that no panel need import another. `main.js` says where each one is.

import { whileWaitingFor } from "./toasts.js";

/**
 * @typedef {"menu" | "classic" | "wardrobe" | "settings" | "versus" | "twists" | "campaign" | "daily" | "records" | "help" | "editor" | "share" | "copy" | "unreadable"} PanelName
 * @typedef {Record<PanelName, () => Promise<{ open(argument?: any): unknown }>>} Panels
 */

/** @type {Panels} */
let panels;
/** On a slow line only the panel that was asked for last is still wanted. @type {Promise<unknown> | undefined} */
let wanted;

/** @param {Panels} table */
export function setPanels(table) {
  panels = table;
}

/** Fetches a panel if need be, and opens it. @param {PanelName} name @param {unknown} [argument] For its `open`. */
export function showPanel(name, argument) {
  const loading = panels[name]();
  wanted = loading;
  return whileWaitingFor(loading, ({ open }) => wanted === loading && open(argument));
}

export const showMenu = () => showPanel("menu");
