// Where an element's games come from: its attributes, a replay, storage, or the shelf while it is out of the document.

import { badValue } from "../engine/errors.js";
import { seatsIn, seatsOf } from "../engine/seats.js";
import { snapshot } from "../engine/state.js";
import { peek } from "../engine/universes.js";
import { engine, inner } from "../engine/wasm.js";
import { BOT } from "../play/steering.js";

/** @typedef {import("./config.js").Config} Config */

export class Games {
  /** A removed element frees its wasm memory and keeps this. @type {{ state: import("../engine/state.js").State, replay: string } | undefined} */
  #shelved;
  #loop;
  #on;

  /** @param {import("../play/loop.js").Loop} loop @param {{ adopted(): void, refused(error: unknown): void }} on */
  constructor(loop, on) {
    this.#loop = loop;
    this.#on = on;
  }

  /** @returns {import("../engine/state.js").State} */
  get state() {
    return this.#shelved ? structuredClone(this.#shelved.state) : snapshot(this.#loop.universe, this.#loop.status);
  }

  get isShelved() {
    return !!this.#shelved;
  }

  replay() {
    const replay = this.#shelved?.replay ?? this.#loop.universe?.replay();
    if (!replay) throw new Error("There is no game yet: await the element's ready promise first.");
    return replay;
  }

  /** Undefined without a game, and for one that has outgrown the format. */
  replayIfAny() {
    try {
      return this.replay();
    } catch {
      return undefined;
    }
  }

  /**
   * The replay that there is to come back to, if any: between the rounds of a match, the next round's. It throws for a
   * game that has outgrown the format.
   */
  replayToResume() {
    const { universe } = this.#loop;
    if (!universe) return this.#shelved?.replay;
    if (inner.has_next_round(universe)) return peek(inner.next_round(universe), (next) => next.replay());
    const isUnderWay = universe.steps() > 0 || seatsOf(universe).some(({ wins }) => wins);
    return isUnderWay && !universe.is_over() ? universe.replay() : undefined;
  }

  /** The next round of a match or a rematch, and otherwise a new game. @param {Config} config */
  dealNext(config) {
    const { universe, isMatch } = this.#loop;
    if (!universe || !isMatch || config.replay) return this.deal(config);
    this.#adopt(seatPlayers(inner.next_round(universe), config), "ready");
  }

  /** @param {Config} config */
  deal(config) {
    const { replay, options } = config;
    let universe;
    try {
      universe = replay ? engine.Universe.watch(replay) : new engine.Universe(options);
      if (!replay) seatPlayers(universe, config);
    } catch (error) {
      universe?.free();
      this.#shelved = undefined;
      this.#loop.clear();
      return this.#on.refused(error);
    }
    this.#adopt(universe, "ready");
  }

  /** Goes on with a stored game, and deals if there is none that can be read. @param {Config} config @param {string} [stored] */
  resumeOrDeal(config, stored) {
    const universe = config.replay ? undefined : readIfSound(stored);
    if (universe) this.#adopt(seatPlayers(universe, config), "paused");
    else this.deal(config);
  }

  /** Throws for a bad replay, and then changes nothing. @param {Config} config @param {string} replay @param {number} [step] */
  load({ players }, replay, step) {
    const universe = engine.Universe.from_replay(replay, step);
    // The engine gives pilots their seats again, but only the host has the bots.
    const seats = seatsIn(universe);
    for (const seat of players.length === seats.length ? seats : []) {
      if (players[seat] === BOT) inner.seat_bot(universe, seat, BOT);
    }
    this.#adopt(universe, "paused");
  }

  shelve() {
    const { state } = this;
    const replay = this.replayIfAny();
    if (state.status === "running") state.status = "paused";
    if (replay) this.#shelved = { state, replay };
    this.#loop.clear();
  }

  /** @param {Config} config @returns {number} The step that a replay's viewer should go back to, or 0. */
  unshelve(config) {
    const { status, steps } = this.state;
    const universe = config.replay ? undefined : readIfSound(this.#shelved?.replay);
    if (universe)
      this.#adopt(seatPlayers(universe, config), status === "ready" || config.autoplay ? "ready" : "paused");
    else this.deal(config);
    return config.replay && !config.autoplay ? steps : 0;
  }

  /** @param {import("../engine/wasm.js").Universe} universe @param {"ready" | "paused"} phase */
  #adopt(universe, phase) {
    this.#shelved = undefined;
    this.#loop.adopt(universe, phase);
    this.#on.adopted();
  }
}

/**
 * Gives each seat to whom the `players` attribute names, unless the game is one that was loaded with other seats.
 * @param {import("../engine/wasm.js").Universe} universe
 * @param {Config} config
 */
function seatPlayers(universe, { players }) {
  if (players.length !== seatsIn(universe).length) return universe;
  for (const [seat, player] of players.entries()) {
    try {
      if (player === BOT) inner.seat_bot(universe, seat, BOT);
      else universe.set_pilot_of(seat, player === "person" ? undefined : player);
    } catch (error) {
      const { choices = [] } = /** @type {import("../engine/errors.js").GameError} */ (error);
      throw badValue("players", player, ["person", BOT, ...choices]);
    }
  }
  return universe;
}

/** @param {string | undefined} replay */
function readIfSound(replay) {
  try {
    return replay ? engine.Universe.from_replay(replay) : undefined;
  } catch {
    return undefined;
  }
}
