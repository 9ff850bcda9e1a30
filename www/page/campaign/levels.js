// The campaign's levels. Progress is stored by a level's number, so none may move. `stars.js` has their pars.

import { AUTUMN } from "./levels/autumn.js";
import { SPRING } from "./levels/spring.js";
import { SUMMER } from "./levels/summer.js";
import { WINTER } from "./levels/winter.js";

/**
 * @typedef {object} Level
 * @property {keyof typeof import("../text/later/en.js").EN} name
 * @property {string} maze
 * @property {string} [rival] The pilot to duel. The maze's goal then wins a round.
 * @property {number} [seed] By default its number.
 */

/** By the level's number. @type {Record<number, Pick<Level, "rival" | "seed">>} */
const DUELS = {
  18: { rival: "novice" },
  27: { rival: "rival", seed: 30 },
  33: { rival: "rival", seed: 43 },
  36: { rival: "master", seed: 47 },
};

export const LEVELS = [...SPRING, ...SUMMER, ...AUTUMN, ...WINTER].map(
  (maze, place) => /** @type {Level} */ ({ name: `level${place + 1}`, maze, ...DUELS[place + 1] }),
);

/** Its food is the same each time, which makes its par fair. @param {number} number From 1. @returns {Record<string, string>} */
export function levelAttributes(number) {
  const { maze, rival, seed = number } = LEVELS[number - 1];
  return { level: maze, seed: String(seed), ...(rival && { players: `person ${rival}` }) };
}
