// A whole step in the shipped wasm, with `master` thinking.

import { cpuMs, engine, quantile, row } from "./report.js";

const { Universe } = engine;
const STEPS = 1800;
const RUNS = 3;

/**
 * The processor time of each step of one game, in ms.
 * @param {import("../www/game/engine/wasm.js").UniverseOptions} options @param {string[]} pilots
 */
function stepTimes(options, pilots) {
  const game = new Universe({ ...options, snakes: pilots.length });
  for (const [seat, pilot] of pilots.entries()) game.set_pilot_of(seat, pilot);
  const times = [];
  while (!game.is_over() && times.length < STEPS) {
    times.push(cpuMs(() => game.tick()));
  }
  game.free();
  return times;
}

/** @param {number} count */
const masters = (count) => Array(count).fill("master");

for (const [name, options, pilots] of /** @type {const} */ ([
  ["seven novices in an arena, as a baseline", { contest: "arena" }, Array(7).fill("novice")],
  ["seven masters in an arena", { contest: "arena" }, masters(7)],
  ["eight masters in an arena", { contest: "arena" }, masters(8)],
  ["eight masters in a duel", {}, masters(8)],
  ["novice against novice, as a baseline", {}, ["novice", "novice"]],
  ["master against rival", {}, ["master", "rival"]],
  ["master against rival, under `portals`", { twists: ["portals"] }, ["master", "rival"]],
  ["master against rival, under `crates`", { twists: ["crates"] }, ["master", "rival"]],
  ["master against rival, under `statues`", { twists: ["statues"] }, ["master", "rival"]],
  ["master against rival, under `mines`", { twists: ["mines"] }, ["master", "rival"]],
  ["four masters in an arena, under `crates`", { contest: "arena", twists: ["crates"] }, masters(4)],
  ["eight masters in an arena, under `mines`", { contest: "arena", twists: ["mines"] }, masters(8)],
])) {
  /** @type {number[]} */
  const times = [];
  for (let seed = 0; times.length < STEPS; seed++) {
    // A game does the same work each time, so a step's quickest run is the one that was least disturbed.
    const runs = Array.from({ length: RUNS }, () => stepTimes({ ...options, seed }, [...pilots]));
    times.push(...runs[0].map((_, step) => Math.min(...runs.map((run) => run[step]))));
  }
  const figures = [0.5, 0.999].map((share) => `${quantile(times, share).toFixed(2)} ms`);
  row(`a step with ${name}: median, 99.9%`, figures.join(", "));
}
