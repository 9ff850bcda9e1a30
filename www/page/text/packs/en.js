// All the English that is needed before the first move, as one download.

import { EN } from "../../../game/text/en.js";

export const game = { phrases: EN };
export { EN as site } from "../en.js";
