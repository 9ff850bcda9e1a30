// The meadow in the shipped wasm.

import { cpuMs, engine, quantile, row } from "./report.js";

const { Universe } = engine;
const GAMES = 5;

/** A whole game of computer snakes. @param {import("../www/game/engine/wasm.js").UniverseOptions} options */
function play(options) {
  const game = new Universe({ contest: "meadow", ...options });
  for (const [seat, character] of game.rules().characters?.entries() ?? []) game.set_pilot_of(seat, character);
  const times = [];
  while (!game.is_over()) times.push(cpuMs(() => game.tick()));
  const replay = game.replay();
  game.free();
  return { times, replay };
}

/** @param {import("../www/game/engine/wasm.js").UniverseOptions} options */
const playEach = (options) => Array.from({ length: GAMES }, (_, seed) => play({ ...options, seed }));

for (const [name, options] of Object.entries({
  "2 computer snakes, as a baseline": { snakes: 2 },
  "48 computer snakes": { snakes: 48 },
  "48, and all six twists": { snakes: 48, twists: ["wings", "mice", "poison", "shields", "dark", "hunger"] },
  "48, on 256×256": { snakes: 48, width: 256, height: 256 },
})) {
  const times = playEach(options).flatMap((game) => game.times);
  row(
    `a step with ${name}: median, 99%`,
    [0.5, 0.99].map((share) => `${quantile(times, share).toFixed(2)} ms`).join(", "),
  );
}

const games = playEach({});
const plays = games.map(({ times }) => times.reduce((sum, ms) => sum + ms));
const checks = games.map(({ replay }) => cpuMs(() => Universe.watch(replay).free()));
row("opening the replay of a whole game of 32", `${quantile(checks, 0.5).toFixed(0)} ms`);
row("a baseline that plays that game", `${quantile(plays, 0.5).toFixed(0)} ms`);
