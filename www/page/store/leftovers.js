// What a closing page leaves in localStorage, since it cannot wait for the database.

import { isReadable, TABLES } from "./formats.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {object} Leftover Changes that wait outside the database.
 * @property {Row[]} changes
 * @property {() => void} clear Removes them from where they wait. Call it once they are committed.
 */

const PREFIX = "snake-universe:left:";

/** No other page writes it. It sorts by the time at which this page first closed. @type {string | undefined} */
let ownKey;
/** The text that this page last took from each key. @type {Map<string, string | null>} */
const taken = new Map();

export const randomId = () => Math.random().toString(36).slice(2, 10);

/** @param {Row[]} changes All that this page has not yet committed. */
export function leave(changes) {
  if (!changes.length) return;
  ownKey ??= `${PREFIX}${Date.now()} ${randomId()}`;
  try {
    localStorage.setItem(ownKey, JSON.stringify(changes));
  } catch {
    // There is nobody left to tell.
  }
}

/** Removes a value unless it has been written again since it was read. @param {string} key @param {string | null} text */
export function removeIfUnchanged(key, text) {
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** @param {any} change */
const isChange = (change) =>
  isReadable(change) || (Object.hasOwn(TABLES, change?.table) && typeof change.id === "string" && !("value" in change));

/** @param {string} key @returns {Leftover[]} None if it holds anything else, or nothing new to this page. */
export function takeLeftover(key) {
  if (!key.startsWith(PREFIX)) return [];
  try {
    const text = localStorage.getItem(key);
    if (taken.get(key) === text) return [];
    taken.set(key, text);
    const all = JSON.parse(text ?? "");
    const changes = all.filter(isChange);
    const clear = () => {
      // A later release may have left rows that only it can read.
      if (changes.length < all.length) return;
      removeIfUnchanged(key, text);
      // A closing page may leave the same text again.
      if (taken.get(key) === text) taken.delete(key);
    };
    return [{ changes, clear }];
  } catch {
    return [];
  }
}

/** What closed pages have left, oldest first. */
export function takeLeftovers() {
  try {
    return Object.keys(localStorage).sort().flatMap(takeLeftover);
  } catch {
    return [];
  }
}
