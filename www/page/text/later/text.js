// All of the site's texts, for the parts that load when they are first wanted.

import { fillIn } from "../../../game/site-api.js";
import "../in-play/text.js";
import { addTexts, language, pageTexts } from "../text.js";
import { EN } from "./en.js";
import { ZH } from "./zh.js";

/** @typedef {keyof typeof EN | import("../in-play/text.js").Phrase} Phrase */

addTexts({ en: EN, zh: ZH });

/** @param {string} key @returns {key is Phrase} */
export const hasText = (key) => Object.hasOwn(pageTexts(), key);

/** A mode's or a theme's name. One from a later release has none here, and shows as it is stored. @param {string} key */
export const nameOf = (key) => (hasText(key) ? pageTexts()[key] : key);

/** @param {Phrase} phrase @param {Record<string, unknown>} [values] */
export const t = (phrase, values = {}) => fillIn(nameOf(phrase), values);

export { language };
