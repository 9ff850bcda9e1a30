// Checks a replay against the game that a server issued.

import { badValue } from "./errors.js";
import { Game, readAndFree } from "./game.js";
import { load } from "./wasm.js";

/**
 * @typedef {object} Verified
 * @property {number} score
 * @property {number} eaten
 * @property {number} steps
 * @property {number} time How long it takes to play, in ms, without pauses.
 * @property {ReturnType<import("./wasm.js").Universe["helps"]>} helps As the replay declares them.
 * @property {NonNullable<ReturnType<import("./wasm.js").Universe["ending"]>> | null} ending Null if it stops short.
 */

/**
 * Plays a replay again, and answers what it scores. It rejects unless the replay is whole, and has exactly these rules
 * and this seed, which are compared before a step is played. It cannot tell who or what chose the moves.
 * @param {string} replay
 * @param {import("./wasm.js").UniverseOptions & { seed: number }} issued For one snake.
 * @returns {Promise<Verified>}
 */
export async function verify(replay, issued) {
  await load();
  if (issued?.seed === undefined) throw badValue("seed", undefined, "the one that was issued");
  // A replay holds every seat's moves, so a forger could steer the rivals too.
  if (Number(issued.snakes) > 1) throw badValue("snakes", issued.snakes, "1");
  const { score, eaten, steps, playedMs, helps, ending } = readAndFree(
    Game.verify(replay, { options: issued, seed: issued.seed }),
    (game) => game.position,
  );
  return { score, eaten, steps, time: playedMs, helps, ending: ending ?? null };
}
