// Importing this gives the element all of its looks. The package's entry does; the site fetches it when it is wanted.

import "../paint/all.js";
import { CLASSIC_CSS } from "./view/classic-styles.js";
import { addRules } from "./view/styles.js";

addRules(CLASSIC_CSS);
