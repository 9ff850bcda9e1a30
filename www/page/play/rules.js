// The rules that an activity's attributes come to.

import { attempt, optionsOf, rulesFor } from "../../game/site-api.js";

/** It throws if they make no game. @param {Record<string, string>} attributes */
export const rulesOf = (attributes) => rulesFor(optionsOf((name) => attributes[name]));

/** Undefined if they make no game, which is said once they are played. @param {Record<string, string>} attributes */
export const rulesIfAny = (attributes) => attempt(() => rulesOf(attributes));
