// Rooms in Chromium, against the real server and through a delaying proxy. It prints a table of docs/netcode.md.

import { chromium } from "@playwright/test";
import { ensureChromium, QUIET } from "../scripts/lib/browsers.js";
import { DelayingProxy } from "../scripts/lib/delaying-proxy.js";
import { startGameServer } from "../scripts/lib/game-server.js";
import { framesToShowKey, playAndNote } from "./browser/room-player.js";
import { engine, quantile, row } from "./report.js";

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
/** What is drawn this soon after a late turn, or before a crash, may be undone by it. */
const EXCUSED_STEPS = 8;

const server = await startGameServer();
const browser = await chromium.launch({ executablePath: await ensureChromium(), args: QUIET });

/** @param {import("@playwright/test").Page} page @param {string} condition Of `room` and `steps`. */
const until = (page, condition) =>
  page.waitForFunction(
    `(({ room, steps }) => room && ${condition})(document.querySelector("snake-game").state ?? {})`,
    null,
    { timeout: 200_000, polling: 20 },
  );

/** A game in which each player has a line of their own. @param {string} rules @param {Line[]} lines */
async function begin(rules, lines) {
  /** @type {{ page: import("@playwright/test").Page, proxy: DelayingProxy }[]} */
  const players = [];
  let address = `?${rules}`;
  for (const line of lines) {
    const proxy = await DelayingProxy.to(server.url, line);
    // The server's policy forbids the evaluation of text that `until` needs.
    const page = await browser.newPage({
      viewport: { width: 480, height: 520 },
      serviceWorkers: "block",
      bypassCSP: true,
    });
    await page.goto(proxy.url + address);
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
function judge({ seat, drawn, replay }) {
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
  const isExcused = (/** @type {number} */ step) =>
    late.some(({ steps }) => steps <= step && step <= steps + EXCUSED_STEPS) ||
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

  const judged = notes.slice(0, -1).map(judge);
  const sum = (/** @type {keyof typeof judged[0]} */ key) => judged.reduce((total, one) => total + one[key], 0);
  const share = (100 * (1 - sum("late") / sum("turns"))).toFixed(1);
  row(
    `turns made on the cell where they were seen, ${name}`,
    `${share}% of ${sum("turns")}`,
    line.stallEveryMs ? "95%" : "99%",
  );
  row(
    "own snake taken back in those games, short of a crash or a late turn",
    `${sum("takenBack")} of ${sum("steps")} steps`,
    "never",
  );
  row("traffic both ways for one of those eight snakes", `${Math.round(bytesPerSecond)} bytes a second`, "under 1,000");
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
  row("key to changed pixels at 300 ms, worst of five", `frame ${Math.max(...frames)}`, "the next frame");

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
    "2 s",
  );
}

try {
  await measureReturn();
  for (const [name, line] of Object.entries(LINES)) await measureTurns(name, line);
  const errors = [
    await measureNeighbour({}),
    await measureNeighbour({ delayMs: 600, jitterMs: 200, stallEveryMs: 3000 }),
  ];
  row(
    "how far off time a good line's steps are drawn, 99%: beside a good line, and beside a bad one that then dies",
    errors.join(", "),
    "the same",
  );
} finally {
  await browser.close();
  server.stop();
}
