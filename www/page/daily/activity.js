// The daily's three courses.

import { COURSES, dateOf } from "./courses.js";

/** @typedef {import("./courses.js").Course} Course */

/** @param {Course} course @returns {import("../store/formats.js").Activity} */
export function todays(course) {
  const date = dateOf();
  return { kind: course, id: date, attributes: COURSES[course](date) };
}

/** @param {Course} course @returns {import("../play/kinds.js").Kind} */
export const dailyKind = (course) => ({
  renew: (activity) => (activity.ghost && activity.id === dateOf() ? activity : todays(course)),
  hasExpired: ({ id }) => id !== dateOf(),
  progressFrom: (id, { helps, score }) => [{ table: course, id, value: { score, helped: helps.length > 0 } }],
});
