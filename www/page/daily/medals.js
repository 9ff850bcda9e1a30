// The score that each medal takes on the daily's courses.

import { challengeOf, DUEL_ROUNDS, MIX_GOAL } from "./courses.js";

/** @typedef {import("./courses.js").Course} Course */

export const MEDALS = /** @type {const} */ (["bronze", "silver", "gold"]);

/** For each of `MEDALS`. @param {Course} course @param {string} date */
export function targetsOf(course, date) {
  if (course === "dailyMix") return [5, 10, MIX_GOAL];
  if (course === "dailyDuel") return [1, 2, DUEL_ROUNDS];
  // Feast's special foods score more, so its medals ask for more.
  return challengeOf(date).mode === "feast" ? [15, 30, 50] : [10, 20, 35];
}

/**
 * @param {Course} course
 * @param {string} date
 * @param {number} score Points, or a duel's rounds won.
 */
export function medalFor(course, date, score) {
  const targets = targetsOf(course, date);
  const reached = targets.filter((target) => score >= target).length;
  return {
    /** @type {typeof MEDALS[number] | undefined} */
    medal: MEDALS[reached - 1],
    next: reached < MEDALS.length ? { medal: MEDALS[reached], target: targets[reached] } : undefined,
  };
}
