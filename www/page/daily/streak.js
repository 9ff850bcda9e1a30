// Which courses the player has played, and on how many days in a row.

import { store } from "../store/store.js";
import { COURSE_NAMES, streakOf } from "./courses.js";

/** Any one of a day's courses keeps it. */
export function streak() {
  const days = Object.assign({}, ...COURSE_NAMES.map((course) => store.read(course)));
  return streakOf(days, Date.now(), store.read("bridgedDays"));
}

/** @param {string} date */
export const coursesPlayed = (date) => COURSE_NAMES.filter((course) => date in store.read(course));
