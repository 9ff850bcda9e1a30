// A daily course's title, result and next medal.

import { sayIfItDoesNotCount } from "../play/display.js";
import { countsForProgress } from "../play/summary.js";
import { t } from "../text/in-play/text.js";
import { standingInWorld } from "../world/display.js";
import { medalFor } from "./medals.js";

/** @param {import("./courses.js").Course} course @returns {import("../play/display.js").Display} */
export const dailyDisplay = (course) => ({
  title: ({ id }) => t(`${course}Title`, { date: id }),
  buttons: ["nextCourse", "rewind", "watchReplay", "copyLink", "challenge", "copyResult"],
  standing: standingInWorld,
  leads: ["nextCourse", "duelAgain"],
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
});
