// Versioned JSON values in localStorage, which may be blocked, damaged, or newer than this code.

import { attempt } from "../engine/errors.js";

/**
 * @typedef {object} Value
 * @property {string} key
 * @property {string} text
 * @property {any} data Undefined if it cannot be read. Such a value is never overwritten.
 * @property {boolean} absorbed Whether it already holds all that is good in the values before it.
 */

/** Where a value goes once so many before it were unreadable. @param {string} key @param {number} skipped */
export const keyAfter = (key, skipped) => (skipped ? `${key}~${skipped}` : key);

/** The value under a key, and those that took its place. It throws where storage is blocked. @param {string} firstKey */
export function readValues(firstKey) {
  /** @type {Value[]} */
  const values = [];
  for (;;) {
    const key = keyAfter(firstKey, values.length);
    const text = localStorage.getItem(key);
    if (text === null) return values;
    const { version, data, absorbed } = attempt(() => JSON.parse(text)) ?? {};
    values.push({ key, text, data: version === 1 ? data : undefined, absorbed: absorbed === true });
  }
}
