// Where the player stands in each way to play, in a word or two.

import { allModes, twistTable } from "../../../game/site-api.js";
import { progress } from "../../campaign/progress.js";
import { MOST_STARS, totalStars } from "../../campaign/stars.js";
import { dateOf } from "../../daily/courses.js";
import { coursesPlayed, streak } from "../../daily/streak.js";
import { rulesIfAny } from "../../play/rules.js";
import { freeAttributes, settings } from "../../settings/settings.js";
import { bests } from "../../store/results.js";
import { store } from "../../store/store.js";
import { matchesWon } from "../../store/tallies.js";
import { t } from "../../text/text.js";

/** @param {Record<string, string>} attributes @param {string} withNone */
function bestUnder(attributes, withNone) {
  // Settings that are each allowed may still not fit together.
  const key = rulesIfAny(attributes)?.key;
  const best = bests(store.read("records").filter((result) => result.key === key)).score;
  return best?.score ? t("standingBest", best) : withNone;
}

const classic = () => bestUnder(freeAttributes({}), t("standingModes", { modes: allModes().length }));

const meadow = () => bestUnder({ contest: "meadow", speed: settings().speed }, t("standingMeadow"));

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
