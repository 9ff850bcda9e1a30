// What a closing page leaves in localStorage, since it cannot wait for the database.

import { isRecord } from "../../game/door.js";
import { isReadable, TABLES } from "./formats.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {object} Leftover Changes that wait outside the database.
 * @property {Row[]} changes
 * @property {() => void} clear Removes them from where they wait. Call it once they are committed.
 */

export const LEFTOVER_PREFIX = "snake-universe:left:";

/** No other page writes it. It sorts by the time at which this page first closed. @type {string | undefined} */
let ownKey;
/** The text that this page last took from each key. @type {Map<string, string | null>} */
const taken = new Map();

export const randomId = () => Math.random().toString(36).slice(2, 10);

/** @param {Row[]} changes All that this page has not yet committed. */
export function leave(changes) {
  if (!changes.length) return;
  ownKey ??= `${LEFTOVER_PREFIX}${Date.now()} ${randomId()}`;
  try {
    localStorage.setItem(ownKey, JSON.stringify(changes));
  } catch {
    // There is nobody left to tell.
  }
}

/** Removes a value unless it has been written again since it was read. @param {Storage} area @param {string} key @param {string | null} text */
export function removeIfUnchanged(area, key, text) {
  if (area.getItem(key) === text) area.removeItem(key);
}

/** @param {any} change */
const isChange = (change) =>
  isReadable(change) ||
  (isRecord(change) && Object.hasOwn(TABLES, change.table) && typeof change.id === "string" && !("value" in change));

/** @param {string} key @returns {Leftover[]} None if it is not new to this page, or cannot be read. */
function take(key) {
  const text = localStorage.getItem(key);
  if (taken.get(key) === text) return [];
  taken.set(key, text);
  try {
    const all = JSON.parse(text ?? "");
    const changes = all.filter(isChange);
    // A later release may have left rows that only it can read.
    const clear = () => changes.length === all.length && removeIfUnchanged(localStorage, key, text);
    return [{ changes, clear }];
  } catch {
    return [];
  }
}

/** What closed pages have left, oldest first. */
export function takeLeftovers() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(LEFTOVER_PREFIX))
      .sort()
      .flatMap(take);
  } catch {
    return [];
  }
}
