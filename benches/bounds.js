// The worst that legal rules can ask of the shipped wasm: a sweep over large boards, many foods and many twists.
// With `--all` it prints every game, to find out where the time goes.

import { forgedReplay } from "./forged.js";
import { cpuMs, engine, row } from "./report.js";

/**
 * @typedef {import("../www/game/engine/wasm.js").UniverseOptions} Options
 * @typedef {{ name: string, options: Options }} Setting
 * @typedef {{ ms: number, where: string }} Timing
 */

const { Universe } = engine;
const SIDE = 256;
const PILOTS = ["greedy", "champion", "novice", "rival", "master"];
/** Each game is played this many times. */
const RUNS = 3;

const TWIST_SETS = [
  "",
  ...Universe.twists().map(({ name }) => name),
  "statues peace",
  "statues crates",
  "mirror walls mice",
  "flip walls portals statues wings mice poison crates mines shields arrows beads peace",
  "flip walls portals statues wings mice poison keys mines shields arrows beads peace",
  "flip walls statues wings mice poison keys mines shields mirror peace",
];

/** @param {(x: number, y: number) => boolean} isStone */
function maze(isStone) {
  const places = Array.from({ length: SIDE }, (_, place) => place);
  return places.map((y) => places.map((x) => (isStone(x, y) ? "#" : ".")).join("")).join("\n");
}

/** In the mazes few cells or none suit a thing, so each search for a place goes through them all. */
const LARGE_BOARDS = {
  "256×256": { width: SIDE, height: SIDE },
  "256×256 with long snakes": { width: SIDE, height: SIDE, start_length: 4000 },
  "256×256 with pillars": { level: maze((x, y) => x % 3 === 1 && y % 3 === 1) },
  "256×256 with lanes": { level: maze((x, y) => y % 3 === 2 && (x + y * 7) % 32 > 1) },
};
const SEATS = /** @type {const} */ ({
  alone: {},
  "a duel of two": { snakes: 2 },
  "a duel of eight": { snakes: 8 },
  "an arena of eight": { snakes: 8, contest: "arena" },
});

/** Every mix of these boards with the seats and the twists. @param {Record<string, Options>} boards @param {boolean} isFull */
function* settings(boards, isFull) {
  for (const [board, size] of Object.entries(boards)) {
    for (const [seats, contest] of Object.entries(SEATS)) {
      for (const names of TWIST_SETS) {
        const options = { ...size, ...contest, ...(isFull && { foods: 64 }), twists: names.match(/\w+/g) ?? [] };
        yield { name: [board, seats, isFull && "64 foods", names].filter(Boolean).join(", "), options };
      }
    }
  }
}

/** The time of the deal, and then of each step with its pilots' thinking. @param {Options} options @param {string} pilot @param {number} steps */
function play(options, pilot, steps) {
  /** @type {InstanceType<typeof Universe>[]} */
  const dealt = [];
  const times = [cpuMs(() => dealt.push(new Universe({ ...options, seed: 1 })))];
  const [game] = dealt;
  times.push(cpuMs(() => game.players().map((_, seat) => game.set_pilot_of(seat, pilot))));
  while (!game.is_over() && game.steps() < steps) times.push(cpuMs(() => game.tick()));
  game.free();
  return times;
}

/** @param {Timing[]} timings */
const slowest = (timings) => timings.reduce((worst, one) => (one.ms > worst.ms ? one : worst));

/** The slowest deal and the slowest step. The pilots take the games in turn. @param {Setting[]} games @param {number} steps */
function sweep(games, steps) {
  const timings = games.map(({ name, options }, nth) => {
    const pilot = PILOTS[nth % PILOTS.length];
    // A game does the same work each time, so a step's quickest run is the one that was least disturbed.
    const runs = Array.from({ length: RUNS }, () => play(options, pilot, steps));
    const [dealMs, ...stepMs] = runs[0].map((_, step) => Math.min(...runs.map((run) => run[step])));
    const step = { ms: Math.max(...stepMs), where: `${name}, ${pilot}` };
    if (process.argv.includes("--all")) console.error(dealMs.toFixed(0), step.ms.toFixed(1), step.where);
    return { deal: { ms: dealMs, where: name }, step };
  });
  return { deal: slowest(timings.map(({ deal }) => deal)), step: slowest(timings.map(({ step }) => step)) };
}

/** @param {string} what @param {Timing} timing */
const report = (what, { ms, where }) => row(what, `${ms.toFixed(ms < 100 ? 1 : 0)} ms: ${where}`);

const plain = sweep([{ name: "the default board, alone", options: {} }], 300);
report("a baseline's slowest step", plain.step);
report("its deal", plain.deal);

const usual = [...settings({ "the default board": {} }, false)];
report(`the slowest step of ${usual.length} games on default boards`, sweep(usual, 300).step);

const middling = [...settings({ "32×32": { width: 32, height: 32 }, "64×64": { width: 64, height: 64 } }, true)];
report(`the slowest step of ${middling.length} games on middling boards`, sweep(middling, 60).step);

const large = [...settings({ "256×256": LARGE_BOARDS["256×256"] }, false), ...settings(LARGE_BOARDS, true)];
const { deal, step } = sweep(large, 25);
report(`the slowest step of ${large.length} games on the largest boards`, step);
report("the slowest deal of those", deal);

/** Few enough that the limit on work is met in play, and not seen from the header. */
const FORGED_STEPS = 4_000_000;
const forgedTwists = ["wings mice peace", ...TWIST_SETS.filter((names) => names.endsWith(" peace"))];
const checks = Object.entries({ "the default board": {}, ...LARGE_BOARDS }).flatMap(([board, size]) =>
  forgedTwists.map((names) => {
    const replay = forgedReplay({ ...size, edges: "wrap", foods: 64, twists: names.split(" ") }, FORGED_STEPS);
    const check = () => {
      try {
        Universe.from_replay(replay).free();
      } catch (error) {
        if (/** @type {{ code?: string }} */ (error).code !== "replay_too_costly") throw error;
      }
    };
    return { ms: cpuMs(check), where: `${board}, ${names}` };
  }),
);
const plainReplay = forgedReplay({ edges: "wrap", twists: ["peace"] }, FORGED_STEPS);
row(
  "a baseline check of as many steps, under peace alone",
  `${cpuMs(() => Universe.from_replay(plainReplay).free()).toFixed(0)} ms`,
);
report(`the longest check of ${checks.length} forged replays`, slowest(checks));
