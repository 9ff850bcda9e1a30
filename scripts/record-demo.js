// npm run demo: records the README's pictures from the real game, and renders the icon's PNGs and the link preview.

import { ensureChromium, QUIET } from "./lib/browsers.js";
import { fromRoot, ROOT } from "./lib/run.js";
import { buildServer } from "./lib/setup.js";

const FRAME_MS = 40;
const WIDTH = 520;
const HEIGHT = 470;
const BOARD = { columns: 14, rows: 11, pilot: "rival" };
/** Each plays for `skipMs` unseen, and then for `showMs`. */
const SCENES = [
  { game: { ...BOARD, board: "spring", seed: 12, startLength: 7 }, skipMs: 3000, showMs: 3600 },
  {
    game: { ...BOARD, board: "summer", skin: "koi", seed: 4, startLength: 6, players: "person master" },
    skipMs: 3000,
    showMs: 4000,
  },
  { game: { ...BOARD, board: "winter", skin: "dragon", seed: 5, twists: "portals walls" }, skipMs: 5000, showMs: 4400 },
];

/** Every pixel of it moves, so it is kept small and short. */
const MEADOW = {
  game: { contest: "meadow", pilot: "hunter", seed: 3, board: "spring", controls: "none" },
  skipMs: 60_000,
  showMs: 4200,
  size: { width: 388, height: 388 },
  frameMs: 60,
};

await import("./build.js");
buildServer();
const { writeGif } = await import("./lib/gif.js");
const { filmRoom } = await import("./lib/film-room.js");
const { files, listen } = await import("./lib/serve.js");
const { chromium } = await import("@playwright/test");
const server = await listen(files(ROOT));
const browser = await chromium.launch({ executablePath: await ensureChromium(), args: QUIET });
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });

await page.clock.install({ time: 0 });
await page.clock.pauseAt(60_000);

/** Fills the window with a running game. @param {Record<string, string | number>} properties */
async function showGame(properties) {
  await page.goto(`${server.url}www/examples/decoration.html`);
  await page.evaluate(async (properties) => {
    const game = document.createElement("snake-game");
    Object.assign(game, properties);
    game.style.cssText = "position: fixed; inset: 0";
    document.body.replaceChildren(game);
    await game.ready;
    game.start();
  }, properties);
}

/** @param {typeof SCENES[0] | typeof MEADOW} scene @param {number} frameMs */
async function film({ game, skipMs, showMs }, frameMs) {
  await showGame(game);
  await page.clock.runFor(skipMs);
  const frames = [];
  for (let time = 0; time < showMs; time += frameMs) {
    await page.clock.runFor(frameMs);
    frames.push(await page.screenshot());
  }
  return frames;
}

writeGif(fromRoot("docs/room.gif"), await filmRoom(browser, FRAME_MS), FRAME_MS);

const scenes = [];
for (const scene of SCENES) scenes.push(await film(scene, FRAME_MS));
writeGif(fromRoot("docs/demo.gif"), scenes, FRAME_MS);

await page.setViewportSize(MEADOW.size);
writeGif(fromRoot("docs/meadow.gif"), [await film(MEADOW, MEADOW.frameMs)], MEADOW.frameMs);

for (const side of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: side, height: side } });
  await icon.goto(`${server.url}www/page/icons/icon.svg`);
  await icon.screenshot({ path: fromRoot(`www/page/icons/icon-${side}.png`), omitBackground: true });
}

// The size that chats expect of a large preview.
await page.setViewportSize({ width: 1200, height: 630 });
await showGame({
  pilot: "greedy",
  columns: 20,
  rows: 10,
  seed: 12,
  startLength: 16,
  foods: 3,
  board: "spring",
  controls: "none",
});
await page.clock.runFor(5750);
await page.screenshot({ path: fromRoot("www/page/icons/preview.png") });

await browser.close();
server.close();
