// The records as their panel lists them, by their rules.

/** @typedef {import("../store/formats.js").Result} Result */

/** @param {Result[]} results @returns {Result[][]} Each set of rules' games, in the order given. */
export function byRules(results) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map();
  for (const result of results) {
    if (!groups.has(result.key)) groups.set(result.key, []);
    groups.get(result.key)?.push(result);
  }
  return [...groups.values()];
}

/**
 * Leaves out the earlier versions of each draft, of which every one has rules of its own.
 * @param {Result[][]} groups As `byRules` gives them.
 */
export function withoutOldTryOuts(groups) {
  const tryOuts = groups.flat().sort((a, b) => a.at - b.at);
  const lastKeys = new Map(tryOuts.map(({ draft, key }) => [draft, key]));
  return groups.filter((results) => results.some(({ draft, key }) => !draft || lastKeys.get(draft) === key));
}
