// The player's list of mazes, in which each has a name of its own. The texts are in the engine's tidy form.

import { t } from "../text/text.js";
import { nameIn, withName } from "./mazes.js";

/** @typedef {import("./formats.js").Row} Row */

/** The engine cuts a name at 200 characters, and a number must fit after it. */
const LONGEST_STEM = 190;

/** Whether two mazes differ at most in name. @param {string} a @param {string} b */
export const isSameDrawing = (a, b) => withName(a, "") === withName(b, "");

/** @param {string} name @returns {string} Without the number that `freeName` adds. */
export const stemOf = (name) => [...name.replace(/ \(\d+\)$/, "")].slice(0, LONGEST_STEM).join("").trim();

/** The name itself, or "Castle (2)" where that is taken. @param {string[]} list @param {string} wanted Empty for any. */
export function freeName(list, wanted) {
  const taken = new Set(list.map(nameIn));
  const first = wanted || t("maze");
  let name = first;
  for (let number = 2; taken.has(name); number++) name = `${stemOf(first)} (${number})`;
  return name;
}

/** Whether `entryFor` would make this entry of that text. @param {string} listed @param {string} text */
const isEntryFor = (listed, text) =>
  isSameDrawing(listed, text) && stemOf(nameIn(listed)) === stemOf(nameIn(text) || t("maze"));

/** The entry that holds this maze, though perhaps with a number after its name. @param {string[]} list @param {string} text */
export function findListed(list, text) {
  return list.find((listed) => (nameIn(text) ? isEntryFor(listed, text) : isSameDrawing(listed, text)));
}

/** The maze under a name that is free, or nothing if it is listed already. @param {string[]} list @param {string} text */
export const entryFor = (list, text) =>
  findListed(list, text) ? undefined : withName(text, freeName(list, nameIn(text)));

/** The rows that put these mazes at the end of the list. @param {Map<string, number>} places @param {string[]} texts */
export function mazeRows(places, texts) {
  const next = Math.max(0, ...places.values()) + 1;
  return texts.map((id, place) => /** @type {Row} */ ({ table: "mazes", id, value: next + place }));
}

/** @param {import("./formats.js").Draft} draft @returns {Row} */
export const draftRow = (draft) => ({ table: "drafts", id: draft.text, value: draft });
