// Importing this lets `t` say the titles, gauges and results. Nothing may ask for one of them on the first screen.

import { addTexts } from "../text.js";
import { EN } from "./en.js";
import { ZH } from "./zh.js";

addTexts({ en: EN, zh: ZH });
