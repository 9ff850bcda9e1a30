// What the benchmarks share.

/** @param {string} what @param {string} figure */
export const row = (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @param {number[]} values @param {number} share From 0 to 1. */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The median of several runs, in ms. @param {() => void} work */
export function timed(work, runs = 9) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

/** Processor time, which leaves out the waits for a core on a busy machine. @param {() => void} work */
export function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** @type {import("../www/game/engine/wasm.js").Engine} */
export const engine = await (await import(String(new URL("../dist/npm/engine.js", import.meta.url)))).load();

/** @param {import("../www/game/engine/wasm.js").UniverseOptions} options @param {number} steps */
export function championReplay(options, steps) {
  const game = new engine.Universe({ seed: 1, ...options });
  game.set_pilot("champion");
  while (game.steps() < steps && game.status() === engine.Status.Running) game.tick();
  if (game.steps() < steps) throw new Error(`The game ended after ${game.steps()} of ${steps} steps`);
  const replay = game.replay();
  game.free();
  return replay;
}
