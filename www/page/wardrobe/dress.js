// The board, the skin and the food: the player's choices.

import { WARDROBE } from "../../game/site-api.js";
import { store } from "../store/store.js";

/** @typedef {keyof typeof WARDROBE} Slot */

/** With no food chosen, each board has its own. */
const FIRST_DRESS = { board: "spring", skin: "jade", food: "" };

/** A name that this release does not know gives way to the default, and stays stored. @returns {Record<Slot, string>} */
export function chosenDress() {
  const choices = store.read("choices");
  const known = Object.entries(WARDROBE).filter(([slot, names]) => names.some((name) => name === choices[slot]));
  return { ...FIRST_DRESS, ...Object.fromEntries(known.map(([slot]) => [slot, choices[slot]])) };
}
