// The figures above the board.

/** @typedef {ReturnType<Scores["figures"]>} Figures */

export class Scores {
  /** The best before this game. */
  best = 0;
  /** The most that this game has scored while it counted. */
  #reached = 0;
  /** @type {import("../engine/wasm.js").RulesInfo | undefined} */
  rules;
  #loop;

  /** @param {import("../play/loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /** Call for each new game. @param {(key: string) => number} bestOf */
  reset(bestOf) {
    this.rules = this.#loop.rules;
    this.best = this.rules ? bestOf(this.rules.key) : 0;
    this.#reached = 0;
  }

  /** Whether the game is of a kind that has a best: a lone snake's, or one person's among a meadow's own characters. */
  get hasBest() {
    const { source, position, isMatch, ownSeats } = this.#loop;
    const isUsual = (/** @type {string} */ character, /** @type {number} */ seat) =>
      seat ? position?.seats[seat].name === character : ownSeats[0] === 0;
    return !source?.remote && (!isMatch || !!position?.rules.characters?.every(isUsual));
  }

  /** Only a person's game counts toward the best, and only as far as it got without help. */
  get counted() {
    const { source } = this.#loop;
    const position = source?.finalPosition;
    if (position?.steps && !source?.isAutomatic && this.hasBest && !position.helps.length) {
      this.#reached = Math.max(this.#reached, position.score);
    }
    return this.#reached;
  }

  /** Takes in a best from another tab. One that this game has reached may be its own, coming back. @param {number} stored */
  raiseBest(stored) {
    if (stored > this.counted) this.best = Math.max(this.best, stored);
  }

  /** What each step changes. */
  figures() {
    const { position, isMatch } = this.#loop;
    const { score = 0, eaten, steps = 0, playedMs = 0, seats = [], interval = 0 } = position ?? {};
    const { goal, time_limit: timeLimit } = position?.rules ?? {};
    return {
      score,
      best: Math.max(this.best, this.counted),
      goal: goal ? [...(isMatch ? [] : [eaten]), goal].join("/") : "",
      steps,
      playedMs,
      seats: isMatch ? seats : [],
      leftMs: timeLimit ? (timeLimit - steps) * interval : undefined,
    };
  }
}
