// Films two phones in one room on the real server. Its clock cannot be held, so this needs an idle machine.

import { until } from "../../benches/browser/page.js";
import { playAndNote } from "../../benches/browser/room-player.js";
import { startGameServer } from "./game-server.js";
import { fromRoot } from "./run.js";

const PHONE = { width: 360, height: 600 };
const SCALE = 0.62;
const RULES = "contest=arena&columns=13&rows=17&foods=14&start-length=5&speed=normal&players=person+person+novice";
const STEER_WITHIN_MS = 20;
const LOBBY_MS = 1600;
const FIRST_STEP_SHOWN = 40;
const PLAY_MS = 5000;

const PAGE = `<body style="margin: 0; background: #24302a">
  <div style="display: flex; gap: 12px; padding: 12px; width: max-content; scale: ${SCALE}; transform-origin: 0 0">
    ${`<iframe width="${PHONE.width}" height="${PHONE.height}" style="border: 0; border-radius: 22px"></iframe>`.repeat(2)}`;

/** What the page showed at each of the film's moments. @param {import("@playwright/test").Page} page @param {number} frameMs */
async function filmLive(page, frameMs) {
  const devtools = await page.context().newCDPSession(page);
  /** @type {{ png: Buffer, ms: number }[]} */
  const shots = [];
  devtools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    shots.push({ png: Buffer.from(data, "base64"), ms: Number(metadata.timestamp) * 1000 });
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devtools.send("Page.startScreencast", { format: "png" });
  await page.waitForTimeout(PLAY_MS);
  await devtools.send("Page.stopScreencast");
  const moments = Array.from({ length: PLAY_MS / frameMs }, (_, index) => shots[0].ms + index * frameMs);
  return moments.map((moment) => (shots.findLast(({ ms }) => ms <= moment) ?? shots[0]).png);
}

/** @param {import("@playwright/test").Browser} browser @param {number} frameMs @returns {Promise<Buffer[][]>} The game, and the lobby. */
export async function filmRoom(browser, frameMs) {
  const server = await startGameServer(["--site", fromRoot("dist"), "--public-url", "https://snake.example"]);
  const viewport = {
    width: Math.round((2 * PHONE.width + 36) * SCALE),
    height: Math.round((PHONE.height + 24) * SCALE),
  };
  const page = await browser.newPage({ viewport, hasTouch: true, serviceWorkers: "block", bypassCSP: true });
  await page.route("**/phones", (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
  await page.goto(`${server.url}phones`);
  const [, host, guest] = page.frames();

  await host.goto(`${server.url}?controls=bar&room=new&player-name=Mei&${RULES}`);
  const code = await (await until(host, "room.code")).jsonValue();
  await guest.goto(`${server.url}?controls=bar&player-name=Sam&skin=koi#room=${code}`);
  await until(guest, "room.members.length > 1");
  await page.waitForTimeout(LOBBY_MS);
  const lobby = Array(LOBBY_MS / frameMs).fill(await page.screenshot());

  for (const frame of [host, guest]) {
    // It would end only with the game, which outlasts the page.
    frame.evaluate(playAndNote, STEER_WITHIN_MS).catch(() => {});
    await frame.evaluate(() => document.querySelector("snake-game")?.start());
  }
  await until(host, `steps >= ${FIRST_STEP_SHOWN}`);
  const play = await filmLive(page, frameMs);
  await page.close();
  await server.stop();
  return [play, lobby];
}
