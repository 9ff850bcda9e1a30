// Importing this adds every language. The package's entries do; the site fetches only its reader's.

import { EN } from "./en.js";
import { addLanguage } from "./strings.js";
import { ZH, ZH_ERROR_PARTS, ZH_ERRORS } from "./zh.js";
import { ZH_FORMAT_ERRORS } from "./zh-formats.js";

addLanguage("en", { phrases: EN });
addLanguage("zh", { phrases: ZH, errors: { byCode: { ...ZH_ERRORS, ...ZH_FORMAT_ERRORS }, parts: ZH_ERROR_PARTS } });
