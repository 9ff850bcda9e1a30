// The page's texts with the titles, gauges and results, for the parts that load with a game.

import { fillIn } from "../../../game/site-api.js";
import { ZH_FORMAT_ERRORS } from "../../../game/site-api-later.js";
import { addTexts, chineseErrors, language, pageTexts } from "../text.js";
import { EN } from "./en.js";
import { ZH } from "./zh.js";

/** @typedef {keyof typeof EN | import("../text.js").Phrase} Phrase */

addTexts({ en: EN, zh: ZH });
Object.assign(chineseErrors, ZH_FORMAT_ERRORS);

/** @param {Phrase} phrase @param {Record<string, unknown>} [values] */
export const t = (phrase, values = {}) => fillIn(pageTexts()[phrase], values);

export { language };
