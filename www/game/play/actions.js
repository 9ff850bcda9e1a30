// What a key, a swipe or a button does to a game.

import { HEADINGS, isHeading, isOver } from "../engine/state.js";
import { inner } from "../engine/wasm.js";

/** @typedef {import("./loop.js").Loop} Loop */

/**
 * `<snake-game>` and `mount` both come through here.
 * @param {Loop} loop
 * @param {import("../input/keys.js").Action} action
 * @param {() => void} deal Deals a new game.
 * @param {{ person?: number, isProgram?: boolean }} [from] Which of the people it comes from. A program's turn is
 *   played even if it kills at once.
 * @returns {boolean} For a direction, whether the turn was taken.
 */
export function act(loop, action, deal, { person = 0, isProgram = false } = {}) {
  if (isHeading(action)) {
    const direction = HEADINGS.indexOf(action);
    return (isProgram || !isFatalFirstStep(loop, direction)) && turn(loop, loop.people[person], direction);
  }
  const { status } = loop;
  if (isOver(status)) {
    if (action === "confirm" || action === "restart") deal();
  } else if (status === "running") {
    if (action === "confirm" || action === "pause" || action === "menu") loop.pause();
  } else if (status === "paused" && action === "restart") deal();
  else if (setsMoving(loop, action) && !isFatalFirstStep(loop, loop.universe?.heading() ?? 0)) {
    loop.start();
    loop.resume();
  }
  return false;
}

/** @param {Loop} loop Ready or paused. @param {import("../input/keys.js").Action} action */
function setsMoving(loop, action) {
  if (action === "pause") return loop.status === "paused";
  if (action === "start") return loop.isUnplayed;
  return action === "confirm" || action === "tap";
}

/**
 * A person's game never ends on its first key, but waits for another. A countdown leaves time for that.
 * @param {Loop} loop
 * @param {number} direction
 */
function isFatalFirstStep({ universe, isUnplayed, automatic, isMatch, stepwise }, direction) {
  if (!universe || !isUnplayed || automatic || (isMatch && !stepwise)) return false;
  const isRefusedReversal = direction === (universe.heading() + 2) % 4 && universe.length() > 1;
  return universe.danger(isRefusedReversal ? universe.heading() : direction)?.distance === 1;
}

/**
 * @param {Loop} loop
 * @param {number | undefined} seat
 * @param {number} direction
 * @returns {boolean} Whether the turn was taken.
 */
function turn(loop, seat, direction) {
  const { universe, status } = loop;
  if (!universe || !loop.hearsTurns || seat === undefined) return false;
  // Step by step, a key that comes while a bot thinks would have no step of its own.
  if (loop.stepwise && loop.owesStep) return false;
  // Players try their keys during a countdown, so only the last counts, even across a pause.
  if (loop.countdown.count || (loop.isMatch && loop.isUnplayed)) inner.drop_turns_of(universe, seat);
  const isTaken = universe.set_direction_of(seat, direction);
  // Going straight on is no turn, but it is a step.
  if (loop.stepwise && !isTaken && universe.heading() !== direction) return false;
  if (status === "ready") loop.start();
  else if (loop.stepwise) loop.step();
  loop.resume();
  return isTaken;
}
