// Short-lived games, and replays that are too long to check in one go.

import { afterOtherTasks } from "./tasks.js";
import { ReplayCheck } from "./wasm.js";

/** @typedef {import("./wasm.js").Universe} Universe */

/** A few milliseconds' work. */
const STEPS_PER_SLICE = 100_000;

/**
 * Reads something from a game, and frees it.
 * @template Value
 * @param {Universe} universe
 * @param {(universe: Universe) => Value} read
 */
export function peek(universe, read) {
  try {
    return read(universe);
  } finally {
    universe.free();
  }
}

/**
 * Checks a replay while the page stays alive. For a short one `done` is called before this returns. As long as the game
 * that it is given lives, that replay opens again with no second check.
 * @param {string} replay
 * @param {(watched: Universe | undefined, error?: unknown) => void} done
 */
export function checkReplay(replay, done) {
  /** @type {InstanceType<typeof ReplayCheck> | undefined} */
  let check;
  const checkSlice = () => {
    let watched;
    try {
      check ??= new ReplayCheck(replay);
      if (check.advance(STEPS_PER_SLICE)) watched = check.finish();
    } catch (error) {
      check?.free();
      return done(undefined, error);
    }
    if (watched) done(watched);
    else afterOtherTasks(checkSlice);
  };
  checkSlice();
}
