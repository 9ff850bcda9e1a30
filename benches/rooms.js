// Rooms in Chromium, against the real server and through a delaying proxy. It prints a table of docs/netcode.md.
// With `arena`, `meadow` or `joining` it runs only that part.

import { chromium } from "@playwright/test";
import { ensureChromium, QUIET } from "../scripts/lib/browsers.js";
import { DelayingProxy } from "../scripts/lib/delaying-proxy.js";
import { startGameServer } from "../scripts/lib/game-server.js";
import { buildCrate, built } from "../scripts/lib/setup.js";
import { until } from "./browser/page.js";
import { framesToShowKey, playAndNote, timeToJoin } from "./browser/room-player.js";
import { engine, quantile, row } from "./report.js";
import { start } from "./server/processes.js";

/**
 * @typedef {import("../scripts/lib/delaying-proxy.js").Line} Line
 * @typedef {import("./browser/room-player.js").Notes} Notes
 */

/** @type {Record<string, Line>} */
const LINES = {
  "200 ± 20 ms": { delayMs: 200, jitterMs: 20 },
  "300 ± 50 ms, with stalls": { delayMs: 300, jitterMs: 50, stallEveryMs: 20_000 },
};
const ARENA = "room=new&contest=arena&speed=normal";
const STEP_MS = 135;
const MEADOW = { stepMs: 125, lastMinute: 960 };
/** What is drawn this soon after a late turn or dash, or before a crash, may be undone by it. */
const EXCUSED_STEPS = 8;

buildCrate("snake-load");
let server = await startGameServer();
const browser = await chromium.launch({ executablePath: await ensureChromium(), args: QUIET });

/** @param {Line} line @param {string} address */
async function arrive(line, address) {
  const proxy = await DelayingProxy.to(server.url, line);
  // The server's policy forbids the evaluation of text that `until` needs.
  const page = await browser.newPage({
    viewport: { width: 480, height: 520 },
    serviceWorkers: "block",
    bypassCSP: true,
  });
  await page.goto(proxy.url + address);
  return { page, proxy };
}

/** @param {{ page: import("@playwright/test").Page, proxy: DelayingProxy }} player */
async function leave({ page, proxy }) {
  await page.evaluate(() => document.querySelector("snake-game")?.removeAttribute("room"));
  await page.close();
  proxy.stop();
}

/** A game in which each player has a line of their own. @param {string} rules @param {Line[]} lines */
async function begin(rules, lines) {
  /** @type {{ page: import("@playwright/test").Page, proxy: DelayingProxy }[]} */
  const players = [];
  let address = `?${rules}`;
  for (const line of lines) {
    const { page, proxy } = await arrive(line, address);
    await until(page, 'room.connection === "live" && location.hash');
    address = new URL(page.url()).hash;
    players.push({ page, proxy });
  }
  for (const { page } of players) await page.getByRole("button", { name: "I’m ready" }).click();
  const end = async () => {
    for (const { page, proxy } of players) await page.close().then(() => proxy.stop());
  };
  return { players, end };
}

/** Holds what was drawn against what the server played. @param {Notes} notes */
function judge({ seat, columns, drawn, replay }) {
  const game = engine.Universe.watch(replay);
  /** By step. Undefined while the snake is off the board. @type {(number | undefined)[]} */
  const heads = [game.snakes()[seat].body[0]];
  while (!game.is_over()) {
    game.tick();
    heads.push(game.snakes()[seat].body[0]);
  }
  game.free();
  const turns = drawn.filter(({ steps, from }) => from !== undefined && heads[steps - 1] !== undefined);
  // A turn into a crash leaves no head to compare, and was made if the snake was on its cell.
  const late = turns.filter(({ steps, from, head }) => heads[steps - 1] !== from || (heads[steps] ?? head) !== head);
  /** @param {number | undefined} from @param {number | undefined} to */
  const isDash = (from = Number.NaN, to = Number.NaN) => [2, 2 * columns].includes(Math.abs(to - from));
  const lateDashes = drawn.filter(({ steps, head }, place) => {
    const from = drawn[place - 1]?.head;
    return from === heads[steps - 1] && isDash(from, head) !== isDash(from, heads[steps]);
  });
  const isExcused = (/** @type {number} */ step) =>
    [...late, ...lateDashes].some(({ steps }) => steps <= step && step <= steps + EXCUSED_STEPS) ||
    heads.slice(Math.max(0, step - EXCUSED_STEPS), step + 1).includes(undefined);
  const takenBack = drawn.filter(({ steps, head }) => heads[steps] !== head && !isExcused(steps));
  return { turns: turns.length, late: late.length, steps: drawn.length, takenBack: takenBack.length };
}

/** @param {string} name @param {Line} line */
async function measureTurns(name, line) {
  const { players, end } = await begin(`${ARENA}&players=person+${"novice+".repeat(4)}`, [line, line, line, {}]);
  const [began, bytesBefore] = [performance.now(), players[0].proxy.bytes];
  const notes = await Promise.all(players.map(({ page }) => page.evaluate(playAndNote, STEP_MS)));
  const bytesPerSecond = (1000 * (players[0].proxy.bytes - bytesBefore)) / (performance.now() - began);
  await end();
  reportTurns(name, notes.slice(0, -1));
  row("traffic both ways for one of those eight snakes", `${Math.round(bytesPerSecond)} bytes a second`);
}

/** @param {string} name @param {Notes[]} notes */
function reportTurns(name, notes) {
  const judged = notes.map(judge);
  const sum = (/** @type {keyof typeof judged[0]} */ key) => judged.reduce((total, one) => total + one[key], 0);
  const share = (100 * (1 - sum("late") / sum("turns"))).toFixed(1);
  row(`turns made on the cell where they were seen, ${name}`, `${share}% of ${sum("turns")}`);
  row(
    "own snake taken back in those games, short of a crash or a late turn",
    `${sum("takenBack")} of ${sum("steps")} steps`,
  );
}

/** Quick play with two pages on that line, and 30 players of the load generator. @param {Line} line */
async function crowdedMeadow(line) {
  const players = [];
  for (const _ of [1, 2]) {
    const player = await arrive(line, "?room=quick");
    await until(player.page, "room.seat !== null");
    players.push(player);
  }
  const url = `${server.url.replace("http", "ws")}rooms`;
  const load = ["play", "--url", url, "--quick", "--rooms", "5", "--people", "6", "--seconds", "240"];
  const crowd = start([built("snake-load"), ...load]);
  await until(players[0].page, "room.members.length === 32");
  return { players, crowd };
}

/** Those who vanish keep their seats for a while, and the next meadow must not be this one. @param {ReturnType<typeof start>} crowd */
async function disperse(crowd) {
  await crowd.stop();
  await server.stop();
  server = await startGameServer();
}

/** @param {string} name @param {Line} line */
async function measureMeadow(name, line) {
  const { players, crowd } = await crowdedMeadow(line);
  const [began, bytesBefore] = [performance.now(), players[0].proxy.bytes];
  const notes = await Promise.all(players.map(({ page }) => page.evaluate(playAndNote, MEADOW.stepMs)));
  const bytesPerSecond = (1000 * (players[0].proxy.bytes - bytesBefore)) / (performance.now() - began);
  for (const player of players) await leave(player);
  await disperse(crowd);
  reportTurns(`in a meadow of 32 people, ${name}`, notes);
  row("traffic both ways for one of those 32", `${Math.round(bytesPerSecond)} bytes a second`);
}

/** The newcomer has the site's Online panel open, and has yet to fetch the wasm of rooms. @param {Line} line @param {number} slowdown */
async function join(line, slowdown) {
  const newcomer = await arrive(line, "");
  await newcomer.page.getByRole("button", { name: "Online" }).click();
  await newcomer.page.waitForLoadState("networkidle");
  const devtools = await newcomer.page.context().newCDPSession(newcomer.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const time = await newcomer.page.evaluate(timeToJoin);
  await leave(newcomer);
  return time;
}

async function measureJoining() {
  const { players, crowd } = await crowdedMeadow({});
  await leave(players[1]);
  row("a baseline that joins a meadow of 30 people at its start, on loopback", await join({}, 1));
  await until(players[0].page, `steps > ${MEADOW.lastMinute}`);
  await leave(players[0]);
  row("joining it in its last minute, on loopback", await join({}, 1));
  row("the same at 100 ms", await join({ delayMs: 100 }, 1));
  row("the same at 100 ms, with the processor slowed four times", await join({ delayMs: 100 }, 4));
  await disperse(crowd);
}

/** @param {Line} other */
async function measureNeighbour(other) {
  const { players, end } = await begin(`${ARENA}&edges=wrap&twists=peace`, [{}, other]);
  const noting = players[0].page.evaluate(playAndNote, STEP_MS);
  await until(players[0].page, "steps > 450");
  if (other.delayMs) players[1].proxy.cut("silent");
  const { drawn } = await noting;
  await end();
  const errors = drawn.slice(1).map(({ at }, place) => Math.abs(at - drawn[place].at - STEP_MS));
  return `${quantile(errors, 0.99).toFixed(0)} ms`;
}

async function measureReturn() {
  const line = LINES["300 ± 50 ms, with stalls"];
  const { players, end } = await begin(`${ARENA}&edges=wrap&twists=peace`, [{}, { ...line, stallEveryMs: undefined }]);
  const { page, proxy } = players[1];
  await until(page, "steps > 8");
  const frames = [];
  for (let tries = 0; tries < 5; tries++) frames.push(await page.evaluate(framesToShowKey));
  row("key to changed pixels at 300 ms, worst of five", `frame ${Math.max(...frames)}`);

  const times = [];
  for (const outage of /** @type {const} */ (["closed", "silent"])) {
    for (const outageMs of [2500, 3700, 5300, 9100]) {
      proxy.cut(outage);
      await page.waitForTimeout(outageMs);
      const steps = await players[0].page.evaluate(() => document.querySelector("snake-game")?.state.steps);
      const mendedAt = performance.now();
      proxy.mend();
      await until(page, `room.connection === "live" && steps >= ${steps}`);
      times.push((performance.now() - mendedAt) / 1000);
      await page.waitForTimeout(2000);
    }
  }
  await end();
  row(
    "back in the game after a line of 300 ms returns: median, slowest of eight",
    `${quantile(times, 0.5).toFixed(1)} s, ${Math.max(...times).toFixed(1)} s`,
  );
}

async function meadow() {
  for (const [name, line] of Object.entries(LINES)) await measureMeadow(name, line);
}

async function arena() {
  await measureReturn();
  for (const [name, line] of Object.entries(LINES)) await measureTurns(name, line);
  const errors = [
    await measureNeighbour({}),
    await measureNeighbour({ delayMs: 600, jitterMs: 200, stallEveryMs: 3000 }),
  ];
  row(
    "how far off time a good line's steps are drawn, 99%: beside a good line, and beside a bad one that then dies",
    errors.join(", "),
  );
}

const PARTS = { arena, meadow, joining: measureJoining };

try {
  const chosen = process.argv[2];
  for (const [name, part] of Object.entries(PARTS)) if ((chosen ?? name) === name) await part();
} finally {
  await browser.close();
  server.stop();
}
