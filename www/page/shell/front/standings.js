// Where the player stands in each way to play, in a word or two.

import { allModes, twistTable } from "../../../game/site-api.js";
import { progress } from "../../campaign/progress.js";
import { MOST_STARS, totalStars } from "../../campaign/stars.js";
import { dateOf } from "../../daily/courses.js";
import { coursesPlayed, streak } from "../../daily/streak.js";
import { rulesIfAny } from "../../play/rules.js";
import { bestUnder } from "../../records/best.js";
import { freeAttributes, settings } from "../../settings/settings.js";
import { store } from "../../store/store.js";
import { matchesWon } from "../../store/tallies.js";
import { t } from "../../text/text.js";

/** @param {Record<string, string>} attributes @param {string} withNone */
function bestOr(attributes, withNone) {
  // Settings that are each allowed may still not fit together.
  const best = bestUnder(rulesIfAny(attributes));
  return best?.score ? t("standingBest", best) : withNone;
}

const classic = () => bestOr(freeAttributes({}), t("standingModes", { modes: allModes().length }));

const meadow = () => bestOr({ contest: "meadow", speed: settings().speed }, t("standingMeadow"));

function twists() {
  const all = twistTable();
  const choices = store.read("choices");
  const tried = all.filter(({ name }) => `hint ${name}` in choices).length;
  return t(tried ? "standingTried" : "standingUntried", { tried, all: all.length });
}

function versus() {
  const won = matchesWon(store.rows("tally"));
  return won ? t("standingMatches", { won }) : t("standingNoMatch");
}

function daily() {
  const days = streak();
  if (!days) return t("standingNewDay");
  return t(coursesPlayed(dateOf()).length ? "standingStreak" : "standingStreakAtStake", { days });
}

const online = () =>
  t(
    Object.values(store.read("challenges")).some(({ passedBy }) => passedBy.length)
      ? "standingPassed"
      : "standingOnline",
  );

const campaign = () => `★ ${totalStars(progress())}/${MOST_STARS}`;

/** @type {Record<import("./tiles.js").Way, () => string>} */
export const STANDINGS = { classic, twists, versus, online, daily, campaign, meadow };
