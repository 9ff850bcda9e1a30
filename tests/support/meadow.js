// Games in the meadow, played in the test's own process.

import { Universe } from "./checkout-engine.js";

/** A person among the characters, who presses the keys that a hunter would, until `isThere` or the end. */
export function playedMeadow(options, isThere = () => false) {
  const [guide, game] = [0, 1].map(() => new Universe({ contest: "meadow", ...options }));
  for (const [seat, character] of game.rules().characters.entries()) {
    guide.set_pilot_of(seat, seat ? character : "hunter");
    if (seat) game.set_pilot_of(seat, character);
  }
  while (!game.is_over() && !isThere(game)) {
    const [way, head] = [guide.next_heading(), guide.head()];
    guide.tick();
    const [{ dashing, body }] = guide.snakes();
    game.set_direction(way);
    // A dash that kills on its second cell shows only in where the head has got to.
    game.set_dash_of(0, dashing || (!body.length && guide.head() !== head));
    game.tick();
  }
  return game;
}

export const meadowAt = (steps, options = { seed: 1 }) => playedMeadow(options, (game) => game.steps() === steps);
