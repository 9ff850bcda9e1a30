// The frames that a player sees on a slow phone.

import { quantile, row } from "../report.js";
import { metricsOf } from "./page.js";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const SLOWDOWN = 4;
const ROUNDS = 5;
/** Time for the JavaScript engine to compile what runs on every frame, and for the snakes to grow. */
const WARM_UP_MS = 4000;
const SAMPLE_MS = 5000;

const CASES = [
  { name: "one snake", query: "pilot=rival" },
  { name: "an arena of eight rivals", query: `players=${Array(8).fill("rival").join("+")}&contest=arena` },
];

/** Runs in the page. @param {import("../../www/game/index.js").SnakeGame} game @param {number} step */
async function hurryTo(game, step) {
  if (!step) return;
  game.setAttribute("rate", "64");
  while (game.state.steps < step) await new Promise(requestAnimationFrame);
  game.removeAttribute("rate");
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {number} slowdown
 * @param {number} [fromStep] The game is hurried to this step first.
 * @returns {Promise<{ perSecond: number, busyMs: number }>} With the main thread's processor time for each frame.
 */
export async function sampleFrames(browser, url, device, slowdown, fromStep = 0) {
  const page = await browser.newPage({ ...device, serviceWorkers: "block" });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("snake-game").evaluate(hurryTo, fromStep);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const readMetrics = await metricsOf(page);
  await page.waitForTimeout(WARM_UP_MS);
  const before = await readMetrics();
  const { frames, status } = await page.locator("snake-game").evaluate(async (game, ms) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const end = (await nextFrame()) + ms;
    let frames = 0;
    while ((await nextFrame()) <= end) frames++;
    return { frames, status: /** @type {import("../../www/game/index.js").SnakeGame} */ (game).state.status };
  }, SAMPLE_MS);
  const after = await readMetrics();
  if (status !== "running") throw new Error(`The measured game is ${status}`);
  await page.close();
  return { perSecond: (frames * 1000) / SAMPLE_MS, busyMs: (1000 * (after.ThreadTime - before.ThreadTime)) / frames };
}

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measurePhone(browser, site) {
  for (const { name, query } of CASES) {
    const rates = [];
    for (let round = 0; round < ROUNDS; round++)
      rates.push((await sampleFrames(browser, `${site}?${query}&seed=1&autoplay`, PHONE, SLOWDOWN)).perSecond);
    const figures = [quantile(rates, 0.5), Math.min(...rates)].map((rate) => rate.toFixed(0));
    row(`frames a second on a slow phone, ${name}: median, lowest`, figures.join(", "));
  }
}
