// A game that is played on this device, by people, pilots and the host's functions.

import { badValue, wrap } from "../engine/errors.js";
import { seatsWhere } from "../engine/position.js";
import { Questions } from "./questions.js";

/**
 * @typedef {import("../engine/board.js").Steer} Steer
 * @typedef {import("./source.js").Source} Source
 *
 * @typedef {object} Programs The host's. They are read anew for each step.
 * @property {Steer} [steer] It steers for the first person.
 * @property {readonly Steer[]} bots One for each bot's seat, in order.
 */

/** No `pilot` attribute can be mistaken for this. */
const STEER = Symbol();

/** @implements {Source} */
export class LocalSource {
  canPause = true;
  /** The `pilot` attribute. @type {string | undefined} */
  #hostsPilot;
  /** The player's own choice: a pilot's name, or false to steer by hand. @type {string | false | undefined} */
  #choice;
  /** Who steers for the first person. @type {string | typeof STEER | undefined} */
  #standIn;
  /** @type {import("./source.js").SourceListener | undefined} */
  #listener;
  #botSeats;
  #programs;
  #questions;

  /** @param {import("../engine/game.js").Game} game With its seats taken. @param {Programs} [programs] */
  constructor(game, programs = { bots: [] }) {
    this.game = game;
    this.ownSeats = seatsWhere(game.position, (seat) => seat.isPerson);
    this.#botSeats = seatsWhere(game.position, (seat) => seat.isBot);
    this.#programs = programs;
    this.#questions = new Questions(game, () => this.#listener?.ready());
  }

  get finalPosition() {
    return this.game.position;
  }

  /** Whether a pilot or the host's function has the first person's snake, or no person has one. */
  get isPiloted() {
    return !!this.#standIn || !this.ownSeats.length;
  }

  get isAutomatic() {
    return this.isPiloted && this.ownSeats.length <= 1;
  }

  /** Whether the game plays itself by the host's choice, and so is nobody's to come back to. */
  get isHostsChoice() {
    return this.isAutomatic && this.#choice === undefined;
  }

  /** @param {import("./source.js").SourceListener} listener */
  connect(listener) {
    this.#listener = listener;
  }

  close() {
    this.#listener = undefined;
    this.#questions.withdrawAll();
    this.game.free();
  }

  /** Call when the host's `pilot` or `steer` may have changed. @param {string | undefined} pilot @param {boolean} overridesPlayer */
  followHost(pilot, overridesPlayer) {
    this.#hostsPilot = pilot;
    this.choose(overridesPlayer ? undefined : this.#choice);
  }

  /** Hands the snake over, or takes it back. */
  toggle() {
    if (this.isPiloted) this.choose(false);
    else this.choose(this.#programs.steer || this.#hostsPilot ? undefined : this.game.rules.best_pilot);
  }

  /** @param {string | false | undefined} choice Undefined leaves it to the host. */
  choose(choice) {
    const [seat] = this.ownSeats;
    const hostsStandIn = this.#programs.steer ? STEER : this.#hostsPilot;
    const standIn = choice === undefined ? hostsStandIn : choice || undefined;
    this.#choice = choice;
    // A pilot that is seated afresh loses its plan.
    if (standIn === this.#standIn || seat === undefined) return;
    if (standIn === STEER) this.game.letBotStandIn(seat);
    else this.game.letPilotStandIn(seat, standIn);
    this.#standIn = standIn;
    this.#questions.withdraw(seat);
    this.#listener?.reseated();
  }

  /** @param {() => boolean} isLive */
  prepareStep(isLive) {
    const { steer } = this.#programs;
    const fail = (/** @type {Error} */ error) => this.#listener?.failed(error);
    if (steer && this.#standIn === STEER) {
      const onError = (/** @type {unknown} */ cause) =>
        fail(wrap("steer_failed", "The steering function failed.", cause));
      this.#questions.ask(this.ownSeats[0], { steer, seesSeed: true, onError });
    }
    for (const [place, seat] of this.#botSeats.entries()) {
      // An earlier function may have failed, paused, or dealt another game.
      if (!isLive()) break;
      const option = `bots[${place}]`;
      const bot = this.#programs.bots[place];
      const onError = (/** @type {unknown} */ cause) =>
        fail(Object.assign(wrap("bot_failed", `${option} failed.`, cause), { option }));
      if (bot) this.#questions.ask(seat, { steer: bot, onError });
      else fail(badValue(option, bot, "a function"));
    }
    return this.#questions.areAnswered;
  }
}
