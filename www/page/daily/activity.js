// The daily's three courses.

import { sayIfItDoesNotCount } from "../play/common.js";
import { countsForProgress } from "../play/summary.js";
import { t } from "../text/text.js";
import { dateOf } from "./courses.js";
import { COURSES, medalFor } from "./medals.js";

/** @typedef {import("./medals.js").Course} Course */

/** @param {Course} course @returns {import("../store/formats.js").Activity} */
export function todays(course) {
  const date = dateOf();
  return { kind: course, id: date, attributes: COURSES[course].attributesOf(date) };
}

/** @param {Course} course @returns {import("../play/common.js").Kind} */
export const dailyKind = (course) => ({
  title: ({ id }) => t(`${course}Title`, { date: id }),
  buttons: ["nextCourse", "rewind", "watchReplay", "copyLink", "copyResult"],
  leads: ["nextCourse", "duelAgain"],
  renew: () => todays(course),
  hasExpired: ({ id }) => id !== dateOf(),
  reword(outcome, game, { activity: { id = "" } }) {
    if (!countsForProgress(game)) return sayIfItDoesNotCount(outcome, game);
    if (game.hasNextRound) return outcome;
    const { medal, next } = medalFor(course, id, game.score);
    const won = medal && t(`${medal}Won`);
    const toCome = next && t(course === "dailyDuel" ? "medalAtRound" : "medalAt", { ...next, medal: t(next.medal) });
    // A duel's own title says who won.
    if (!won || course === "dailyDuel") return { ...outcome, detail: [won, toCome].filter(Boolean).join(" · ") };
    return { ...outcome, title: won, isTriumph: true, detail: toCome };
  },
  gauge({ rules, score }, { activity: { id = "" } }) {
    if (rules.contest) return undefined;
    const { next } = medalFor(course, id, score);
    return next ? { label: t(next.medal), value: String(next.target) } : { label: t("gold"), value: "✓" };
  },
  progressFrom: (id, { helps, score }) => [{ table: course, id, value: { score, helped: helps.length > 0 } }],
});
