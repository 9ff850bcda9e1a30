// Plays a level or a daily course as a person could: by turns alone, with no help.

import { load } from "snake-universe/engine";
import { optionsOf, wordsOf } from "../../www/game/element/attributes.js";

const { Universe, Cell, Status } = await load();

const MOST_STEPS = 3000;
const ROUNDS_TO_WIN = 3;

export const GUIDES = ["rival", "master", "greedy", "champion"];

const isDizzy = (game) => game.things().some(({ kind, cell }) => kind === Cell.Head && cell === game.body()[0]);

/** A second game, in which `guide` has the snake, shows each turn. */
export function playRound(attributes, guide, round = 0) {
  const options = optionsOf((name) => attributes[name]);
  const [shown, game] = [0, 1].map(() => new Universe({ ...options, seed: options.seed + round }));
  const rival = wordsOf(attributes.players)[1];
  shown.set_pilot(guide);
  for (const each of rival ? [shown, game] : []) each.set_pilot_of(1, rival);
  while (!game.is_over() && game.steps() < MOST_STEPS) {
    const way = shown.next_heading();
    shown.tick();
    game.set_direction(isDizzy(game) ? (way + 2) % 4 : way);
    game.tick();
  }
  const isWon = game.status() === Status.Won && game.helps().length === 0;
  const result = { isWon, isDrawn: !!rival && game.winner() === undefined, steps: game.steps(), eaten: game.eaten() };
  for (const each of [shown, game]) each.free();
  return result;
}

/** @returns The steps of all of its rounds, if it was won. */
export function stepsToClear(attributes, guide) {
  const needed = attributes.players ? ROUNDS_TO_WIN : 1;
  const tally = { won: 0, lost: 0, steps: 0 };
  for (let round = 0; tally.won < needed && tally.lost < needed; round++) {
    const { isWon, isDrawn, steps } = playRound(attributes, guide, round);
    tally.steps += steps;
    if (!isDrawn) tally[isWon ? "won" : "lost"]++;
  }
  return tally.won === needed ? tally.steps : undefined;
}
