// What stars open: seasons, and things to wear.

import { LEVELS_IN_SEASON, seasonOf, totalStars } from "./stars.js";

/** @typedef {"board" | "skin" | "food"} Slot */

export const SEASON_PRICES = { spring: 0, summer: 12, autumn: 30, winter: 50 };

/** In stars, which are never spent. What is not here is free. @type {Record<Slot, Record<string, number>>} */
const PRICES = {
  board: { summer: SEASON_PRICES.summer, winter: SEASON_PRICES.winter },
  skin: { bamboo: 3, river: 9, blossom: 18, bee: 26, porcelain: 40, coral: 56, ink: 70, comet: 84, dragon: 100 },
  food: { lychee: 6, melon: 22, dumpling: 35, tangerine: 45, mooncake: 77 },
};

/** The first release had this many levels, and each opened the next whatever the stars. */
const FIRST_LEVELS = 12;

/** @param {Slot} slot @param {string} name */
export const priceOf = (slot, name) => PRICES[slot][name] ?? 0;

/** Cheapest first. */
export const REWARDS = Object.entries(PRICES)
  .flatMap(([slot, prices]) =>
    Object.entries(prices).map(([name, price]) => ({ slot: /** @type {Slot} */ (slot), name, price })),
  )
  .sort((a, b) => a.price - b.price);

/**
 * A season opens at its first level. Summer also opens at its first twist, so that the three hardest plain mazes bar
 * nobody's way.
 * @param {number} level
 */
const opensWithSeason = (level) => level % LEVELS_IN_SEASON === 1 || level === FIRST_LEVELS + 1;

/**
 * @param {import("./stars.js").Progress} progress
 * @param {number} level
 * @returns {"stars" | "previous" | undefined} What it still takes, or nothing if it is open.
 */
export function lockOn(progress, level) {
  const isPreviousCleared = progress.campaign[level - 1]?.cleared;
  if (progress.campaign[level]?.cleared || (isPreviousCleared && level <= FIRST_LEVELS)) return undefined;
  if (totalStars(progress) < SEASON_PRICES[seasonOf(level)]) return "stars";
  return isPreviousCleared || opensWithSeason(level) ? undefined : "previous";
}

/** How many more it takes to open a level. @param {import("./stars.js").Progress} progress @param {number} level */
export const starsLacking = (progress, level) =>
  lockOn(progress, level) === "stars" ? SEASON_PRICES[seasonOf(level)] - totalStars(progress) : 0;
