// The campaign's stars. The first screen shows their sum, so this knows each level's par without its maze.

/** @typedef {Pick<import("../store/formats.js").Parts, "campaign" | "stars">} Progress */

export const SEASONS = /** @type {const} */ (["spring", "summer", "autumn", "winter"]);
export const LEVELS_IN_SEASON = 9;

/** In steps, a season to a row. A duel's is for all of its rounds. docs/campaign.md says how they were set. */
const PARS = [
  [120, 170, 175, 340, 175, 220, 235, 205, 320],
  [435, 425, 425, 135, 75, 215, 155, 250, 140],
  [230, 105, 155, 165, 115, 235, 160, 165, 250],
  [220, 220, 120, 145, 165, 240, 310, 155, 215],
].flat();

export const LEVEL_COUNT = PARS.length;
export const MOST_STARS = 3 * LEVEL_COUNT;

/** Undefined for a level of a later release. @param {number} level From 1. @returns {number | undefined} */
export const parOf = (level) => PARS[level - 1];

/** @param {number} level */
export const seasonOf = (level) => SEASONS[Math.floor((level - 1) / LEVELS_IN_SEASON)];

/** What clearing it in so many steps earns. @param {number} level @param {number} steps */
export function starsFor(level, steps) {
  const par = parOf(level) ?? 0;
  if (steps <= par) return 3;
  return steps <= 1.5 * par ? 2 : 1;
}

/** The first release stored no stars, so its results earn them by their steps. @param {Progress} progress @param {number} level */
export function starsOf({ campaign, stars }, level) {
  const { cleared, steps = Infinity } = campaign[level] ?? {};
  return Math.max(stars[level] ?? 0, cleared ? starsFor(level, steps) : 0);
}

/** @param {Progress} progress */
export const totalStars = (progress) => PARS.reduce((sum, _, place) => sum + starsOf(progress, place + 1), 0);

/** As text, such as ★★☆. @param {number} stars */
export const starMarks = (stars) => "★".repeat(stars).padEnd(3, "☆");
