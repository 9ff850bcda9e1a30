// Who steers: the first person's snake is theirs, a built-in pilot's or the host's `steer`, and each bot has its own.

import { badValue, wrap } from "../engine/errors.js";
import { inner } from "../engine/wasm.js";
import { Questions } from "./questions.js";

/** @typedef {import("../engine/board.js").Steer} Steer */

/** The player in a seat that a host's function has. */
export const BOT = "bot";
/** No `pilot` attribute can be mistaken for this. */
const STEER = Symbol();

export class Steering {
  /** @type {Steer | undefined} */
  steer;
  /** One for each bot's seat, in order. @type {readonly Steer[]} */
  bots = [];
  /** The `pilot` attribute. @type {string | undefined} */
  #pilot;
  /** The player's own choice, for this game only: a pilot's name, or false to steer by hand. @type {string | false | undefined} */
  #choice;
  /** Who has the first person's snake in their place: a pilot, or `steer`. @type {string | typeof STEER | undefined} */
  #seated;
  #isPiloted = false;
  #loop;
  #questions;
  #onError;

  /** @param {import("./loop.js").Loop} loop @param {(error: Error) => void} onError */
  constructor(loop, onError) {
    this.#loop = loop;
    this.#questions = new Questions(loop);
    this.#onError = onError;
    loop.beforeStep = () => this.#askAll();
  }

  get isReplay() {
    return this.#loop.universe?.last_step() !== undefined;
  }

  /** Whether a pilot or the host's function has the snake, or no person has one. */
  get isPiloted() {
    return this.#isPiloted && !this.isReplay;
  }

  /** Whether the game plays itself by the host's choice, and so is nobody's to come back to. */
  get isHostsChoice() {
    return this.#loop.automatic && this.#choice === undefined;
  }

  /** Call for each new game. */
  reset() {
    this.#seated = undefined;
    this.#choice = undefined;
    this.#questions.withdrawAll();
  }

  /** @param {string | undefined} pilot The host's. @param {boolean} overridesPlayer */
  seat(pilot, overridesPlayer) {
    this.#pilot = pilot;
    this.choose(overridesPlayer ? undefined : this.#choice);
  }

  /** Hands the snake over, or takes it back. */
  toggle() {
    if (this.isPiloted) this.choose(false);
    else this.choose(this.steer || this.#pilot ? undefined : this.#loop.rules?.best_pilot);
  }

  /** @param {string | false | undefined} choice Undefined leaves it to the host. */
  choose(choice) {
    const { universe, people } = this.#loop;
    this.#choice = choice;
    const hostsDriver = this.steer ? STEER : this.#pilot;
    const driver = choice === undefined ? hostsDriver : choice || undefined;
    // A pilot that is seated afresh loses its plan.
    if (driver !== this.#seated) this.#seatInPersonsPlace(driver);
    this.#seated = driver;
    this.#isPiloted = !!driver || (!!universe && !people.length);
    this.#loop.automatic = this.isReplay || (this.#isPiloted && people.length <= 1);
    this.#loop.redraw();
  }

  /** @param {string | typeof STEER | undefined} driver */
  #seatInPersonsPlace(driver) {
    const { universe, people } = this.#loop;
    if (!universe || !(people.length || this.isReplay)) return;
    const [seat = 0] = people;
    if (driver === STEER) inner.seat_bot(universe, seat, BOT);
    else universe.set_pilot_of(seat, driver);
    this.#questions.withdraw(seat);
    this.#loop.owesStep = false;
  }

  /** @returns {boolean} Whether the step has all its answers. */
  #askAll() {
    const loop = this.#loop;
    const { universe, people, botSeats } = loop;
    const { steer } = this;
    if (!steer && !botSeats.length) return true;
    if (steer && this.#seated === STEER && people.length) {
      universe?.note_help("pilot");
      const onError = (/** @type {unknown} */ cause) =>
        this.#fail(wrap("steer_failed", "The steering function failed.", cause));
      this.#questions.ask(people[0], { steer, seesSeed: true, onError });
    }
    for (const [place, seat] of botSeats.entries()) {
      // An earlier function may have failed, or dealt another game.
      if (loop.universe === universe && loop.status === "running") this.#askBot(place, seat);
    }
    return this.#questions.areAnswered;
  }

  /** @param {number} place In `bots`. @param {number} seat */
  #askBot(place, seat) {
    const option = `bots[${place}]`;
    const steer = this.bots[place];
    if (!steer) return this.#fail(badValue(option, steer, "a function"));
    const onError = (/** @type {unknown} */ cause) =>
      this.#fail(Object.assign(wrap("bot_failed", `${option} failed.`, cause), { option }));
    this.#questions.ask(seat, { steer, onError });
  }

  /** @param {Error} error */
  #fail(error) {
    this.#loop.pause();
    this.#onError(error);
  }
}
