// A room's texts in the player's language, under any of a host's own.

import { fillIn } from "../../online-api.js";
import { EN } from "./en.js";
import { ZH } from "./zh.js";

/**
 * @typedef {keyof typeof EN} Phrase
 * @typedef {import("../../text/strings.js").Language} Language
 */

const TEXTS = { en: EN, zh: ZH };

/** @param {Language} language @param {Phrase} phrase @param {Record<string, unknown>} [values] */
export function t(language, phrase, values = {}) {
  const template =
    typeof language === "string" ? TEXTS[language][phrase] : (language.strings[phrase] ?? TEXTS[language.code][phrase]);
  return fillIn(template, values);
}

/** @template {string} Word @param {Word} word */
export const capitalised = (word) => /** @type {Capitalize<Word>} */ (word[0].toUpperCase() + word.slice(1));

/** @param {Language} language @param {import("../membership.js").Problem | import("../engine/client.js").Objection} problem */
export const problemText = (language, problem) => t(language, `roomWhy${capitalised(problem)}`);
