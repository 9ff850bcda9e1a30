// Plays one game to its end, with a player in each seat.

import { randomUUID } from "node:crypto";
import { takeAnswer } from "../www/game/engine/board.js";
import { attempt } from "../www/game/engine/errors.js";
import { Game } from "../www/game/engine/game.js";
import { messageOf } from "./input-error.js";

/**
 * @typedef {import("./players/players.js").Player} Player
 * @typedef {import("./players/players.js").Table} Table
 * @typedef {{ seed: number, step: number, message: string }} Fault Why a bot forfeited.
 * @typedef {Awaited<ReturnType<typeof play>>} Played
 */

/** A lone snake is going in circles once it has not eaten in the time of this many tours of the board. */
const HUNGRY_TOURS = 4;

/**
 * @param {Player[]} players By seat.
 * @param {import("./arguments.js").Settings} settings
 * @param {number} seed
 * @param {import("./progress.js").Progress} progress
 */
export async function play(players, settings, seed, progress) {
  const game = Game.deal({ ...settings.options, seed });
  const { contest, width, height } = game.rules;
  /** @type {Table} */
  const table = { game, settings, id: randomUUID(), history: [] };
  /** By seat. @type {Fault[][]} */
  const faults = players.map(() => []);
  const hasBots = players.some(({ bot }) => bot);
  const mostHungrySteps = contest ? Number.POSITIVE_INFINITY : HUNGRY_TOURS * width * height;
  let eaten = 0;
  let fedAt = 0;

  /**
   * One at a time, so that no bot's thinking comes out of another's time. Those that fail forfeit together.
   * @param {(bot: import("./players/players.js").Bot, seat: number) => unknown} call
   */
  async function withEachBot(call) {
    const step = game.position.steps;
    const forfeits = [];
    for (const [seat, { name, bot }] of players.entries()) {
      try {
        if (bot) await call(bot, seat);
      } catch (error) {
        const message = `${name} ${messageOf(error)}`;
        faults[seat].push({ seed, step, message });
        forfeits.push(seat);
        progress.say(`Seed ${seed}, step ${step}, forfeit: ${message}`);
      }
    }
    if (!forfeits.length) return;
    game.forfeit(forfeits);
    table.history.push({ forfeits });
  }

  for (const [seat, { name, bot }] of players.entries()) {
    if (bot) game.seatBot(seat, bot.label);
    else game.seatPilot(seat, name);
  }
  await withEachBot((bot, seat) => bot.start(table, seat));
  while (!game.position.isOver && game.position.steps < Math.min(settings.maxSteps, fedAt + mostHungrySteps)) {
    const { seats } = game.position;
    await withEachBot(async (bot, seat) => {
      if (!seats[seat].exit) takeAnswer(game, seat, await bot.move(table, seat));
    });
    if (hasBots) {
      const headings = game.position.seats.map(({ nextHeading }) => nextHeading);
      table.history.push({ headings, dashes: headings.map((_, seat) => game.willDash(seat)) });
    }
    game.tick();
    if (game.position.eaten > eaten) fedAt = game.position.steps;
    eaten = game.position.eaten;
    progress.noteStep(game.position.steps);
  }
  await withEachBot((bot, seat) => bot.end?.(table, seat));

  const { steps, seats, outcome, isOver } = game.position;
  // A game of several that is stopped goes to whoever leads it.
  const hasLeaders = contest ? outcome.verdict !== "lost" : outcome.verdict === "won";
  /** The seat that won, or those that drew. */
  const leaders = [...seats.keys()].filter((seat) => hasLeaders && outcome.places[seat] === 1);
  // A game that has outgrown the format has none.
  const replay = contest && attempt(() => game.replay());
  game.free();
  return { seed, steps, scores: seats.map(({ score }) => score), leaders, isStopped: !isOver, faults, replay };
}
