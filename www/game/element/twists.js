// Twists in words, and which of them the player has yet to be told about.

import { nameTwist, nameTwists, say } from "../text/strings.js";

/**
 * @typedef {import("../text/strings.js").Language} Language
 * @typedef {import("../engine/wasm.js").RulesInfo} Rules
 * @typedef {{ name: string, hint?: string }} TwistWords
 */

/** More would hide the board. The others wait for the next game. */
const MOST_HINTS = 3;

/** @param {Language} language @param {string} twist */
export const hintOf = (language, twist) =>
  say(language, /** @type {import("../text/strings.js").Phrase} */ (`${twist}Hint`));

/**
 * Those that this game explains. A match's card lies among the snakes, and has room for one.
 * @param {Rules | undefined} rules
 * @param {(twist: string) => boolean} isKnown
 */
export const newTwists = (rules, isKnown) =>
  (rules?.twists ?? []).filter((twist) => !isKnown(twist)).slice(0, rules?.contest ? 1 : MOST_HINTS);

/**
 * What is said before a game: a line for each new twist, and one that names the rest.
 * @param {Rules | undefined} rules
 * @param {(twist: string) => boolean} isKnown
 * @param {Language} language
 * @returns {TwistWords[]}
 */
export function twistWords(rules, isKnown, language) {
  const fresh = newTwists(rules, isKnown);
  const rest = rules?.twists.filter((twist) => !fresh.includes(twist)) ?? [];
  const lines = fresh.map((twist) => ({ name: nameTwist(language, twist), hint: hintOf(language, twist) }));
  return rest.length ? [...lines, { name: nameTwists(language, rest) }] : lines;
}
