// The matches won and lost against each rival. Each match is a row, so one that two tabs finish counts once.

/** @typedef {Record<string, import("./formats.js").Tally>} Tallies By the rival's name. */

/** The id of the row that holds the matches from before each had an id. */
export const EARLIER_MATCHES = "earlier";

/** @param {Tallies[]} all @param {(a: number, b: number) => number} combine @returns {Tallies} */
function combined(all, combine) {
  const totals = new Map();
  for (const [rival, { won, lost }] of all.flatMap(Object.entries)) {
    const total = totals.get(rival);
    totals.set(rival, total ? { won: combine(total.won, won), lost: combine(total.lost, lost) } : { won, lost });
  }
  return Object.fromEntries(totals);
}

/** @param {Tallies[]} all */
export const sumTallies = (all) => combined(all, (a, b) => a + b);

/**
 * A match keeps its first result, unless that was giving up and another tab has played it out.
 * Two counts of earlier matches may hold the same ones, so they are not added up.
 * @param {Tallies} old
 * @param {Tallies} next
 * @param {string} id
 */
export function mergeTallies(old, next, id) {
  if (id === EARLIER_MATCHES) return combined([old, next], Math.max);
  return isGivenUp(old) && !isGivenUp(next) ? next : old;
}

/** @param {Tallies} tallies */
const isGivenUp = (tallies) => Object.values(tallies).some(({ givenUp }) => givenUp);

/** A match that was won against several kinds of rival is one win. @param {Map<string, Tallies>} rows By their ids. */
export function matchesWon(rows) {
  const counts = [...rows].map(([id, tallies]) => {
    const won = Object.values(tallies).reduce((sum, tally) => sum + tally.won, 0);
    return id === EARLIER_MATCHES ? won : Math.min(won, 1);
  });
  return counts.reduce((sum, count) => sum + count, 0);
}
