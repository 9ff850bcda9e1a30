// Runs one bot's module. It plays each game along on a universe of its own, since a bot's copies need one at hand.

import { basename } from "node:path";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import { parentPort } from "node:worker_threads";
import { openBoard } from "../../www/game/engine/board.js";
import { seatsIn } from "../../www/game/engine/seats.js";
import { isHeading } from "../../www/game/engine/state.js";
import { inner, load } from "../../www/game/engine/wasm.js";
import { badAnswer } from "./bad-answer.js";

/**
 * @typedef {{ options: import("../arguments.js").UniverseOptions, seat: number }} Deal
 * @typedef {{ module: string } | { deal: Deal } | { steps: number[][] }} Request To load the bot; to begin a game; to
 *   play these steps and then answer.
 * @typedef {{ answer?: import("../../www/game/engine/board.js").Answer, fault?: string, printed?: Uint8Array }} Reply
 */

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
const { Universe } = await load();
let moduleUrl = "";
/** @type {import("../../www/game/engine/board.js").Steer} */
let steer;
/** @type {{ universe: import("../../www/game/engine/wasm.js").Universe, seat: number, edges: "wall" | "wrap" }} */
let game;

// A worker's own streams lose what is printed just before it hangs or ends, which is what its author most wants to see.
const output = new Writable({
  write(printed, _, done) {
    port.postMessage({ printed: Uint8Array.from(printed) });
    done();
  },
});
for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: output });

/** @param {string} url @returns {Promise<Reply>} */
async function loadModule(url) {
  moduleUrl = url;
  steer = (await import(url)).default;
  return typeof steer === "function" ? {} : { fault: "has no function as its default export" };
}

/** @param {Deal} deal @returns {Reply} */
function begin({ options, seat }) {
  game?.universe.free();
  const universe = new Universe(options);
  for (const each of seatsIn(universe)) inner.seat_bot(universe, each, "");
  game = { universe, seat, edges: universe.rules().edges };
  return {};
}

/** @param {number[][]} steps @returns {Promise<Reply>} */
async function move(steps) {
  const { universe, seat, edges } = game;
  for (const directions of steps) {
    for (const [mover, direction] of directions.entries()) universe.set_direction_of(mover, direction);
    universe.tick();
  }
  const { board, close } = openBoard(universe, seat, edges);
  try {
    const answer = (await steer(board)) ?? undefined;
    return answer === undefined || isHeading(answer) ? { answer } : { fault: badAnswer(answer) };
  } finally {
    close();
  }
}

/** What was thrown, and from which line of the bot's own file. @param {unknown} thrown */
function describe(thrown) {
  if (!(thrown instanceof Error)) return inspect(thrown, { breakLength: Number.POSITIVE_INFINITY });
  if (/Unexpected token 'export'|outside a module/.test(thrown.message)) return `${thrown}. Give it the ending .mjs`;
  const line = thrown.stack?.split(`${moduleUrl}:`)[1]?.match(/^\d+/);
  return line ? `${thrown} (${decodeURIComponent(basename(moduleUrl))}:${line})` : String(thrown);
}

/** @param {Request} request */
function serve(request) {
  if ("module" in request) return loadModule(request.module);
  return "deal" in request ? begin(request.deal) : move(request.steps);
}

port.on("message", async (request) => {
  try {
    port.postMessage(await serve(request));
  } catch (thrown) {
    port.postMessage({ fault: `threw ${describe(thrown)}` });
  }
});
