// The way from anywhere to a panel, so that no panel need import another. `main.js` says where each one is.

import { whenFetched } from "./toasts.js";

/**
 * @typedef {"menu" | "classic" | "wardrobe" | "settings" | "versus" | "twists" | "campaign" | "daily" | "records" | "help" | "editor" | "share" | "copy"} PanelName
 * @typedef {Record<PanelName, () => Promise<{ open(argument?: any): unknown }>>} Panels
 */

/** @type {Panels} */
let panels;

/** @param {Panels} table */
export function setPanels(table) {
  panels = table;
}

/** Fetches a panel if need be, and opens it. @param {PanelName} name @param {unknown} [argument] For its `open`. */
export const showPanel = (name, argument) => whenFetched(panels[name](), ({ open }) => open(argument));

export const showMenu = () => showPanel("menu");
