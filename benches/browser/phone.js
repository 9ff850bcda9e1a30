// The frames that a player sees on a slow phone.

import { quantile, row } from "../report.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
const ROUNDS = 5;
/** Time for the JavaScript engine to compile what runs on every frame, and for the snakes to grow. */
const WARM_UP_MS = 4000;
const SAMPLE_MS = 5000;

const CASES = [
  { name: "one snake", query: "pilot=rival" },
  { name: "an arena of eight rivals", query: `players=${Array(8).fill("rival").join("+")}&contest=arena` },
];

/** @param {import("@playwright/test").Browser} browser @param {string} url */
async function framesPerSecond(browser, url) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(url, { waitUntil: "networkidle" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.waitForTimeout(WARM_UP_MS);
  const { frames, status } = await page.locator("snake-game").evaluate(async (game, ms) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const end = (await nextFrame()) + ms;
    let frames = 0;
    while ((await nextFrame()) <= end) frames++;
    return { frames, status: /** @type {import("../../www/game/index.js").SnakeGame} */ (game).state.status };
  }, SAMPLE_MS);
  if (status !== "running") throw new Error(`The measured game is ${status}`);
  await page.close();
  return (frames * 1000) / SAMPLE_MS;
}

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measurePhone(browser, site) {
  for (const { name, query } of CASES) {
    const rates = [];
    for (let round = 0; round < ROUNDS; round++)
      rates.push(await framesPerSecond(browser, `${site}?${query}&seed=1&autoplay`));
    const figures = [quantile(rates, 0.5), Math.min(...rates)].map((rate) => rate.toFixed(0));
    row(`frames a second on a slow phone, ${name}: median, lowest`, figures.join(", "), "57");
  }
}
