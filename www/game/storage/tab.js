// What belongs to one tab: it outlives a reload, and no other tab can change it.

import { attempt } from "../engine/errors.js";

/** @param {string} key @returns {any} Undefined if there is nothing, or storage is blocked. */
export const readForTab = (key) => attempt(() => JSON.parse(sessionStorage.getItem(key) ?? ""));

/** @param {string} key @param {unknown} value */
export function writeForTab(key, value) {
  try {
    // An old value must not outlast a new one that does not fit.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The shared store has the same data, and tells the player when it cannot.
  }
}
