// How soon a key shows.

import { row } from "../report.js";
import { openPage } from "./page.js";

const FRAME_MS = 16;
/** Five moments in a step of one second. */
const FRAMES_BEFORE_THE_KEY = [3, 10, 25, 40, 55];

/**
 * The next four frames of a game.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {number} framesBefore
 * @param {string} [key]
 */
async function film(browser, site, framesBefore, key) {
  const page = await openPage(browser);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${site}?seed=1&speed=1000`, { waitUntil: "networkidle" });
  await page.keyboard.press("x");
  await page.clock.runFor(FRAME_MS * framesBefore);
  if (key) await page.keyboard.press(key);
  const board = page.locator("snake-game canvas");
  const frames = [];
  while (frames.length < 4) {
    await page.clock.runFor(FRAME_MS);
    frames.push(await board.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL()));
  }
  await page.close();
  return frames;
}

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measureKeys(browser, site) {
  const delays = [];
  for (const framesBefore of FRAMES_BEFORE_THE_KEY) {
    const plain = await film(browser, site, framesBefore);
    const steered = await film(browser, site, framesBefore, "ArrowUp");
    const firstChange = plain.findIndex((frame, place) => frame !== steered[place]);
    delays.push(firstChange < 0 ? Infinity : firstChange + 1);
  }
  row("key press to changed pixels, worst of five moments in a step", `frame ${Math.max(...delays)}`);
}
