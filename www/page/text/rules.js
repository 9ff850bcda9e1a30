// A set of rules in a few words.

import { allModes, attempt, nameTwists, rulesFor } from "../../game/site-api.js";
import { LEVELS } from "../campaign/levels.js";
import { challengeOf, dateOf, mixOf } from "../daily/courses.js";
import { rulesOf } from "../play/rules.js";
import { EN } from "./later/en.js";
import { language, nameOf, t } from "./later/text.js";

/** @typedef {import("../store/formats.js").Result} Result */

/** @param {string} date */
export const dailyRules = (date) => rulesOf(challengeOf(date));

/** Names the twists, the mode, the board, and whatever differs from the mode's own. @param {Result["rules"]} rules */
export function describeRules(rules) {
  const own =
    rules.contest === "meadow" ? rulesFor({ contest: "meadow" }) : allModes().find(({ name }) => name === rules.mode);
  return [
    nameTwists(language(), rules.twists ?? []),
    nameOf(rules.contest === "meadow" ? "meadow" : rules.mode),
    `${rules.width}×${rules.height}`,
    rules.edges !== own?.edges && t(rules.edges === "wrap" ? "rulesWrap" : "rulesWalls"),
    rules.tail !== own?.tail && t(rules.tail === "free" ? "rulesFreeTail" : "rulesSolidTail"),
    rules.start_length !== own?.start_length && t("rulesLength", { length: rules.start_length }),
    rules.foods > 1 && rules.foods !== own?.foods && t("foodsEaten", rules),
    rules.goal > 0 && t("rulesGoal", rules),
    rules.interval !== own?.interval && t(rules.interval < (own?.interval ?? 0) ? "rulesFast" : "rulesSlow"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A record does not say whether its board had stones, but its key does. @param {Result} result */
function isOpenBoard({ key, rules }) {
  if (rules.contest) return true;
  const { mode, width, height, edges, tail, start_length, foods, goal, interval, twists } = rules;
  return /** @type {const} */ (["normal", "slow", "fast", interval]).some((speed) => {
    const options = { mode, width, height, edges, tail, start_length, foods, goal, speed, twists };
    return attempt(() => rulesFor(options).key === key);
  });
}

/**
 * Which daily course some rules are; empty for any others.
 * @param {Result} result The first game under them.
 * @param {Record<string, unknown>} days Those with a daily result.
 */
export function nameDaily(result, days) {
  if (result.rules.level_name) return "";
  const isOpen = isOpenBoard(result);
  // A daily may be finished some days after it was begun, or in another time zone.
  const nearby = [0, 1, -1, -2, -3, -4, -5, -6, -7].map((offset) => dateOf(offset, result.at));
  // Free play can have an open daily's rules by chance.
  const date = nearby.find((date) => (!isOpen || date in days) && dailyRules(date).key === result.key);
  if (date) return t("dailyTitle", { date });
  const mixDate = result.rules.goal > 0 && nearby.find((date) => rulesOf(mixOf(date)).key === result.key);
  return mixDate ? t("dailyMixTitle", { date: mixDate }) : "";
}

/**
 * The result whose words name a set of rules. A maze's name is no part of the rules, so a maze with no stones, or a copy
 * of a level or a daily, shares them. Whatever had them first keeps its name, and only a maze of one's own is renamed.
 * @param {Result[]} results Oldest first.
 */
export function namerOf(results) {
  const latest = results[results.length - 1];
  const unnamed = results.find(({ rules }) => !rules.level_name);
  if (unnamed && (isOpenBoard(unnamed) || nameDaily(unnamed, {}))) return unnamed;
  return results.find(({ rules }) => LEVELS.some(({ name }) => EN[name] === rules.level_name)) ?? latest;
}

/** Which level or maze some rules are; empty for an open board. @param {Result} result */
export function nameBoard(result) {
  const { level_name } = result.rules;
  const level = LEVELS.find(({ name }) => EN[name] === level_name);
  if (level_name) return level ? t(level.name) : level_name;
  return isOpenBoard(result) ? "" : t("unnamedMaze");
}
