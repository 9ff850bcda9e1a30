// A host's own words, laid over a built-in language.

import { badValue } from "../engine/errors.js";
import { isErrorCode, isPhrase, languageFor, languageTagOf, templateOf } from "./strings.js";

/**
 * @typedef {import("./strings.js").Phrase | import("./strings.js").ErrorCode | keyof typeof import("../online/text/en.js").EN} Key
 * @typedef {Partial<Record<Key, string>>} Strings
 */

const ERROR_VALUES = ["option", "value", "choices", "min", "max", "line", "column"];
const NAME_IN_BRACES = /(?<={)\w+(?=})/g;

/** The English of the parts that have their own texts, by key. @type {Map<string, string>} */
export const furtherPhrases = new Map();

/** The names that a text may have in braces: those of the built-in one. @param {string} key @returns {string[]} */
function valuesOf(key) {
  const template = isPhrase(key) ? templateOf("en", key) : furtherPhrases.get(key);
  if (template) return template.match(NAME_IN_BRACES) ?? [];
  if (isErrorCode(key)) return ERROR_VALUES;
  throw badValue("strings", key, "keyed by the names in docs/strings.md");
}

/**
 * Throws for an unknown key, and for a text that asks for a value that it would not get.
 * @param {Strings | undefined | null} given
 * @returns {Readonly<Strings> | undefined} A copy.
 */
export function checkStrings(given) {
  if (given === undefined || given === null) return undefined;
  if (typeof given !== "object") throw badValue("strings", given, "an object of texts by key");
  const entries = Object.entries(given).filter(([, text]) => text !== undefined);
  for (const [key, text] of entries) {
    const values = valuesOf(key);
    if (typeof text !== "string") throw badValue(`strings.${key}`, text, "a text");
    if (text.match(NAME_IN_BRACES)?.some((name) => !values.includes(name))) {
      const allowed = values.length ? `only ${values.join(", ")}` : "nothing";
      throw badValue(`strings.${key}`, text, `a text with ${allowed} in braces`);
    }
  }
  return Object.freeze(Object.fromEntries(entries));
}

/** @param {Element} element @param {Strings} [strings] @returns {import("./strings.js").Language} */
export function languageOf(element, strings) {
  const tag = languageTagOf(element);
  const code = languageFor(tag);
  return strings ? { code, tag, strings } : code;
}

/** What a screen reader should pronounce it as. @param {import("./strings.js").Language} language */
export function spokenAs(language) {
  if (typeof language === "object") return language.tag;
  return language === "zh" ? "zh-Hans" : "en";
}
