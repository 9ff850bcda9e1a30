// Which finished games count, and which are kept.

/** @typedef {import("./formats.js").Result} Result */

/** For each set of rules. The autopilot can finish thousands of games in a night. */
const MOST_WATCHED = 20;

/** The foods at which a time is taken. The last stands for a full board. */
export const SPLITS = [25, 50, 100, Infinity];

/** In ms, for each of `SPLITS`. @param {Pick<Result, "splits" | "fullMs">} result @returns {(number | undefined)[]} */
export const timesOf = ({ splits, fullMs }) => [splits[0], splits[1], splits[2], fullMs];

/** @param {Result} result */
export const isPilots = ({ helps }) => helps.includes("pilot");

/**
 * The games that hold the bests among one set of rules. Helped games hold none. A tie goes to a finished game, and then
 * to the earlier.
 * @param {Result[]} results
 */
export function bests(results) {
  const own = results
    .filter((result) => !result.helps.length)
    .sort((a, b) => Number(!!a.unfinished) - Number(!!b.unfinished));
  /** @type {(Result | undefined)[]} */
  const splits = SPLITS.map(
    (_, split) =>
      own
        .filter((result) => timesOf(result)[split] !== undefined)
        .sort((a, b) => Number(timesOf(a)[split]) - Number(timesOf(b)[split]))[0],
  );
  return { score: own.toSorted((a, b) => b.score - a.score).at(0), splits };
}

/** @param {Result} result @returns {import("./formats.js").Row} */
export const resultRow = (result) => ({
  table: "records",
  id: `${result.key} ${result.at} ${result.score} ${result.id ?? ""}`,
  value: result,
});

/**
 * The changes that add a result. No game that a person finished ever goes: only the autopilot's older games, and the
 * note of a best in an unfinished game, once another game has that best.
 * @param {Result[]} results
 * @param {Result} result
 */
export function changesToRecord(results, result) {
  const rivals = [...results.filter(({ key }) => key === result.key), result];
  const { score, splits } = bests(rivals);
  const outdated = [
    ...rivals.filter((other) => other.unfinished && other !== score && !splits.includes(other)),
    ...rivals.filter(({ watched }) => watched).slice(0, -MOST_WATCHED),
  ];
  return [resultRow(result), ...outdated.map((other) => ({ ...resultRow(other), value: undefined }))];
}

/** @param {import("./formats.js").LevelResult} old @param {import("./formats.js").LevelResult} next */
export function betterLevel(old, next) {
  const steps = Math.min(old.steps ?? Infinity, next.steps ?? Infinity);
  const best = { cleared: next.cleared || old.cleared, score: Math.max(next.score, old.score) };
  return steps < Infinity ? { ...best, steps } : best;
}

/**
 * The higher score, so that no medal is ever taken back; of two equal ones, the unhelped.
 * @param {import("./formats.js").DailyResult} old
 * @param {import("./formats.js").DailyResult} next
 */
export const betterDay = (old, next) =>
  next.score > old.score || (next.score === old.score && old.helped) ? next : old;
