// The three courses of each date. Past and future dates must never change: to vary it, branch on a date still to come.

export const MIX_GOAL = 15;
export const DUEL_ROUNDS = 3;

const DAY_MS = 86_400_000;
const WIDTH = 20;
const HEIGHT = 16;
/** Where stones may lie in one quarter of a maze. The gaps between them leave no dead end, and the middle rows clear. */
const SPOTS = [
  [2, 2],
  [6, 2],
  [2, 5],
  [6, 5],
];
const STONES = [
  [0, 0],
  [1, 1],
  [2, 2],
  [3, 1],
  [1, 2],
  [2, 1],
];

/** The date on the player's own calendar, as 2031-04-09. @param {number} [daysLater] @param {number} [from] A time. */
export function dateOf(daysLater = 0, from = Date.now()) {
  const local = new Date(from);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate() + daysLater))
    .toISOString()
    .slice(0, 10);
}

/**
 * A date has 64 draws, and each course takes its own stretch of them.
 * @param {string} date As 2031-04-09.
 * @param {number} first
 */
function diceOf(date, first) {
  const day = Date.parse(date) / DAY_MS;
  let draws = first;
  const draw = () => {
    let mixed = day * 64 + draws++;
    for (const odd of [0x2c1b3c6d, 0x297a2d39, 0x5bd1e995]) mixed = Math.imul(mixed ^ (mixed >>> 15), odd);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
  /** @template Item @param {Item[]} items */
  const pick = (items) => items[draw() % items.length];
  return { draw, pick };
}

/** @param {string} date @returns {Record<string, string>} The element's attributes. */
export function challengeOf(date) {
  const { draw, pick } = diceOf(date, 0);
  const rules = {
    seed: String(draw()),
    mode: pick(["classic", "classic", "feast"]),
    edges: pick(["wall", "wall", "wrap"]),
    foods: pick(["1", "1", "2", "3", "5"]),
    speed: pick(["normal", "normal", "normal", "fast"]),
  };
  if (pick([true, false, false])) {
    const [columns, rows] = pick([
      ["12", "12"],
      ["16", "16"],
      ["20", "16"],
      ["24", "12"],
    ]);
    return { ...rules, columns, rows };
  }
  const grid = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill("."));
  for (const [left, top] of SPOTS) {
    const [across, down] = pick(STONES);
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < left + across; x++) {
        for (const row of [y, HEIGHT - 1 - y]) for (const column of [x, WIDTH - 1 - x]) grid[row][column] = "#";
      }
    }
  }
  grid[HEIGHT / 2][3] = ">";
  return { ...rules, level: grid.map((row) => row.join("")).join("\n") };
}

/** One twist that changes the food, and one that changes the way to it. @param {string} date @returns {Record<string, string>} */
export function mixOf(date) {
  const { draw, pick } = diceOf(date, 32);
  const seed = String(draw());
  const ofFood = pick(["wings", "mice", "keys", "portals", "poison", "shields"]);
  const ofWay = ["walls", "statues", "mines", "arrows", "flip", "beads", "dark"];
  const twists = `${ofFood} ${pick(ofFood === "portals" ? ofWay : [...ofWay, "mirror"])}`;
  return { seed, twists, edges: pick(["wall", "wall", "wrap"]), columns: "16", rows: "16", goal: String(MIX_GOAL) };
}

/** A goal keeps its rounds short. @param {string} date @returns {Record<string, string>} */
export function duelOf(date) {
  const { draw, pick } = diceOf(date, 48);
  const seed = String(draw());
  const players = `person ${pick(["novice", "rival", "rival"])}`;
  const twists = pick(["", "", "", "wings", "walls", "portals", "mice"]);
  const board = { edges: pick(["wall", "wall", "wrap"]), columns: "16", rows: "16" };
  return { seed, players, ...board, goal: "5", ...(twists && { twists }) };
}

/** @typedef {keyof typeof COURSES} Course It names the kind of activity, and the stored part. */

/** Each one's attributes on a date. */
export const COURSES = { daily: challengeOf, dailyMix: mixOf, dailyDuel: duelOf };
export const COURSE_NAMES = /** @type {Course[]} */ (Object.keys(COURSES));

/**
 * Days in a row with a result, up to today or, if today is still to be played, yesterday.
 * @param {Record<string, unknown>} days
 * @param {number} [now]
 * @param {Record<string, unknown>} [bridged] Dates that do not count, and do not break it either.
 */
export function streakOf(days, now = Date.now(), bridged = {}) {
  let streak = 0;
  for (let daysAgo = 0; ; daysAgo++) {
    const date = dateOf(-daysAgo, now);
    if (date in days) streak++;
    else if (daysAgo > 0 && !(date in bridged)) return streak;
  }
}
