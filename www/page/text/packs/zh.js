// All the Chinese that is needed before the first move, as one download.

import { ZH, ZH_ERROR_PARTS, ZH_ERRORS } from "../../../game/text/zh.js";

export const game = { phrases: ZH, errors: { byCode: ZH_ERRORS, parts: ZH_ERROR_PARTS } };
export { ZH as site } from "../zh.js";
