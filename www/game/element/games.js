// Where an element's games come from: its attributes, a replay, storage, or the shelf while it is out of the document.

import { attempt, badValue } from "../engine/errors.js";
import { Game, readAndFree } from "../engine/game.js";
import { snapshot } from "../engine/state.js";
import { LocalSource } from "../play/local-source.js";
import { ReplaySource } from "../play/source.js";

/**
 * @typedef {import("./config.js").Config} Config
 * @typedef {Parameters<typeof Game.resume>[1]} Place
 */

/** The player in a seat that a host's function has. */
const BOT = "bot";

export class Games {
  /** @type {import("../play/local-source.js").Programs} */
  programs = { bots: [] };
  /** A removed element frees its wasm memory and keeps this. @type {{ state: import("../engine/state.js").State, replay: string } | undefined} */
  #shelved;
  #loop;
  #on;

  /** @param {import("../play/loop.js").Loop} loop @param {{ opened(): void, refused(error: unknown): void }} on */
  constructor(loop, on) {
    this.#loop = loop;
    this.#on = on;
  }

  /** The game on the board, if it is played here. */
  get local() {
    const { source } = this.#loop;
    return source instanceof LocalSource ? source : undefined;
  }

  get isReplay() {
    return this.#loop.source instanceof ReplaySource;
  }

  /** @returns {import("../engine/state.js").State} */
  get state() {
    return this.#shelved ? structuredClone(this.#shelved.state) : snapshot(this.#loop.position, this.#loop.status);
  }

  get isShelved() {
    return !!this.#shelved;
  }

  replay() {
    const replay = this.#shelved?.replay ?? this.#loop.source?.game.replay();
    if (!replay) throw new Error("There is no game yet: await the element's ready promise first.");
    return replay;
  }

  /** Undefined without a game, and for one that has outgrown the format. */
  replayIfAny() {
    return attempt(() => this.replay());
  }

  /**
   * The replay that there is to come back to, if any: between the rounds of a match, the next round's. It throws for a
   * game that has outgrown the format.
   */
  replayToResume() {
    const game = this.#loop.source?.game;
    if (!game) return this.#shelved?.replay;
    if (game.position.hasNextRound) return readAndFree(game.nextRound(), (next) => next.replay());
    return isUnderWay(game.position) && !game.position.isOver ? game.replay() : undefined;
  }

  /** The next round of a match or a rematch, and otherwise a new game. @param {Config} config */
  dealNext(config) {
    const game = this.#loop.isMatch && this.local?.game;
    if (!game || config.replay) this.deal(config);
    else this.#play(seatPlayers(game.nextRound(), config), "ready");
  }

  /** @param {Config} config */
  deal(config) {
    const { replay, options } = config;
    let game;
    try {
      game = replay ? Game.watch(replay) : Game.deal(options);
      if (!replay) seatPlayers(game, config);
    } catch (error) {
      game?.free();
      this.#shelved = undefined;
      this.#loop.close();
      return this.#on.refused(error);
    }
    if (replay) this.#open(new ReplaySource(game), "ready");
    else this.#play(game, "ready");
  }

  /**
   * Goes on with a stored game, and deals if there is none that can be read.
   * @param {Config} config
   * @param {string} [stored]
   * @param {"ready" | "paused"} [phase]
   */
  resumeOrDeal(config, stored, phase = "paused") {
    const game = stored && !config.replay && attempt(() => Game.resume(stored));
    if (game) this.#play(seatPlayers(game, config), phase);
    else this.deal(config);
  }

  /** Throws for a bad replay, and then changes nothing. @param {Config} config @param {string} replay @param {Place} [place] */
  load({ players }, replay, place) {
    const game = Game.resume(replay, place);
    // The engine gives pilots their seats again, but only the host has the bots.
    for (const [seat, player] of players.length === game.rules.snakes ? players.entries() : []) {
      if (player === BOT) game.seatBot(seat, BOT);
    }
    this.#play(game, "paused");
  }

  /** A replay of the round on the board goes on with its match, whose earlier steps it does not hold. @param {string} replay */
  stepsBefore(replay) {
    const { matchSteps = 0, steps = 0, seed, rules } = this.#loop.position ?? {};
    const isThisRound = (/** @type {Game} */ deal) => deal.position.seed === seed && deal.rules.key === rules?.key;
    return matchSteps > steps && readAndFree(Game.dealOf(replay), isThisRound) ? matchSteps - steps : 0;
  }

  shelve() {
    const { state } = this;
    const replay = this.replayIfAny();
    if (state.status === "running") state.status = "paused";
    if (replay) this.#shelved = { state, replay };
    this.#loop.close();
  }

  /** @param {Config} config @returns {number} The step that a replay's viewer should go back to, or 0. */
  unshelve(config) {
    const { status, steps } = this.state;
    this.resumeOrDeal(config, this.#shelved?.replay, status === "ready" || config.autoplay ? "ready" : "paused");
    return config.replay && !config.autoplay ? steps : 0;
  }

  /** @param {Game} game @param {"ready" | "paused"} phase */
  #play(game, phase) {
    this.#open(new LocalSource(game, this.programs), phase);
  }

  /** @param {import("../play/source.js").Source} source @param {"ready" | "paused"} phase */
  #open(source, phase) {
    this.#shelved = undefined;
    this.#loop.open(source, phase);
    this.#on.opened();
  }
}

/** Whether a step of its match has been played, in this round or an earlier one. @param {import("../engine/position.js").Position} position */
export const isUnderWay = ({ matchSteps, seats }) => matchSteps > 0 || seats.some(({ wins }) => wins);

/**
 * Gives each seat to whom the `players` attribute names, unless the game is one that was loaded with other seats.
 * @param {Game} game
 * @param {Config} config
 */
function seatPlayers(game, { players }) {
  if (players.length !== game.rules.snakes) return game;
  for (const [seat, player] of players.entries()) {
    try {
      if (player === BOT) game.seatBot(seat, BOT);
      else game.seatPilot(seat, player === "person" ? undefined : player);
    } catch (error) {
      const { choices = [] } = /** @type {import("../engine/errors.js").GameError} */ (error);
      throw badValue("players", player, ["person", BOT, ...choices]);
    }
  }
  return game;
}
