// All of the site's texts, for the parts that load when they are first wanted.

import { fillIn } from "../../../game/site-api.js";
import "../in-play/all.js";
import { language, pageTexts } from "../text.js";
import { EN } from "./en.js";
import { ZH } from "./zh.js";

/** @typedef {keyof typeof EN | import("../text.js").Phrase} Phrase */

const TEXTS = { en: EN, zh: ZH };

/** @param {string} key @returns {string | undefined} */
function find(key) {
  /** @type {Record<string, string>[]} */
  const tables = [TEXTS[language()], pageTexts()];
  return tables.find((table) => Object.hasOwn(table, key))?.[key];
}

/** A mode's or a theme's name. One from a later release has none here, and shows as it is stored. @param {string} key */
export const nameOf = (key) => find(key) ?? key;

/** @param {string} key @returns {key is Phrase} */
export const hasText = (key) => find(key) !== undefined;

/** @param {Phrase} phrase @param {Record<string, unknown>} [values] */
export const t = (phrase, values = {}) => fillIn(nameOf(phrase), values);

export { language };
