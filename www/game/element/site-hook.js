// What our own site may do to its element beyond the public API. The package does not export it.

import { listenToSwipes } from "../input/swipe.js";
import { listenWhileFocused } from "../input/wire.js";

/**
 * @typedef {object} SiteListeners
 * @property {(theme: import("../paint/themes.js").Theme) => void} restyled
 * @property {(model: import("./model.js").Model) => void} rendered
 * @property {(outcome: import("./outcome.js").Outcome, position: import("../engine/position.js").Position) => import("./outcome.js").Outcome} reword
 * @property {() => void} replaced A game has opened that the site did not open: a restart, a rewind or the next round.
 * @property {() => void} tookOver The player has taken the snake from a pilot.
 * @property {() => boolean} goOn Asked when the result's main button is pressed. True if the site has seen to what comes next.
 * @property {() => boolean} hasKeys Whether the page sees to it that keys reach the game.
 * @property {(rules: import("../engine/wasm.js").RulesInfo) => boolean} turnsBoard Whether to show it turned a quarter.
 * @property {() => number} coveredPixels How much of the game's foot the page lies over, where no card may go.
 * @property {(by: "buttons" | "swipes") => void} touchSteered
 * @property {(twist: string) => boolean} knowsTwist Whether the player has had its hint.
 * @property {(twist: string) => unknown} learnTwist
 */

/** @returns {SiteListeners} */
export function noSite() {
  const known = new Set();
  return {
    restyled() {},
    rendered() {},
    reword: (outcome) => outcome,
    replaced() {},
    tookOver() {},
    hasKeys: () => false,
    goOn: () => false,
    turnsBoard: () => false,
    coveredPixels: () => 0,
    touchSteered() {},
    knowsTwist: (twist) => known.has(twist),
    learnTwist: (twist) => known.add(twist),
  };
}

/** The site's listeners last as long as its page. */
const forGood = () => new AbortController().signal;

export class SiteHook {
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The game as far as it is final, to read and not to keep. */
  get position() {
    this.#session.applyChanges();
    return this.#session.loop.source?.finalPosition;
  }

  /** Those of the people at this device. */
  get ownSeats() {
    return this.#session.loop.ownSeats;
  }

  /** Opens one game under the attributes as they now are. @type {import("./session.js").Session["open"]} */
  open(opening) {
    return this.#session.open(opening);
  }

  get canvas() {
    return this.#session.view.canvas;
  }

  /** Shows the game afresh, after a change in what the listeners answer. */
  render() {
    this.#session.render();
  }

  /** The same, after a change in whether the board is turned. */
  restyle() {
    this.#session.restyle();
  }

  /** The same, after more art has been fetched. The game stays as it is. */
  applyAttributes() {
    this.#session.noteChange();
  }

  /** @param {() => void} listener Called for each frame that is drawn without some of its art. */
  onMissingArt(listener) {
    this.#session.painter.onMissingArt = listener;
  }

  /** Undefined for a game that has outgrown replays, whose score still counts. */
  get replay() {
    return this.#session.games.replayIfAny();
  }

  /** What to save so that the player can come back, if there is anything. */
  get replayToResume() {
    return this.#session.games.replayToResume();
  }

  /** The score that counts toward the best. */
  get countedScore() {
    return this.#session.scores.counted;
  }

  /** Takes in a best that was set elsewhere while this game is on. @param {number} best */
  raiseBest(best) {
    this.#session.scores.raiseBest(best);
    this.#session.render();
  }

  /** @param {Partial<SiteListeners>} listeners */
  listen(listeners) {
    Object.assign(this.#session.site, listeners);
    this.#session.restyle();
  }

  /** @param {import("../engine/game.js").Game | undefined} ghost A watched replay, which the site frees. */
  setGhost(ghost, ghostName = "") {
    this.#session.loop.showBeside({ ghost, ghostName });
  }

  /** @param {boolean} isShown */
  showPlan(isShown) {
    this.#session.loop.showBeside({ showsPlan: isShown });
  }

  /** Lets the game's keys and gamepads work while focus is in these controls. @param {HTMLElement} controls */
  hearKeysIn(controls) {
    listenWhileFocused(controls, forGood(), this.#session.receiver);
  }

  /** Lets a swipe begin anywhere in this. @param {HTMLElement} surroundings */
  hearSwipesIn(surroundings) {
    listenToSwipes(this.#session.host, forGood(), this.#session.receiver, surroundings);
  }

  /** Keeps the game on the board from giving way to the next by itself. @param {AbortSignal} signal Ends that. */
  holdAutoplay(signal) {
    this.#session.autoplay.hold(signal);
  }

  /** Pauses, and lets nothing move on or start, whoever asks. @param {AbortSignal} signal Ends that. */
  hold(signal) {
    const { loop } = this.#session;
    loop.setHeld(true);
    signal.addEventListener("abort", () => loop.setHeld(false));
    this.holdAutoplay(signal);
  }
}
