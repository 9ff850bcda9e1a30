// npm run demo: records docs/demo.gif from the real game, and renders the icon's PNGs and the link preview.

import { writeFileSync } from "node:fs";
import { ensureChromium, QUIET } from "./lib/browsers.js";
import { fromRoot, ROOT } from "./lib/run.js";
import { preparePkg } from "./lib/setup.js";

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

preparePkg();
/** For a package that has no type declarations. @param {string} name */
const importUntyped = async (name) => (await import(name)).default;
const gifenc = await importUntyped("gifenc");
const pngjs = await importUntyped("pngjs");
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

/** The palette's last place. */
const UNCHANGED = 255;
const gif = gifenc.GIFEncoder();

/** @param {number} ms */
async function film(ms) {
  const frames = [];
  for (let time = 0; time < ms; time += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    frames.push(pngjs.PNG.sync.read(await page.screenshot()).data);
  }
  const colours = gifenc.quantize(new Uint8Array(Buffer.concat([frames[0], frames[frames.length - 1]])), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const options = { palette, delay: FRAME_MS, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
  /** @type {Uint8Array | undefined} */
  let last;
  for (const frame of frames) {
    /** @type {Uint8Array} */
    const indices = gifenc.applyPalette(frame, colours);
    // Pixels that have not changed are left transparent, which makes the file a tenth of the size.
    const changes = indices.map((index, pixel) => (index === last?.[pixel] ? UNCHANGED : index));
    gif.writeFrame(changes, WIDTH, HEIGHT, options);
    last = indices;
  }
}

for (const { game, skipMs, showMs } of SCENES) {
  await showGame(game);
  await page.clock.runFor(skipMs);
  await film(showMs);
}
gif.finish();
writeFileSync(fromRoot("docs/demo.gif"), gif.bytes());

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
