// <snake-game>: its public face. The work is done by a Session.

import { badValue, oneOf } from "../engine/errors.js";
import { HEADINGS } from "../engine/state.js";
import { remap } from "../input/keys.js";
import { checkStrings } from "../text/wording.js";
import { ATTRIBUTES, reflectAttributes } from "./attributes.js";
import { runCommand } from "./commands.js";
import { Session } from "./session.js";

/**
 * @typedef {object} GameRecord What `snake-end` adds to the state.
 * @property {string | null} replay Null for a game that has outgrown the format.
 * @property {ReturnType<import("../engine/wasm.js").Universe["helps"]>} helps
 * @property {number} time The playing time in ms, without pauses.
 *
 * @typedef {import("../engine/state.js").State & GameRecord} EndDetail
 */

/** How the site's hook reaches the session. The package does not export it. */
export const SESSION = Symbol();

// Importing this on a server must not throw.
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class SnakeGame extends Base {
  static observedAttributes = ATTRIBUTES;
  static #properties = [...reflectAttributes(SnakeGame.prototype), "steer", "bots", "keys", "strings"];
  #session = new Session(this);

  connectedCallback() {
    this.#session.connect();
    // A framework may have assigned these before the element was defined, hiding the setters.
    for (const name of SnakeGame.#properties.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback() {
    this.#session.disconnect();
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#session.noteChange(name);
  }

  /** Resolves once the game can be played, and rejects if the wasm does not load. @returns {Promise<void>} */
  get ready() {
    return this.#session.lifecycle.ready;
  }

  /** A snapshot. @returns {import("../engine/state.js").State} */
  get state() {
    return this.#upToDate.games.state;
  }

  /** The host's steering function, asked before each step. @returns {import("../engine/board.js").Steer | undefined} */
  get steer() {
    return this.#session.games.programs.steer;
  }

  /** @param {import("../engine/board.js").Steer | undefined | null} steer */
  set steer(steer) {
    if (steer !== undefined && steer !== null && typeof steer !== "function")
      throw badValue("steer", steer, "a function");
    this.#session.games.programs.steer = steer ?? undefined;
    this.#session.noteChange();
  }

  /** A function for each `bot` in `players`, in order. @returns {readonly import("../engine/board.js").Steer[]} */
  get bots() {
    return this.#session.games.programs.bots;
  }

  /** @param {readonly import("../engine/board.js").Steer[] | undefined | null} given */
  set bots(given) {
    const bots = given ?? [];
    if (!Array.isArray(bots) || bots.some((bot) => typeof bot !== "function"))
      throw badValue("bots", bots, "a list of functions");
    this.#session.setBots(Object.freeze([...bots]));
  }

  /** The key codes of each action. @returns {import("../input/keys.js").KeyMap} */
  get keys() {
    return this.#session.keys;
  }

  /** @param {Partial<import("../input/keys.js").KeyMap> | undefined | null} changes Other actions keep their defaults. */
  set keys(changes) {
    this.#session.keys = remap(changes);
    this.#session.noteChange();
  }

  /** The host's own texts, by key. @returns {Readonly<import("../text/wording.js").Strings>} */
  get strings() {
    return this.#session.strings ?? {};
  }

  /** @param {import("../text/wording.js").Strings | undefined | null} strings Other keys keep the built-in text. */
  set strings(strings) {
    this.#session.strings = checkStrings(strings);
    this.#session.noteChange();
  }

  /** Whether a pilot or `steer` has the snake now. */
  get piloted() {
    return this.#upToDate.isPiloted;
  }

  /** The best score shown for the current rules. A host that keeps its own records sets it on `snake-ready`. */
  get best() {
    return this.#upToDate.scores.best;
  }

  set best(score) {
    if (!Number.isInteger(score) || score < 0) throw badValue("best", score, "a whole number");
    this.#upToDate.scores.best = score;
    this.#session.render();
  }

  /** Moves a ready game, and otherwise does nothing. In a room it says "ready". */
  start() {
    this.#session.whenPlayable((loop) => (this.#session.games.visit ?? loop).start());
  }

  pause() {
    this.#session.whenPlayable((loop) => loop.pause());
  }

  resume() {
    this.#session.whenPlayable((loop) => loop.resume());
  }

  /** Deals a new game, keeping a given `seed`. */
  restart() {
    this.#session.restart();
  }

  /**
   * Steers as a key does: it starts a ready game, and takes the snake back from a pilot.
   * @param {import("../engine/state.js").Heading} heading
   */
  turn(heading) {
    oneOf("turn", heading, HEADINGS);
    this.#session.whenPlayable(() => runCommand(this.#session, heading, { isProgram: true }));
  }

  /** Holds the dash of the meadow, until it is let go. Other games have none. @param {boolean} on */
  dash(on) {
    if (typeof on !== "boolean") throw badValue("dash", on, ["true", "false"]);
    this.#session.whenPlayable(() => this.#session.meadow?.dash.holdForHost(on));
  }

  /** The game so far as URL-safe text. Throws while there is no game, and once it has outgrown the format. */
  getReplay() {
    return this.#upToDate.games.replay();
  }

  /**
   * Gives a paused game that can go on. A bad replay throws, and changes nothing.
   * @param {string} replay
   * @param {{ step?: number }} [options]
   */
  load(replay, { step } = {}) {
    this.#session.load(replay, step);
  }

  /** @internal */
  get [SESSION]() {
    return this.#session;
  }

  /** The session, after any attribute changes that were still waiting. */
  get #upToDate() {
    this.#session.applyChanges();
    return this.#session;
  }
}
