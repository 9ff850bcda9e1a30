// When an element keeps its best score and its unfinished game.

/** @typedef {import("./keeper.js").Keeper} Keeper */

/** @type {typeof import("./keeper.js").Keeper | undefined} */
let KeeperClass;

/**
 * Makes `storage-key` work. The package's entry calls it; the site has a store of its own, and need not download this one.
 * @param {typeof KeeperClass} keeperClass
 */
export function useKeeper(keeperClass) {
  KeeperClass = keeperClass;
}

export class Saves {
  /** Only an element with a `storage-key` has one. @type {Keeper | undefined} */
  #keeper;
  /** Any other's bests last as long as it does. @type {Map<string, number>} */
  #bests = new Map();
  /** Ends the watch on the present keeper. */
  #watching = new AbortController();
  #session;
  #onTrouble;

  /** @param {Pick<import("./session.js").Session, "loop" | "config" | "games" | "scores" | "isPiloted" | "render">} session @param {(trouble: import("./keeper.js").Trouble) => void} onTrouble */
  constructor(session, onTrouble) {
    this.#session = session;
    this.#onTrouble = onTrouble;
  }

  /** @param {AbortSignal} signal Ends when the element leaves its document. */
  connect(signal) {
    this.#watch();
    signal.addEventListener("abort", () => this.#watching.abort());
    // Leaving pauses a person's game, and that keeps it; but the autopilot that they called in plays on.
    const keepIfPiloted = () => this.#session.isPiloted && this.keepGame();
    addEventListener("pagehide", keepIfPiloted, { signal });
    document.addEventListener("visibilitychange", keepIfPiloted, { signal });
  }

  /** @param {string | null} storageKey */
  useKey(storageKey) {
    this.#keeper = storageKey && KeeperClass ? new KeeperClass(storageKey, this.#onTrouble) : undefined;
    this.#bests.clear();
    this.#watch();
  }

  /** @param {string} key Of the rules. */
  best(key) {
    return this.#keeper?.best(key) ?? this.#bests.get(key) ?? 0;
  }

  takeGame() {
    return this.#keeper?.takeGame(this.#session.config.ruleText);
  }

  keepScore() {
    const { rules, counted, best } = this.#session.scores;
    if (!rules || counted <= Math.max(best, this.best(rules.key))) return;
    this.#bests.set(rules.key, counted);
    this.#keeper?.noteScore(rules.key, counted);
  }

  keepGame() {
    const { loop, config, games } = this.#session;
    const isHostsChoice = games.isReplay || games.local?.isHostsChoice;
    if (isHostsChoice && !loop.position?.isOver) return;
    try {
      this.#keeper?.saveGame(config.ruleText, isHostsChoice ? undefined : games.replayToResume());
    } catch {
      this.forgetGame();
    }
  }

  forgetGame() {
    this.#keeper?.saveGame(this.#session.config.ruleText, undefined);
  }

  #watch() {
    this.#watching.abort();
    this.#watching = new AbortController();
    this.#keeper?.watch(this.#watching.signal, () => {
      const { scores } = this.#session;
      if (!scores.rules) return;
      scores.raiseBest(this.best(scores.rules.key));
      this.#session.render();
    });
  }
}
