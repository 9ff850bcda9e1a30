// Who is still in a game, and who has won it. The engine knows nothing of a bot that forfeits, so that is judged here.

import { seatOf, seatsIn } from "../www/game/engine/seats.js";
import { inner } from "../www/game/engine/wasm.js";

/** @typedef {import("../www/game/engine/wasm.js").Universe} Universe */

/** A snake that only ran out of time has not. @param {Universe} universe @param {number} seat */
export const hasCrashed = (universe, seat) => ![undefined, "time"].includes(inner.cause_of(universe, seat));

/**
 * The seats that can still win. In an arena a snake that has crashed comes back.
 * @param {Universe} universe
 * @param {string | undefined} contest
 * @param {Set<number>} forfeited
 */
export const contendersIn = (universe, contest, forfeited) =>
  seatsIn(universe).filter((seat) => !forfeited.has(seat) && (contest === "arena" || !hasCrashed(universe, seat)));

/**
 * One seat is the winner, several have drawn, and with none all have lost.
 * @param {Universe} universe A game of several snakes that has ended or been stopped.
 * @param {number[]} contenders
 * @param {number[]} contendersBefore Those who went into the last step.
 * @returns {number[]}
 */
export function leadersOf(universe, contenders, contendersBefore) {
  const winner = universe.winner();
  if (winner !== undefined && contenders.includes(winner)) return [winner];
  if (contenders.length === 0) return contendersBefore;
  const best = Math.max(...contenders.map((seat) => seatOf(universe, seat).score));
  return contenders.filter((seat) => seatOf(universe, seat).score === best);
}
