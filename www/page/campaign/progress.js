// How far the player has come in the campaign.

import { store } from "../store/store.js";
import { starsFor } from "./stars.js";

export const progress = () => ({ campaign: store.read("campaign"), stars: store.read("stars") });

/** @type {NonNullable<import("../play/kinds.js").Kind["progressFrom"]>} */
export function progressFromLevel(id, { helps, isWon, score, steps }) {
  const figures = helps.length ? { score: 0 } : { score, ...(isWon && { steps }) };
  /** @type {import("../store/formats.js").Row} */
  const result = { table: "campaign", id, value: { cleared: isWon, ...figures } };
  // Step by step sets no best, but its steps count the same, and without stars it would never open a season.
  return isWon ? [result, { table: "stars", id, value: starsFor(Number(id), steps) }] : [result];
}
