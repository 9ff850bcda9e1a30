// A result is seen before a key can dismiss it: a press that comes as the game ends was meant for the game.

/** The result's card comes up 0.9 s after the end, and is whole by this time. */
const CARD_MS = 1150;
/** For a result that is shown with no delay. */
const GLANCE_MS = 500;

export class ResultWait {
  #endsAt = -Infinity;

  begin() {
    this.#endsAt = performance.now() + CARD_MS;
  }

  /** Call when the result has been shown ahead of its time. */
  shorten() {
    this.#endsAt = Math.min(this.#endsAt, performance.now() + GLANCE_MS);
  }

  cancel() {
    this.#endsAt = -Infinity;
  }

  /** @param {string} action @returns {boolean} Whether it would take away a result that nobody has seen yet. */
  holdsBack(action) {
    return (action === "confirm" || action === "restart") && performance.now() < this.#endsAt;
  }
}
