// A level's title, result and par.

import { sayIfItDoesNotCount } from "../play/display.js";
import { countsForProgress } from "../play/summary.js";
import { t } from "../text/in-play/text.js";
import { standingInWorld } from "../world/display.js";
import { progress } from "./progress.js";
import { parOf, starMarks, starsFor } from "./stars.js";
import { starsLacking } from "./unlocks.js";

/** @typedef {import("../play/display.js").Display} Display */

/** @type {NonNullable<Display["reword"]>} */
function reword(outcome, game, { activity }) {
  const level = Number(activity.id);
  const { steps, isWon, eaten, rules } = game;
  if (!countsForProgress(game)) return sayIfItDoesNotCount(outcome, game);
  if (!isWon)
    return rules.contest
      ? outcome
      : { ...outcome, isTriumph: false, title: t("foodsToGo", { left: rules.goal - eaten }) };
  const lacking = starsLacking(progress(), level + 1);
  return {
    ...outcome,
    stars: starsFor(level, steps),
    detail: t("againstPar", { steps, par: parOf(level) }),
    note: lacking ? t("starsToSeason", { lacking }) : outcome.note,
  };
}

/** @type {Display} */
export const LEVEL = {
  title: ({ id }) => t("levelTitle", { number: id }),
  leads: ["earnStars", "nextLevel", "duelAgain"],
  reword,
  standing: standingInWorld,
  gauge({ matchSteps: steps }, { activity }) {
    const level = Number(activity.id);
    const remark = starMarks(starsFor(level, steps));
    return { label: t("par"), remark, value: `${steps}/${parOf(level)}`, tone: "gold" };
  },
};
