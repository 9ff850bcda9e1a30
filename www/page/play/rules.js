// The rules that an activity's attributes come to.

import { optionsOf, rulesFor } from "../../game/site-api.js";

/** It throws if they make no game. @param {Record<string, string>} attributes */
export const rulesOf = (attributes) => rulesFor(optionsOf((name) => attributes[name]));
