// The texts round the board. At first only the player's language is fetched. in-play/ and later/ load with their code.

import { addLanguage, fillIn, languageFor } from "../../game/site-api.js";

// Named here so that it is in the first download, and not one of its own.
export { chineseErrors } from "./errors.js";

/**
 * @typedef {import("../../game/site-api.js").Language} Language
 * @typedef {keyof typeof import("./en.js").EN} Phrase Any other may not have been fetched, and has the `t` of its folder.
 */

const PACKS = { en: () => import("./packs/en.js"), zh: () => import("./packs/zh.js") };

/** @type {Set<Language>} */
const fetched = new Set();
/** @type {Record<Language, Record<string, string>>} */
const texts = { en: {}, zh: {} };

/** @param {Partial<typeof texts>} more */
export function addTexts(more) {
  Object.assign(texts.en, more.en);
  Object.assign(texts.zh, more.zh);
}

/** @param {Language} language */
export const hasLanguage = (language) => fetched.has(language);

/** Fetches the site's texts and the game's. @param {Language} language */
export async function fetchLanguage(language) {
  const { game, site } = await PACKS[language]();
  addLanguage(language, game);
  addTexts({ [language]: site });
  fetched.add(language);
}

export const language = () => languageFor(globalThis.document?.documentElement.lang ?? "en");

/** A browser that translates the page may set a language that was never fetched. */
export const pageTexts = () => texts[hasLanguage(language()) ? language() : [...fetched][0]];

/** @param {Phrase} phrase @param {Record<string, unknown>} [values] */
export const t = (phrase, values = {}) => fillIn(pageTexts()[phrase], values);

/** @param {() => void} onChange */
export function watchLanguage(onChange) {
  new MutationObserver(onChange).observe(document.documentElement, { attributeFilter: ["lang"] });
}
