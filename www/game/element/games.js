// Where an element's games come from: its attributes, a replay, storage, or the shelf while it is out of the document.

import { attempt, badValue } from "../engine/errors.js";
import { Game, readAndFree } from "../engine/game.js";
import { snapshot } from "../engine/state.js";
import { LocalSource } from "../play/local-source.js";
import { ReplaySource } from "../play/source.js";

/**
 * @typedef {import("./config.js").Config} Config
 * @typedef {Parameters<typeof Game.resume>[1]} Place
 * @typedef {{ game?: Game, source?: import("../play/source.js").Source, phase?: "ready" | "running" | "paused" }} Opening
 *   A game to go on with, by default paused, or a room's.
 */

/** The player in a seat that a host's function has. */
const BOT = "bot";

export class Games {
  /** @type {import("../play/local-source.js").Programs} */
  programs = { bots: [] };
  /** A removed element frees its wasm memory and keeps this. @type {{ state: import("../engine/state.js").State, replay: string } | undefined} */
  #shelved;
  /** The room that it is in. @type {import("../online/visit.js").Visit | undefined} */
  visit;
  #loop;

  /** @param {import("../play/loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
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
    if (this.#shelved) return structuredClone(this.#shelved.state);
    const { position, status, seat } = this.#loop;
    const state = snapshot(position, status, seat);
    return this.visit?.complete(state) ?? state;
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
    if (!(game instanceof Game) || this.visit) return this.#shelved?.replay;
    if (game.position.hasNextRound) return readAndFree(game.nextRound(), (next) => next.replay());
    return isUnderWay(game.position) && !game.position.isOver ? game.replay() : undefined;
  }

  /**
   * Puts a game on the board. Given none, it deals what the attributes ask for: if they are bad it throws, and leaves none.
   * @param {Config} config
   * @param {Opening} opening
   */
  open(config, { game, source, phase = "paused" }) {
    this.#shelved = undefined;
    if (source) return this.#loop.open(source, phase);
    if (game) return this.#loop.open(new LocalSource(game, this.programs), phase);
    try {
      const dealt = config.replay
        ? new ReplaySource(Game.watch(config.replay))
        : new LocalSource(seatPlayers(Game.deal(config.options), config), this.programs);
      this.#loop.open(dealt, "ready");
    } catch (error) {
      this.#loop.close();
      throw error;
    }
  }

  /** The next round or a rematch, if a match is played here. @param {Config} config */
  nextRound(config) {
    const game = this.#loop.isMatch && !config.replay ? this.local?.game : undefined;
    return game && seatPlayers(game.nextRound(), config);
  }

  /** A replay of the round on the board goes on with its match, whose earlier steps it does not hold. @param {string} replay */
  stepsBefore(replay) {
    const { matchSteps = 0, steps = 0, seed, rules } = this.#loop.position ?? {};
    const isThisRound = (/** @type {Game} */ deal) => deal.position.seed === seed && deal.rules.key === rules?.key;
    return matchSteps > steps && readAndFree(Game.dealOf(replay), isThisRound) ? matchSteps - steps : 0;
  }

  /** An element that is taken out of its page leaves its room, and keeps nothing of that. */
  shelve() {
    this.visit?.leave();
    const { state } = this;
    const replay = this.replayIfAny();
    if (state.status === "running") state.status = "paused";
    if (replay) this.#shelved = { state, replay };
    this.#loop.close();
  }

  /** @param {Config} config @returns {Opening} */
  fromShelf(config) {
    const isReady = this.state.status === "ready" || config.autoplay;
    return { game: resumeGame(config, this.#shelved?.replay), phase: isReady ? "ready" : "paused" };
  }
}

/** A stored game, if it can be read and the element is no viewer. @param {Config} config @param {string} [stored] */
export const resumeGame = (config, stored) =>
  stored && !config.replay ? attempt(() => seatPlayers(Game.resume(stored), config)) : undefined;

/** A replay's game with its own players. Throws for a bad one. @param {Config} config @param {string} replay @param {Place} place */
export function loadGame(config, replay, place) {
  const game = Game.resume(replay, place);
  // The engine gives pilots their seats again, but only the host has the bots.
  for (const [seat, player] of playersIn(game, config).entries()) {
    if (player === BOT) game.seatBot(seat, BOT);
  }
  return game;
}

/** Whether a step of its match has been played, in this round or an earlier one. @param {import("../engine/position.js").Position} position */
export const isUnderWay = ({ matchSteps, seats }) => matchSteps > 0 || seats.some(({ wins }) => wins);

/**
 * Whom the attributes name for each seat. They name none for a game that was loaded with other seats.
 * @param {Game} game
 * @param {Config} config
 */
function playersIn({ rules: { snakes, characters } }, { players, options }) {
  if (!characters || options.contest !== "meadow") return players.length === snakes ? players : [];
  return characters.map((character, seat) => players[seat] ?? (seat ? character : "person"));
}

/**
 * Gives each seat to whom the attributes name.
 * For an unknown player it frees the game, and throws.
 * @param {Game} game
 * @param {Config} config
 */
function seatPlayers(game, config) {
  for (const [seat, player] of playersIn(game, config).entries()) {
    try {
      if (player === BOT) game.seatBot(seat, BOT);
      else game.seatPilot(seat, player === "person" ? undefined : player);
    } catch (error) {
      const { choices = [] } = /** @type {import("../engine/errors.js").GameError} */ (error);
      game.free();
      throw badValue("players", player, ["person", BOT, ...choices]);
    }
  }
  return game;
}
