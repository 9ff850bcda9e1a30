// One game in the engine. Only this folder holds a `Universe`: all else reads a game's position.

import { readPosition } from "./position.js";
import { afterOtherTasks } from "./tasks.js";
import { engine, internalExports } from "./wasm.js";

/** @typedef {import("./wasm.js").UniverseOptions} Options */

/** A few milliseconds' work. */
const STEPS_PER_SLICE = 100_000;

export class Game {
  #universe;
  /** @type {import("./position.js").Position | undefined} */
  #position;

  /** @param {import("./wasm.js").Universe} universe Its rules are read once, since that walks the whole board. */
  constructor(universe, rules = universe.rules()) {
    this.#universe = universe;
    this.rules = rules;
  }

  /** @param {Options} [options] */
  static deal(options) {
    return new Game(new engine.Universe(options));
  }

  /**
   * A recorded game to go on with, at its last step unless another is given.
   * @param {string} replay
   * @param {{ step?: number, earlierSteps?: number }} [place] No replay holds the steps of a match's earlier rounds.
   */
  static resume(replay, { step, earlierSteps = 0 } = {}) {
    const universe = engine.Universe.from_replay(replay, step);
    internalExports.set_earlier_steps(universe, earlierSteps);
    return new Game(universe);
  }

  /** A recorded game before its first step, which steers itself. @param {string} replay */
  static watch(replay) {
    return new Game(engine.Universe.watch(replay));
  }

  /** A new game on the rules and the seed that a replay claims. @param {string} replay */
  static dealOf(replay) {
    return new Game(internalExports.deal_of(replay));
  }

  /**
   * A recorded game at its last step. Another deal is refused before a step is played.
   * @param {string} replay
   * @param {{ options?: Options, seed?: number }} deal What is left out may be anything.
   */
  static verify(replay, { options, seed }) {
    const game = new Game(internalExports.verify_replay(replay, { ...options, seed }, !!options));
    game.seekToEnd();
    return game;
  }

  /** The same object until the game changes. */
  get position() {
    this.#position ??= readPosition(this.#universe, this.rules);
    return this.#position;
  }

  get #changed() {
    this.#position = undefined;
    return this.#universe;
  }

  /** @param {number} seat @param {number} direction @returns {boolean} Whether it was queued. */
  turn(seat, direction) {
    return this.#changed.set_direction_of(seat, direction);
  }

  /** @param {number} seat @param {boolean} isHeld @returns {boolean} Whether that seat has a dash. */
  dash(seat, isHeld) {
    return this.#changed.set_dash_of(seat, isHeld);
  }

  /** @param {number} seat */
  willDash(seat) {
    return internalExports.will_dash(this.#universe, seat);
  }

  /** @param {number} seat */
  dropTurns(seat) {
    internalExports.drop_turns_of(this.#changed, seat);
  }

  /** @param {number} seat @param {string | undefined} pilot None gives the seat to a person. */
  seatPilot(seat, pilot) {
    this.#changed.set_pilot_of(seat, pilot);
  }

  /** @param {number} seat @param {string} name Of a program that steers by `turn`. */
  seatBot(seat, name) {
    internalExports.seat_bot(this.#changed, seat, name);
  }

  /** The seat keeps its owner. @param {number} seat @param {string | undefined} pilot None hands the snake back. */
  letPilotStandIn(seat, pilot) {
    internalExports.stand_in(this.#changed, seat, pilot);
  }

  /** @param {number} seat */
  letBotStandIn(seat) {
    internalExports.bot_stands_in(this.#changed, seat);
  }

  /** @param {number[]} seats They go out all at once. */
  forfeit(seats) {
    internalExports.forfeit(this.#changed, Uint32Array.from(seats));
  }

  /** @param {import("./position.js").Figures["helps"][number]} help */
  noteHelp(help) {
    this.#changed.note_help(help);
  }

  tick() {
    this.#changed.tick();
  }

  /** @param {number} ms @param {number} rate */
  elapse(ms, rate) {
    this.#universe.elapse(ms, rate);
  }

  /** @returns {boolean} Whether a step was due, and so was played. */
  tickIfDue() {
    const hasStepped = this.#universe.tick_if_due();
    if (hasStepped) this.#position = undefined;
    return hasStepped;
  }

  /** How near the coming step is, from 0 to 1. */
  progress() {
    return this.#universe.progress();
  }

  /** Moves a watched replay. @param {number} step */
  seek(step) {
    if (step !== this.#position?.steps) this.#changed.seek(step);
  }

  seekToEnd() {
    this.seek(this.#universe.last_step() ?? 0);
  }

  /** The match's next round, or a rematch. */
  nextRound() {
    return new Game(internalExports.next_round(this.#universe));
  }

  /** The same position with other chance, for a bot to try moves on. @param {number} seed */
  blindCopy(seed) {
    return new Game(internalExports.blind_copy_of(this.#universe, seed), this.rules);
  }

  /** It throws for a game that has outgrown the format. */
  replay() {
    return this.#universe.replay();
  }

  free() {
    this.#universe.free();
  }
}

/**
 * @template Value
 * @param {Game} game
 * @param {(game: Game) => Value} read
 */
export function readAndFree(game, read) {
  try {
    return read(game);
  } finally {
    game.free();
  }
}

/**
 * Checks a replay while the page stays alive. For a short one `done` is called before this returns. As long as the game
 * that it is given lives, that replay opens again with no second check.
 * @param {string} replay
 * @param {(watched: Game | undefined, error?: unknown) => void} done
 */
export function checkReplay(replay, done) {
  /** @type {InstanceType<typeof internalExports.ReplayCheck> | undefined} */
  let check;
  const checkSlice = () => {
    let watched;
    try {
      check ??= new internalExports.ReplayCheck(replay);
      if (check.advance(STEPS_PER_SLICE)) watched = check.finish();
    } catch (error) {
      check?.free();
      return done(undefined, error);
    }
    if (watched) done(new Game(watched));
    else afterOtherTasks(checkSlice);
  };
  checkSlice();
}
