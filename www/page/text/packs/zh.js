// All the Chinese that is needed before the first move, as one download.

import { ZH, ZH_ERROR_PARTS, ZH_ERRORS } from "../../../game/text/zh.js";
import { chineseErrors } from "../errors.js";

Object.assign(chineseErrors, ZH_ERRORS);

export const game = { phrases: ZH, errors: { byCode: chineseErrors, parts: ZH_ERROR_PARTS } };
export { ZH as site } from "../zh.js";
