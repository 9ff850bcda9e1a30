// Checks a replay against the game that a server issued.

import { badValue } from "./errors.js";
import { peek } from "./universes.js";
import { inner, load } from "./wasm.js";

/**
 * @typedef {object} Verified
 * @property {number} score
 * @property {number} eaten
 * @property {number} steps
 * @property {number} time How long it takes to play, in ms, without pauses.
 * @property {ReturnType<import("./wasm.js").Universe["helps"]>} helps As the replay declares them.
 * @property {NonNullable<ReturnType<import("./wasm.js").Universe["ending"]>> | null} ending Null if it stops short.
 */

/** @param {string} option @param {string} message */
const mismatch = (option, message) => Object.assign(new Error(message), { code: "replay_mismatch", option });

/**
 * The text of a game with no step played holds its seed and all of its rules, where their key is only a short hash.
 * @param {import("./wasm.js").Universe} one
 * @param {import("./wasm.js").Universe} other
 */
export const isSameDeal = (one, other) => one.replay() === other.replay();

/**
 * Plays a replay again, and answers what it scores. It rejects unless the replay is whole, and has exactly these rules
 * and this seed, which are compared before a step is played. It cannot tell who or what chose the moves.
 * @param {string} replay
 * @param {import("./wasm.js").UniverseOptions & { seed: number }} issued For one snake.
 * @returns {Promise<Verified>}
 */
export async function verify(replay, issued) {
  const { Universe } = await load();
  if (issued?.seed === undefined) throw badValue("seed", undefined, "the one that was issued");
  // A replay holds every seat's moves, so a forger could steer the rivals too.
  if (Number(issued.snakes) > 1) throw badValue("snakes", issued.snakes, "1");
  peek(new Universe(issued), (wanted) => {
    peek(inner.deal_of(replay), (claimed) => {
      const seed = claimed.seed();
      if (seed !== issued.seed) throw mismatch("seed", `The replay has seed ${seed}, not ${issued.seed}.`);
      if (!isSameDeal(claimed, wanted))
        throw mismatch("rules", "The replay has other rules than those that were issued.");
    });
  });

  return peek(Universe.watch(replay), (game) => {
    game.seek(game.last_step() ?? 0);
    return {
      score: game.score(),
      eaten: game.eaten(),
      steps: game.steps(),
      time: game.played_ms(),
      helps: game.helps(),
      ending: game.ending() ?? null,
    };
  });
}
