import { tidyLevel } from "../../game/site-api.js";

/** Why a text is no maze, or undefined if it is one. @param {string} text */
export function slipIn(text) {
  try {
    tidyLevel(text);
    return undefined;
  } catch (error) {
    return /** @type {import("../../game/site-api.js").GameError} */ (error);
  }
}
