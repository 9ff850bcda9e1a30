import { engine } from "../game/door.js";

/** Why a text is no maze, or undefined if it is one. @param {string} text */
export function slipIn(text) {
  try {
    engine.Universe.read_level(text);
    return undefined;
  } catch (error) {
    return /** @type {import("../game/door.js").GameError} */ (error);
  }
}
