// Runs one bot's module. It plays each game along on a copy of its own, since a bot's copies need one at hand.

import { basename } from "node:path";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import { parentPort } from "node:worker_threads";
import { openBoard } from "../../www/game/engine/board.js";
import { Game } from "../../www/game/engine/game.js";
import { isHeading } from "../../www/game/engine/state.js";
import { load } from "../../www/game/engine/wasm.js";
import { badAnswer } from "./bad-answer.js";

/**
 * @typedef {{ options: import("../arguments.js").UniverseOptions, seat: number }} Deal
 * @typedef {{ headings: number[], dashes: boolean[] } | { forfeits: number[] }} Change A step, or the seats that forfeited before one.
 * @typedef {{ module: string } | { deal: Deal } | { changes: Change[] }} Request To load the bot; to begin a game; to
 *   catch up with it and then answer.
 * @typedef {{ answer?: import("../../www/game/engine/board.js").Answer, fault?: string, printed?: Uint8Array }} Reply
 */

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
await load();
let moduleUrl = "";
/** @type {import("../../www/game/engine/board.js").Steer} */
let steer;
/** @type {Game} */
let game;
let ownSeat = 0;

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
  game?.free();
  game = Game.deal(options);
  ownSeat = seat;
  for (let each = 0; each < game.rules.snakes; each++) game.seatBot(each, "");
  return {};
}

/** @param {Change} change */
function follow(change) {
  if ("forfeits" in change) return game.forfeit(change.forfeits);
  for (const [seat, heading] of change.headings.entries()) {
    game.turn(seat, heading);
    game.dash(seat, change.dashes[seat]);
  }
  game.tick();
}

/** @param {Change[]} changes @returns {Promise<Reply>} */
async function move(changes) {
  changes.forEach(follow);
  const { board, close } = openBoard(game, ownSeat);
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
  return "deal" in request ? begin(request.deal) : move(request.changes);
}

port.on("message", async (request) => {
  try {
    port.postMessage(await serve(request));
  } catch (thrown) {
    port.postMessage({ fault: `threw ${describe(thrown)}` });
  }
});
