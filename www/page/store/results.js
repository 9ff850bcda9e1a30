// Which finished games count, and which are kept.

/** @typedef {import("./formats.js").Result} Result */

const RECENT_PER_RULES = 20;
const MOST_RESULTS = 1000;
/** About a fifth of what browsers give a site. */
const MOST_REPLAY_CHARACTERS = 1_000_000;

/** @param {Result[]} results @returns {Result[][]} Each set of rules' games, oldest first. */
export function byRules(results) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map();
  for (const result of results) groups.set(result.key, [...(groups.get(result.key) ?? []), result]);
  return [...groups.values()];
}

/** The games that hold the bests among one set of rules. Helped games hold none, and a tie goes to the earlier. @param {Result[]} results */
export function bests(results) {
  const own = results.filter((result) => !result.helps.length);
  /** @type {(Result | undefined)[]} */
  const splits = [0, 1, 2].map(
    (split) => own.filter((result) => split in result.splits).sort((a, b) => a.splits[split] - b.splits[split])[0],
  );
  return { score: own.toSorted((a, b) => b.score - a.score).at(0), splits };
}

/** @param {Result[]} results */
function recordHolders(results) {
  return new Set(
    byRules(results)
      .map(bests)
      .flatMap(({ score, splits }) => [score, ...splits]),
  );
}

/** @param {Result[]} results */
export const replayCharacters = (results) => results.reduce((sum, { replay }) => sum + (replay?.length ?? 0), 0);

/** Drops the oldest replays, those of records last. @param {Result[]} results @param {number} allowed In characters. */
export function dropReplays(results, allowed) {
  const holders = recordHolders(results);
  let size = replayCharacters(results);
  for (const result of results.toSorted((a, b) => Number(holders.has(a)) - Number(holders.has(b)))) {
    if (size <= allowed) break;
    size -= result.replay?.length ?? 0;
    delete result.replay;
  }
}

/** Adds games that are not there yet, and keeps the list bounded. @param {Result[]} results @param {Result[]} more */
export function addResults(results, more) {
  const all = new Map([...more, ...results].map((result) => [`${result.key} ${result.at} ${result.score}`, result]));
  const sorted = [...all.values()].sort((a, b) => a.at - b.at);
  const holders = recordHolders(sorted);
  // Counted apart, so that a night of watching the pilot pushes out none of the player's own games.
  const recent = byRules(sorted).flatMap((group) =>
    [false, true].flatMap((isHelped) =>
      group.filter(({ helps }) => helps.length > 0 === isHelped).slice(-RECENT_PER_RULES),
    ),
  );
  const kept = new Set([...holders, ...recent.sort((a, b) => a.at - b.at).slice(-MOST_RESULTS)]);
  results.splice(0, results.length, ...sorted.filter((result) => kept.has(result)));
  // A replay that is over the allowance by itself would take all the others with it.
  for (const result of results) if ((result.replay?.length ?? 0) > MOST_REPLAY_CHARACTERS) delete result.replay;
  dropReplays(results, MOST_REPLAY_CHARACTERS);
}

/** @param {import("./formats.js").LevelResult | undefined} old @param {import("./formats.js").LevelResult} next */
export function betterLevel(old, next) {
  const steps = Math.min(old?.steps ?? Infinity, next.steps ?? Infinity);
  const best = { cleared: next.cleared || !!old?.cleared, score: Math.max(next.score, old?.score ?? 0) };
  return steps < Infinity ? { ...best, steps } : best;
}

/** An unhelped result beats any helped one. @param {import("./formats.js").DailyResult | undefined} old @param {import("./formats.js").DailyResult} next */
export function betterDay(old, next) {
  if (!old) return next;
  return (old.helped === next.helped ? next.score > old.score : old.helped) ? next : old;
}
