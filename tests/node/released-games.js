// Games as the pins in tests/data/released/ record them.

import { createHash } from "node:crypto";
import { load } from "snake-universe/engine";
import { optionsOf, wordsOf } from "../../www/game/element/attributes.js";

const { Universe } = await load();

const MOST_STEPS = 400;

const digestOf = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

/** Where a game stands, in the fields that were released. */
export function standingOf(game) {
  const snakes = game.snakes();
  return {
    steps: game.steps(),
    scores: snakes.map(({ score }) => score),
    winner: game.winner() ?? null,
    board: digestOf([game.text(), snakes.map(({ body }) => [...body])]),
  };
}

/** A course's duel, with `challenger` in the person's seat. */
export function duelOn(attributes, challenger) {
  const game = new Universe(optionsOf((name) => attributes[name]));
  game.set_pilot_of(0, challenger);
  game.set_pilot_of(1, wordsOf(attributes.players)[1]);
  while (!game.is_over() && game.steps() < MOST_STEPS) game.tick();
  const standing = standingOf(game);
  game.free();
  return standing;
}
