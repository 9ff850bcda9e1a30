// Which finished games count, and which are kept.

/** @typedef {import("./formats.js").Result} Result */

const RECENT_PER_RULES = 20;
const MOST_RECENT = { person: 1000, pilot: 200 };
/** About a fifth of what browsers give a site. */
const MOST_REPLAY_CHARACTERS = 1_000_000;

/** The foods at which a time is taken. The last stands for a full board. */
export const SPLITS = [25, 50, 100, Infinity];

/** In ms, for each of `SPLITS`. @param {Pick<Result, "splits" | "fullMs">} result @returns {(number | undefined)[]} */
export const timesOf = ({ splits, fullMs }) => [splits[0], splits[1], splits[2], fullMs];

/** @param {Result} result */
export const isPilots = ({ helps }) => helps.includes("pilot");

/** @param {Result[]} results @returns {Result[][]} Each set of rules' games, in the order given. */
export function byRules(results) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map();
  for (const result of results) groups.set(result.key, [...(groups.get(result.key) ?? []), result]);
  return [...groups.values()];
}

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

/** @param {Result[]} results */
const recordHolders = (results) =>
  new Set(
    byRules(results)
      .map(bests)
      .flatMap(({ score, splits }) => [score, ...splits]),
  );

/** @param {Result[]} results */
export const replayCharacters = (results) => results.reduce((sum, { replay }) => sum + (replay?.length ?? 0), 0);

/**
 * Drops replays, oldest first: the pilot's, then a person's, and those of bests last.
 * @param {Result[]} results
 * @param {number} allowed In characters.
 * @returns {Result[]}
 */
function dropReplays(results, allowed) {
  const holders = recordHolders(results);
  const worth = (/** @type {Result} */ result) => Number(!isPilots(result)) + Number(holders.has(result));
  const dropped = new Set(results.filter(({ replay = "" }) => replay.length > MOST_REPLAY_CHARACTERS));
  let size = replayCharacters(results) - replayCharacters([...dropped]);
  for (const result of results.toSorted((a, b) => worth(a) - worth(b))) {
    if (size <= allowed) break;
    if (!dropped.has(result)) size -= result.replay?.length ?? 0;
    dropped.add(result);
  }
  return results.map((result) => (dropped.has(result) ? withoutReplay(result) : result));
}

/** @param {Result} result @returns {Result} */
export const withoutReplay = ({ replay: _, ...rest }) => rest;

/**
 * Makes room for a person's newest game: all of the pilot's replays at first, and then a quarter of the rest each time.
 * @param {{ records: Result[] }} parts
 * @returns {boolean} False once there is no replay left.
 */
export function shedReplays(parts) {
  const size = replayCharacters(parts.records);
  const pilots = replayCharacters(parts.records.filter(isPilots));
  parts.records = dropReplays(parts.records, pilots ? size - pilots : size * 0.75);
  return size > 0;
}

/** The latest games of each set of rules. @param {Result[]} results Oldest first. @param {number} most In all. */
const recent = (results, most) =>
  byRules(results)
    .flatMap((group) => group.slice(-RECENT_PER_RULES))
    .sort((a, b) => a.at - b.at)
    .slice(-most);

/**
 * Each game once, and the list bounded.
 * @param {Result[]} own
 * @param {Result[]} other Its replays are known to be sound, so they mend any that `own` lost or has damaged.
 */
export function mergeResults(own, other) {
  /** @type {Map<string, Result>} */
  const games = new Map();
  for (const result of [...own, ...other]) {
    const name = `${result.key} ${result.at} ${result.score} ${result.id}`;
    if (result.replay || !games.has(name)) games.set(name, result);
  }
  const all = [...games.values()].sort((a, b) => a.at - b.at);
  const finished = all.filter((result) => !result.unfinished);
  const persons = finished.filter((result) => !isPilots(result));
  // Counted apart, so that a night of watching the pilot, or of practice, pushes out none of the player's own games.
  const kept = new Set([
    ...recordHolders(all),
    ...recent(
      persons.filter(({ helps }) => !helps.length),
      MOST_RECENT.person,
    ),
    ...recent(
      persons.filter(({ helps }) => helps.length),
      MOST_RECENT.person,
    ),
    ...recent(finished.filter(isPilots), MOST_RECENT.pilot),
  ]);
  return dropReplays(
    all.filter((result) => kept.has(result)),
    MOST_REPLAY_CHARACTERS,
  );
}

/** The first release would give such a game a wrong title, and cannot play its replay. @param {Result} result */
const isLater = ({ rules, replay = "" }) => !!rules.twists?.length || /^snk[^1]/.test(replay);

/** @param {Result[]} results */
export const splitResults = (results) => [results.filter((result) => !isLater(result)), results.filter(isLater)];

/** @param {import("./formats.js").LevelResult | undefined} old @param {import("./formats.js").LevelResult} next */
export function betterLevel(old, next) {
  const steps = Math.min(old?.steps ?? Infinity, next.steps ?? Infinity);
  const best = { cleared: next.cleared || !!old?.cleared, score: Math.max(next.score, old?.score ?? 0) };
  return steps < Infinity ? { ...best, steps } : best;
}

/** @param {number | undefined} old @param {number} next */
export const moreStars = (old, next) => Math.max(old ?? 0, next);

/** An unhelped result beats any helped one. @param {import("./formats.js").DailyResult | undefined} old @param {import("./formats.js").DailyResult} next */
export function betterDay(old, next) {
  if (!old) return next;
  return (old.helped === next.helped ? next.score > old.score : old.helped) ? next : old;
}
