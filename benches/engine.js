// The shipped wasm, called from Node.

import { championReplay, cpuMs, engine, quantile, row, timed } from "./report.js";

const { Universe, Direction, Status } = engine;
const LAP = 256;
const TICKS = LAP * 4000;

/**
 * Runs a snake round a wrapping board: along a helix if it descends, so that a long one never meets itself.
 * @param {InstanceType<typeof Universe>} game @param {number} laps @param {boolean} descends
 */
function runLaps(game, laps, descends) {
  for (let lap = 0; lap < laps; lap++) {
    if (descends) game.set_direction(Direction.Down);
    game.tick();
    if (descends) game.set_direction(Direction.Right);
    for (let tick = 1; tick < LAP; tick++) game.tick();
  }
  if (game.status() !== Status.Running) throw new Error("The measured game ended");
}

/**
 * Nanoseconds a tick for each game. They run in turn, so that a change in the machine's speed falls on all alike.
 * @param {{ options: object, descends: boolean }[]} cases
 */
function tickCosts(cases) {
  const games = cases.map(({ options }) => new Universe({ mode: "torus", seed: 1, ...options }));
  const rounds = Array.from({ length: 31 }, () =>
    games.map((game, place) => cpuMs(() => runLaps(game, TICKS / LAP, cases[place].descends))),
  );
  for (const game of games) game.free();
  const medianMs = (/** @type {number} */ place) =>
    quantile(
      rounds.map((round) => round[place]),
      0.5,
    );
  return cases.map((_, place) => (medianMs(place) * 1e6) / TICKS);
}

/** The usual way to move a snake: every segment takes the place of the one before it. @param {number} length */
function shiftingCost(length) {
  const body = new Uint32Array(length);
  const ticks = Math.round(40_000_000 / length);
  const ms = timed(() => {
    for (let tick = 0; tick < ticks; tick++) {
      for (let segment = length - 1; segment > 0; segment--) body[segment] = body[segment - 1];
      body[0] = tick;
    }
  }, 3);
  return (ms * 1e6) / ticks;
}

/** Nanoseconds to cross into wasm and back. */
function callCost() {
  const game = new Universe({ seed: 1 });
  const ms = timed(() => {
    for (let call = 0; call < TICKS; call++) game.steps();
  });
  game.free();
  return (ms * 1e6) / TICKS;
}

const [short, long] = tickCosts([
  { options: { width: 20, height: 16, start_length: 4 }, descends: false },
  { options: { width: 256, height: 256, start_length: 32_000 }, descends: true },
]);
row("`tick()` from JavaScript", `${(1000 / short).toFixed(1)} million a second`);
row("a baseline call that only reads `steps()`", `${(1000 / callCost()).toFixed(0)} million a second`);
row("a tick at length 32,000 on 256×256, against length 4 on 20×16", `${(long / short).toFixed(2)}×`);
row("the same for a baseline that shifts every segment", `${Math.round(shiftingCost(32_000) / shiftingCost(4))}×`);

/** @param {number} steps @param {string[]} [twists] With any, it is a replay of version 2. */
function staircaseReplay(steps, twists = []) {
  const game = new Universe({ mode: "torus", width: 64, height: 64, seed: 1, twists });
  for (let step = 0; step < steps; step++) {
    game.set_direction(step % 16 < 8 ? Direction.Down : Direction.Right);
    game.tick();
  }
  if (game.status() !== Status.Running) throw new Error("The measured game ended");
  return game.replay();
}

/** @param {string} name @param {string[]} replays Of 40,000 and of 400,000 steps. */
function reportChecking(name, replays) {
  // In turn, so that a change in the machine's speed falls on both.
  const ratios = Array.from({ length: 21 }, () => {
    const [briefMs, tenfoldMs] = replays.map((replay) => timed(() => Universe.from_replay(replay).free(), 3));
    return tenfoldMs / briefMs;
  });
  const figure = `${quantile(ratios, 0.5).toFixed(1)}×, for ${(replays[1].length / replays[0].length).toFixed(1)}× the text`;
  row(`checking a replay of 400,000 steps against 40,000, ${name}`, figure);
}

const LENGTHS = [40_000, 400_000];
const [brief, tenfold] = LENGTHS.map((steps) => championReplay({ width: 64, height: 64 }, steps));
for (const [name, twists] of /** @type {[string, string[]][]} */ ([
  ["turning every 8 steps", []],
  ["the same in version 2, with wings and peace", ["wings", "peace"]],
])) {
  reportChecking(
    name,
    LENGTHS.map((steps) => staircaseReplay(steps, twists)),
  );
}
reportChecking("champion filling 64×64", [brief, tenfold]);

/** The time of a seek to each step from the one after it, in ms. @param {string} replay @param {number[]} steps */
function stepsBack(replay, steps) {
  const viewer = Universe.watch(replay);
  const times = steps.map((step) => {
    const runs = Array.from({ length: 5 }, () => {
      viewer.seek(step + 1);
      return timed(() => viewer.seek(step), 1);
    });
    return quantile(runs, 0.5);
  });
  viewer.free();
  return times;
}

/** Steps all over a game, at no even distance from the copies that seeking keeps. @param {number} last */
const scatteredSteps = (last) => Array.from({ length: 100 }, (_, nth) => Math.floor(last * (nth / 100) ** 0.9));

/** @param {string} what @param {number[]} times */
function reportSeeks(what, times) {
  const figures = [0.5, 1].map((share) => `${quantile(times, share).toFixed(1)} ms`);
  row(`${what}: median, slowest`, figures.join(", "));
}

const longGame = championReplay({ width: 100, height: 100 }, 600_000);
reportSeeks("a step back in a game of 600,000 steps", stepsBack(longGame, scatteredSteps(600_000)));

row(
  "a baseline that plays that game from its start",
  `${timed(() => Universe.from_replay(longGame).free(), 3).toFixed(0)} ms`,
);

const MOST_STEPS = 10_000_000;
for (const [name, options, descends] of /** @type {const} */ ([
  ["length 2 on 20×20", {}, false],
  ["length 32,000 on 256×256", { width: 256, height: 256, start_length: 32_000 }, true],
])) {
  const game = new Universe({ mode: "torus", seed: 1, ...options });
  runLaps(game, Math.floor(MOST_STEPS / LAP), descends);
  const replay = game.replay();
  reportSeeks(`a seek in 10 million steps, ${name}`, stepsBack(replay, scatteredSteps(MOST_STEPS)));
  const checkMs = timed(() => Universe.from_replay(replay).free(), 3);
  const watcher = Universe.watch(replay);
  const againMs = timed(() => Universe.from_replay(replay).free());
  row("opening that replay: at first, and while it is watched", `${checkMs.toFixed(0)} ms, ${againMs.toFixed(1)} ms`);
  watcher.free();
  game.free();
}

/** @param {string} pilot @param {object} options @param {number} games @param {number} mostSteps */
function slowestTicks(pilot, options, games, mostSteps) {
  /** @type {number[]} */
  const times = [];
  for (let seed = 0; seed < games; seed++) {
    const game = new Universe({ ...options, seed });
    for (let step = 0; step < mostSteps && game.status() === Status.Running; step++) {
      const start = performance.now();
      if (!step) game.set_pilot(pilot);
      game.tick();
      times.push(performance.now() - start);
    }
    game.free();
  }
  return [0.999, 1].map((share) => `${quantile(times, share).toFixed(pilot === "greedy" ? 3 : 1)} ms`).join(", ");
}

row("a baseline tick with `greedy`, classic: 99.9%, slowest", slowestTicks("greedy", {}, 200, Infinity));
for (const [name, options, games, mostSteps] of /** @type {const} */ ([
  ["classic", {}, 20, Infinity],
  ["terminal", { mode: "terminal" }, 20, Infinity],
  ["30×30", { width: 30, height: 30 }, 5, Infinity],
  ["64×64", { width: 64, height: 64 }, 1, Infinity],
  ["256×256 from length 20,000, first 300,000 steps", { width: 256, height: 256, start_length: 20_000 }, 1, 300_000],
])) {
  const figures = slowestTicks("champion", options, games, mostSteps);
  row(`a \`champion\` tick in wasm, ${name}: 99.9%, slowest`, figures);
}
