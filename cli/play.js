// Plays one game to its end, with a player in each seat.

import { randomUUID } from "node:crypto";
import { takeAnswer } from "../www/game/engine/board.js";
import { attempt } from "../www/game/engine/errors.js";
import { Game } from "../www/game/engine/game.js";
import { messageOf } from "./input-error.js";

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
  const game = Game.deal({ ...settings.options, seed });
  const { contest, width, height } = game.rules;
  const bots = new BotSeats(players, { game, settings, id: randomUUID(), history: [] }, progress);
  const mostHungrySteps = contest ? Number.POSITIVE_INFINITY : HUNGRY_TOURS * width * height;
  let eaten = 0;
  let fedAt = 0;

  await bots.start();
  while (!game.position.isOver && game.position.steps < Math.min(settings.maxSteps, fedAt + mostHungrySteps)) {
    await bots.move();
    bots.noteStep();
    game.tick();
    if (game.position.eaten > eaten) fedAt = game.position.steps;
    eaten = game.position.eaten;
    progress.noteStep(game.position.steps);
  }
  await bots.end();

  const { steps, seats, outcome, isOver } = game.position;
  // A game of several that is stopped goes to whoever leads it.
  const hasLeaders = contest ? outcome.verdict !== "lost" : outcome.verdict === "won";
  const played = {
    seed,
    steps,
    scores: seats.map(({ score }) => score),
    leaders: [...seats.keys()].filter((seat) => hasLeaders && outcome.places[seat] === 1),
    isStopped: !isOver,
    faults: bots.faults,
    replay: contest && attempt(() => game.replay()),
  };
  game.free();
  return played;
}

/** Seats one game's players, and talks to those that are bots. */
class BotSeats {
  /** @type {Fault[]} */
  faults = [];
  #players;
  #table;
  #progress;

  /** @param {Player[]} players @param {Table} table @param {import("./progress.js").Progress} progress */
  constructor(players, table, progress) {
    this.#players = players;
    this.#table = table;
    this.#progress = progress;
    for (const [seat, { name, bot }] of players.entries()) {
      if (bot) table.game.seatBot(seat, bot.label);
      else table.game.seatPilot(seat, name);
    }
  }

  start() {
    return this.#each((bot, seat) => bot.start(this.#table, seat));
  }

  move() {
    const { game } = this.#table;
    const { seats } = game.position;
    return this.#each(async (bot, seat) => {
      if (!seats[seat].exit) takeAnswer(game, seat, await bot.move(this.#table, seat));
    });
  }

  /** Call just before each step. */
  noteStep() {
    const { game, history } = this.#table;
    if (this.#players.some(({ bot }) => bot)) {
      history.push({ headings: game.position.seats.map(({ nextHeading }) => nextHeading) });
    }
  }

  end() {
    return this.#each(async (bot, seat) => bot.end?.(this.#table, seat));
  }

  /**
   * One at a time, so that no bot's thinking comes out of another's time. Those that fail forfeit together.
   * @param {(bot: import("./players/players.js").Bot, seat: number) => Promise<void>} call
   */
  async #each(call) {
    const { game, history } = this.#table;
    const { seed, steps: step } = game.position;
    const forfeits = [];
    for (const [seat, { name, bot }] of this.#players.entries()) {
      try {
        if (bot) await call(bot, seat);
      } catch (error) {
        const message = `${name} ${messageOf(error)}`;
        this.faults.push({ seat, step, message });
        forfeits.push(seat);
        this.#progress.say(`Seed ${seed}, step ${step}, forfeit: ${message}`);
      }
    }
    if (!forfeits.length) return;
    game.forfeit(forfeits);
    history.push({ forfeits });
  }
}
