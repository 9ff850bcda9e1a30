// What a key, a swipe or a button does to a game.

import { HEADINGS, isHeading, isOver } from "../engine/state.js";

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
    return (isProgram || !isFatalFirstStep(loop, direction)) && turn(loop, loop.ownSeats[person], direction);
  }
  const { status } = loop;
  if (isOver(status)) {
    if (action === "confirm" || action === "restart") deal();
  } else if (status === "running") {
    if (action === "confirm" && loop.isOnlooking) loop.skip();
    else if (action === "confirm" || action === "pause" || action === "menu") loop.pause();
  } else if (status === "paused" && action === "restart") deal();
  else if (setsMoving(loop, action) && !isFatalFirstStep(loop, loop.position?.seats[0].heading ?? 0)) {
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
function isFatalFirstStep({ position, isUnplayed, isAutomatic, isMatch, stepwise }, direction) {
  if (!position || !isUnplayed || isAutomatic || (isMatch && !stepwise)) return false;
  const [{ heading, length }] = position.seats;
  const isRefusedReversal = direction === (heading + 2) % 4 && length > 1;
  return position.danger(isRefusedReversal ? heading : direction)?.distance === 1;
}

/**
 * @param {Loop} loop
 * @param {number | undefined} seat
 * @param {number} direction
 * @returns {boolean} Whether the turn was taken.
 */
function turn(loop, seat, direction) {
  const { source, status } = loop;
  if (!source || !loop.hearsTurns || seat === undefined) return false;
  // Step by step, a key that comes while a bot thinks would have no step of its own.
  if (loop.stepwise && loop.owesStep) return false;
  // Players try their keys during a countdown, so only the last counts, even across a pause.
  if (loop.count || (loop.isMatch && loop.isUnplayed)) source.game.dropTurns(seat);
  const isTaken = source.game.turn(seat, direction);
  // Going straight on is no turn, but it is a step.
  if (loop.stepwise && !isTaken && source.game.position.seats[seat].heading !== direction) return false;
  if (status === "ready") loop.start();
  else if (loop.stepwise) loop.step();
  loop.resume();
  return isTaken;
}
