// What rooms cost the server, beside two baselines. It needs Linux and two cores, and prints the rows of a table.
//
//   node benches/server.js [cost | crowd | scale | computers | relay | full | failover | tables]
//   node benches/server.js churn [minutes] [most minutes to wait afterwards]
//
// SNAKE_SERVER names another binary, and SNAKE_SECONDS is how long each run is measured, up to 90.

import { ask, fail } from "../scripts/lib/run.js";
import { ensureServices, testHosting } from "../scripts/lib/services.js";
import { buildCrate, buildServer, SERVER } from "../scripts/lib/setup.js";
import { quantile, row } from "./report.js";
import { COLYSEUS_PACKAGES, installColyseus, measureBare, measureColyseus } from "./server/baselines.js";
import { churn } from "./server/churn.js";
import { listRefusals, SECONDS } from "./server/generator.js";
import { play, playInFull } from "./server/ours.js";

const ROOMS = 100;
const CROWD = 500;
const RUNS = 3;
/** A longer run would reach the end of the first arena, and measure the pause after it. */
const MOST_SECONDS = 90;

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");
/** @param {number} cost */
const perSecond = (cost) => `${whole(cost)} ms a second`;
/** @param {number[]} values */
const median = (values) => quantile(values, 0.5);
/** @param {number[]} costs */
const medianAndRange = (costs) =>
  `${perSecond(median(costs))} (${whole(Math.min(...costs))} to ${whole(Math.max(...costs))})`;
/** Rounded down, so that a near miss never reads as a hit. @param {number} late @param {number} all */
const shareOnTime = (late, all) => `${Math.floor((10_000 * (all - late)) / all) / 100}% of ${whole(all)}`;
/** @param {Awaited<ReturnType<typeof play>>} result */
const stepsOnTime = ({ counted }) => shareOnTime(counted("snake_late_steps_total"), counted("snake_steps_total"));

async function cost() {
  installColyseus();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const ours = await playInFull({ rooms: ROOMS });
    const bare = await measureBare(ROOMS, ours.perSecond);
    runs.push({ ours, bare, colyseus: await measureColyseus(ROOMS, ours.perSecond) });
  }
  const ours = runs.map((run) => run.ours.cost);
  const bare = runs.map((run) => run.bare.cost);
  const colyseus = runs.map((run) => run.colyseus.cost);
  const difference = Math.max(...runs.flatMap((run) => [run.bare.difference, run.colyseus.difference]));
  const { sent, received } = runs[0].ours.perSecond;
  row(`processor time for ${ROOMS} rooms of eight`, medianAndRange(ours));
  row("a bare tokio broadcast of the same traffic", medianAndRange(bare));
  row(`Colyseus ${COLYSEUS_PACKAGES["@colyseus/core"]} relaying it`, medianAndRange(colyseus));
  row("ours against the bare broadcast", `${(median(ours) / median(bare)).toFixed(2)}×`);
  row("ours against Colyseus", `${(median(ours) / median(colyseus)).toFixed(2)}×`);
  row("traffic in, each second", `${whole(sent.messages)} messages, ${whole(sent.bytes)} bytes`);
  row("traffic out, each second", `${whole(received.messages)} messages, ${whole(received.bytes)} bytes`);
  row("most that a baseline's traffic differed", `${(100 * difference).toFixed(1)}%`);
}

async function crowd() {
  const result = await play({ rooms: CROWD });
  const { counted } = result;
  row(`rooms of eight that played on one core, of ${CROWD}`, whole(result.roomsPlaying));
  row("people who did not play; refusals", `${whole(result.absent)}; ${listRefusals(result.refusals)}`);
  row("steps within 10 ms of their time", stepsOnTime(result));
  row("turns in time for their step", shareOnTime(counted("snake_late_turns_total"), counted("snake_turns_total")));
  // A generator that cannot keep up sends fewer, and so flatters the server.
  const turns = result.perSecond.kinds.turns.messages / result.peoplePlaying;
  row("turns a second from each player", turns.toFixed(1));
  row("peak memory", `${whole(result.peakMb)} MB`);
  row("processor time: the server, the generator", `${perSecond(result.cost)}, ${perSecond(result.generatorCost)}`);
}

async function scale() {
  const few = await playInFull({ rooms: CROWD / 10 });
  const many = await playInFull({ rooms: CROWD });
  row(`processor time for ${CROWD / 10} rooms, and ${CROWD}`, `${perSecond(few.cost)}, ${perSecond(many.cost)}`);
  row("ten times the rooms", `${(many.cost / few.cost).toFixed(1)} times the cost`);
  row(
    "and their players' messages",
    `${(many.perSecond.sent.messages / few.perSecond.sent.messages).toFixed(1)} times`,
  );
}

async function computers() {
  /** @param {string} name */
  const seven = (name) => ["--computers", Array(7).fill(name).join()];
  const largest = ["--width", 64, "--height", 64];
  const loads = {
    "eight people": { rooms: 50 },
    "two people": { rooms: 50, people: 2 },
    "one person and 7 novices": { rooms: 50, people: 1, args: seven("novice") },
    "one person and 7 rivals": { rooms: 50, people: 1, args: seven("rival") },
    "one person and 1 master": { rooms: 15, people: 1, args: ["--computers", "master"] },
    "one person and 7 masters": { rooms: 15, people: 1, args: seven("master") },
    "one person and 7 masters on 64×64": { rooms: 10, people: 1, args: [...seven("master"), ...largest] },
    "up to 32 people in quick play's meadow": { rooms: 40, args: ["--quick"] },
    // Quick play would put these people together, so they make rooms with its rules.
    "one person and the meadow's 31 computers": { rooms: 50, people: 1, args: ["--meadow"] },
  };
  for (const [what, load] of Object.entries(loads)) {
    const { cost, roomsPlaying } = await playInFull(load);
    row(`a room of ${what}, among ${roomsPlaying}`, `${(cost / roomsPlaying).toFixed(2)} ms a second`);
  }
}

async function relay() {
  const direct = await playInFull({ rooms: ROOMS });
  const relayed = await playInFull({ rooms: ROOMS, isRelayed: true });
  row(`${ROOMS} rooms of eight on one node`, perSecond(direct.cost));
  row(
    "on two nodes together, with every guest arriving at the other",
    `${perSecond(relayed.cost)}, ${(relayed.cost / direct.cost).toFixed(1)}×`,
  );
  row("steps within 10 ms of their time there", stepsOnTime(relayed));
}

/** More is asked of the server than it can give. */
async function full() {
  const crowded = await play({ rooms: 2 * CROWD });
  row(
    `${2 * CROWD} rooms of eight are asked for: those that play; refusals`,
    `${crowded.roomsPlaying}; ${listRefusals(crowded.refusals)}`,
  );
  row("their steps within 10 ms of their time", stepsOnTime(crowded));
  const masters = await play({ rooms: 60, people: 1, args: ["--computers", "master"] });
  row("60 games against a master are asked for: those that play", whole(masters.roomsPlaying));
  row("their steps within 10 ms of their time", stepsOnTime(masters));
}

/** The tests of a killed and a frozen node print how long their players waited. */
function failover() {
  ensureServices();
  const report = ask(
    ...testHosting(["--nocapture", "cluster::the_rooms_of_a_node", "cluster::a_node_that_was_frozen"]),
  );
  const waits = [...(report ?? "").matchAll(/Back (\S+ s) after (.+)/g)];
  if (waits.length !== 2) fail("The tests of failover have failed. Run: npm test -- hosting");
  for (const [, wait, what] of waits) row(`all players back on another node after ${what}`, wait);
}

/** A table and a histogram among a thousand runs, and among a million. */
function tables() {
  ensureServices();
  process.env.SNAKE_SERVER ??= SERVER;
  const rows = ask(...testHosting(["--nocapture", "--ignored", "million"]))?.match(/\| a .*/g);
  if (rows?.length !== 4) fail("The benchmark of tables has failed. Run: npm test -- hosting");
  console.log(rows?.join("\n"));
}

const USUAL_PARTS = { cost, crowd, scale, computers, relay, full, failover, tables };
const [name, ...rest] = process.argv.slice(2);
const minutes = rest.map(Number);
const parts = Object.entries({ ...USUAL_PARTS, churn: () => churn(...minutes) }).filter(([own]) =>
  name ? own === name : own in USUAL_PARTS,
);
if (parts.length === 0) fail(`The parts are ${Object.keys(USUAL_PARTS).join(", ")} and churn.`);
if (!minutes.every((value) => value >= 0 && value <= 60)) fail("Minutes go from 0 to 60.");
if (!(SECONDS >= 1 && SECONDS <= MOST_SECONDS)) fail(`SNAKE_SECONDS goes from 1 to ${MOST_SECONDS}.`);

buildCrate("snake-load");
if (!process.env.SNAKE_SERVER) buildServer();
for (const [, part] of parts) await part();
