// A level of the campaign.

import { atChosenSpeed, sayIfItDoesNotCount, staysForSpeed, USUAL_BUTTONS } from "../play/common.js";
import { countsForProgress } from "../play/summary.js";
import { t } from "../text/text.js";
import { progress } from "./progress.js";
import { parOf, seasonOf, starMarks, starsFor } from "./stars.js";
import { starsLacking } from "./unlocks.js";

/** @typedef {import("../play/common.js").Kind} Kind */

/** @type {NonNullable<Kind["reword"]>} */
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

/** @type {Kind} */
export const LEVEL = {
  title: ({ id }) => t("levelTitle", { number: id }),
  buttons: USUAL_BUTTONS,
  leads: ["earnStars", "nextLevel", "duelAgain"],
  renew: atChosenSpeed,
  afterRuleChange: staysForSpeed,
  looks: ({ id }) => ({ board: seasonOf(Number(id)) }),
  reword,
  gauge({ matchSteps: steps }, { activity }) {
    const level = Number(activity.id);
    const remark = starMarks(starsFor(level, steps));
    return { label: t("par"), remark, value: `${steps}/${parOf(level)}`, tone: "gold" };
  },
  progressFrom(id, { helps, isWon, score, steps }) {
    const figures = helps.length ? { score: 0 } : { score, ...(isWon && { steps }) };
    /** @type {import("../store/formats.js").Row} */
    const result = { table: "campaign", id, value: { cleared: isWon, ...figures } };
    // Step by step sets no best, but its steps count the same, and without stars it would never open a season.
    return isWon ? [result, { table: "stars", id, value: starsFor(Number(id), steps) }] : [result];
  },
};
