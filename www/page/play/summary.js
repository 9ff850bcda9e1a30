// The figures of a game that the site keeps and tells.

/** @typedef {ReturnType<typeof summaryOf>} Summary */

/**
 * Among several snakes it speaks of the whole match.
 * @param {import("../../game/site-api.js").Position} position
 * @param {number[]} [ownSeats] Those of the people at this device, whose win it is.
 */
export function summaryOf(position, ownSeats = []) {
  const { rules, seed, seats, eaten, splits, ending, playedMs, helps, matchOutcome, matchSteps } = position;
  const [seat = 0] = ownSeats;
  return {
    rules,
    seed,
    score: rules.rounds_to_win ? seats[seat].wins : seats[seat].score,
    eaten,
    steps: matchSteps,
    splits,
    fullMs: ending === "full" ? playedMs : undefined,
    helps: /** @type {string[]} */ (helps),
    isWon: matchOutcome.winner === seat,
    hasNextRound: !!rules.rounds_to_win && matchOutcome.verdict === "undecided",
  };
}

/** Step by step is how some people play, so it opens levels and keeps a streak; it only sets no best. @param {{ helps: string[] }} game */
export const countsForProgress = ({ helps }) => helps.every((help) => help === "stepwise");
