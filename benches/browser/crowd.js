// Many sped-up elements on one page.

import { row } from "../report.js";
import { openPage, sampleMainThread } from "./page.js";

const GAMES = 50;
const RATE = 64;

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measureCrowd(browser, site) {
  const [baseline, { frameMs, rates }] = [await sample(browser, site, 1), await sample(browser, site, RATE)];
  row(`${GAMES} elements at \`rate="${RATE}"\``, `${frameMs.toFixed(1)} ms a frame`);
  const [least, most] = [Math.min(...rates), Math.max(...rates)].map((rate) => rate.toFixed(0));
  row("the slowest and the fastest of those games", `${least} and ${most} steps a second`);
  row("a baseline of the same elements at their own pace", `${baseline.frameMs.toFixed(1)} ms a frame`);
}

/** @param {import("@playwright/test").Browser} browser @param {string} site @param {number} rate */
async function sample(browser, site, rate) {
  const style = "float:left;width:120px";
  const element = `<snake-game pilot="champion" rate="${rate}" seed="1" controls="none" autoplay style="${style}"></snake-game>`;
  const body = `<!doctype html><script type="module" src="snake-game.js"></script>${element.repeat(GAMES)}`;
  const page = await openPage(browser);
  await page.route("**/crowd.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}crowd.html`, { waitUntil: "networkidle" });

  const tally = await page.evaluateHandle(() => {
    const games = [...document.querySelectorAll("snake-game")];
    const tally = { frames: 0, steps: games.map(() => 0) };
    for (const [place, game] of games.entries()) game.addEventListener("snake-step", () => tally.steps[place]++);
    const count = () => {
      tally.frames++;
      requestAnimationFrame(count);
    };
    count();
    return tally;
  });
  const startCounting = () =>
    tally.evaluate((tally) => {
      tally.frames = 0;
      tally.steps.fill(0);
    });
  const { busyMs, seconds } = await sampleMainThread(page, startCounting);
  const { frames, steps } = await tally.jsonValue();
  await page.close();
  return { frameMs: busyMs / frames, rates: steps.map((count) => count / seconds) };
}
