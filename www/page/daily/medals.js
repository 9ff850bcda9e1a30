// The daily's three courses, and the score that each medal takes on them.

import { challengeOf, DUEL_ROUNDS, duelOf, MIX_GOAL, mixOf } from "./courses.js";

/** @typedef {keyof typeof COURSES} Course It names the kind of activity, and the stored part. */

export const MEDALS = /** @type {const} */ (["bronze", "silver", "gold"]);

/** @type {Record<"daily" | "dailyMix" | "dailyDuel", { attributesOf(date: string): Record<string, string>, targetsOf(date: string): number[] }>} */
export const COURSES = {
  // Feast's special foods score more, so its medals ask for more.
  daily: {
    attributesOf: challengeOf,
    targetsOf: (date) => (challengeOf(date).mode === "feast" ? [15, 30, 50] : [10, 20, 35]),
  },
  dailyMix: { attributesOf: mixOf, targetsOf: () => [5, 10, MIX_GOAL] },
  dailyDuel: { attributesOf: duelOf, targetsOf: () => [1, 2, DUEL_ROUNDS] },
};

export const COURSE_NAMES = /** @type {Course[]} */ (Object.keys(COURSES));

/**
 * @param {Course} course
 * @param {string} date
 * @param {number} score Points, or a duel's rounds won.
 */
export function medalFor(course, date, score) {
  const targets = COURSES[course].targetsOf(date);
  const reached = targets.filter((target) => score >= target).length;
  return {
    /** @type {typeof MEDALS[number] | undefined} */
    medal: MEDALS[reached - 1],
    next: reached < MEDALS.length ? { medal: MEDALS[reached], target: targets[reached] } : undefined,
  };
}
