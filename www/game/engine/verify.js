// Checks a replay against the game that a server issued.

import { badValue } from "./errors.js";
import { peek } from "./universes.js";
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

/** @param {string} option @param {string} message */
const mismatch = (option, message) => Object.assign(new Error(message), { code: "replay_mismatch", option });

/**
 * Plays a replay again, and answers what it scores. It rejects unless the replay is whole, and has exactly these rules
 * and this seed. It cannot tell who or what chose the moves.
 * @param {string} replay
 * @param {import("./wasm.js").UniverseOptions & { seed: number }} issued For one snake.
 * @returns {Promise<Verified>}
 */
export async function verify(replay, issued) {
  const { Universe } = await load();
  if (issued?.seed === undefined) throw badValue("seed", undefined, "the one that was issued");
  // A replay holds every seat's moves, so a forger could steer the rivals too.
  if (Number(issued.snakes) > 1) throw badValue("snakes", issued.snakes, "1");
  /** The text of a game with no step played holds all of its rules, where their key is only a short hash. @param {import("./wasm.js").Universe} game */
  const dealOf = (game) => peek(game, () => game.replay());
  const wanted = dealOf(new Universe(issued));

  // While it is watched, opening it again needs no second check.
  return peek(Universe.watch(replay), (game) => {
    if (game.seed() !== issued.seed) throw mismatch("seed", `The replay has seed ${game.seed()}, not ${issued.seed}.`);
    if (dealOf(Universe.from_replay(replay, 0)) !== wanted) {
      throw mismatch("rules", "The replay has other rules than those that were issued.");
    }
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
