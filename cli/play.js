// Plays one game to its end, with a player in each seat.

import { randomUUID } from "node:crypto";
import { takeAnswer } from "../www/game/engine/board.js";
import { seatOf, seatsOf } from "../www/game/engine/seats.js";
import { engine, inner } from "../www/game/engine/wasm.js";
import { messageOf } from "./input-error.js";
import { contendersIn, leadersOf } from "./standings.js";

/**
 * @typedef {import("./players/players.js").Player} Player
 * @typedef {import("./players/players.js").Table} Table
 * @typedef {{ seat: number, step: number, message: string }} Fault Why a bot forfeited.
 *
 * @typedef {object} Played
 * @property {number} seed
 * @property {number} steps
 * @property {number[]} scores By seat.
 * @property {number[]} leaders The seat that won, or those that drew.
 * @property {boolean} isStopped Whether it was going on for too long.
 * @property {Fault[]} faults
 * @property {string | undefined} replay Of a game of several snakes, unless it has outgrown the format.
 */

/** A lone snake is going in circles once it has not eaten in the time of this many tours of the board. */
const HUNGRY_TOURS = 4;

/**
 * @param {Player[]} players By seat.
 * @param {import("./arguments.js").Settings} settings
 * @param {number} seed
 * @param {import("./progress.js").Progress} progress
 * @returns {Promise<Played>}
 */
export async function play(players, settings, seed, progress) {
  const universe = new engine.Universe({ ...settings.options, seed });
  const { contest, width, height } = settings.rules;
  const bots = new BotSeats(players, { universe, settings, id: randomUUID(), history: [] }, progress);
  const contenders = () => contendersIn(universe, contest, bots.forfeited);
  const canGoOn = () => !universe.is_over() && contenders().length >= (contest ? 2 : 1);
  const mostHungrySteps = contest ? Number.POSITIVE_INFINITY : HUNGRY_TOURS * width * height;
  let eaten = 0;
  let fedAt = 0;
  /** @type {number[]} */
  let contendersBefore = [];

  await bots.start();
  while (canGoOn() && universe.steps() < Math.min(settings.maxSteps, fedAt + mostHungrySteps)) {
    await bots.move();
    contendersBefore = contenders();
    if (!canGoOn()) break;
    bots.noteStep();
    universe.tick();
    if (universe.eaten() > eaten) fedAt = universe.steps();
    eaten = universe.eaten();
    progress.noteStep(universe.steps());
  }
  await bots.end();

  const winnerAlone = universe.winner() === undefined ? [] : [0];
  const played = {
    seed,
    steps: universe.steps(),
    scores: seatsOf(universe).map(({ score }) => score),
    leaders: contest ? leadersOf(universe, contenders(), contendersBefore) : winnerAlone,
    isStopped: canGoOn(),
    faults: bots.faults,
    replay: contest && replayIfAny(universe),
  };
  universe.free();
  return played;
}

/** @param {Table["universe"]} universe */
function replayIfAny(universe) {
  try {
    return universe.replay();
  } catch {
    return undefined;
  }
}

/** Seats one game's players, and talks to those that are bots. One that has forfeited is asked for no more moves. */
class BotSeats {
  /** @type {Fault[]} */
  faults = [];
  /** @type {Set<number>} */
  forfeited = new Set();
  #players;
  #table;
  #progress;

  /** @param {Player[]} players @param {Table} table @param {import("./progress.js").Progress} progress */
  constructor(players, table, progress) {
    this.#players = players;
    this.#table = table;
    this.#progress = progress;
    for (const [seat, { name, bot }] of players.entries()) {
      if (bot) inner.seat_bot(table.universe, seat, bot.label);
      else table.universe.set_pilot_of(seat, name);
    }
  }

  start() {
    return this.#each((bot, seat) => bot.start(this.#table, seat));
  }

  move() {
    const { universe } = this.#table;
    return this.#each(async (bot, seat) => {
      if (this.forfeited.has(seat) || seatOf(universe, seat).isDead) return;
      takeAnswer(universe, seat, await bot.move(this.#table, seat));
    });
  }

  /** Call just before each step. */
  noteStep() {
    const { universe, history } = this.#table;
    if (this.#players.some(({ bot }) => bot)) {
      history.push(this.#players.map((_, seat) => inner.next_heading_of(universe, seat)));
    }
  }

  end() {
    return this.#each(async (bot, seat) => bot.end?.(this.#table, seat));
  }

  /**
   * One at a time, so that no bot's thinking comes out of another's time.
   * @param {(bot: import("./players/players.js").Bot, seat: number) => Promise<void>} call
   */
  async #each(call) {
    for (const [seat, { name, bot }] of this.#players.entries()) {
      try {
        if (bot) await call(bot, seat);
      } catch (error) {
        const fault = { seat, step: this.#table.universe.steps(), message: `${name} ${messageOf(error)}` };
        this.faults.push(fault);
        this.forfeited.add(seat);
        this.#progress.say(`Seed ${this.#table.universe.seed()}, step ${fault.step}, forfeit: ${fault.message}`);
      }
    }
  }
}
