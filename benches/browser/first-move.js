// The wait of a first visit, on a slow phone and a slow line, from the real server.

import { startGameServer } from "../../scripts/lib/game-server.js";
import { buildServer } from "../../scripts/lib/setup.js";
import { quantile, row } from "../report.js";
import { PHONE, SLOWDOWN } from "./phone.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const ROUNDS = 9;
const LANGUAGES = { English: "en-GB", Chinese: "zh-CN" };

/** Runs in the page: presses a key on every frame, until one starts the game. */
function pressUntilStarted() {
  /** @param {(ms: number) => void} resolve */
  const press = (resolve) => {
    const game = /** @type {import("../../www/game/index.js").SnakeGame | null} */ (
      document.querySelector("snake-game")
    );
    game?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", code: "ArrowUp", bubbles: true }));
    if (game?.state?.status === "running") resolve(performance.now());
    else requestAnimationFrame(() => press(resolve));
  };
  Object.assign(window, { firstMove: new Promise(press) });
}

/** @param {import("@playwright/test").Browser} browser @param {string} locale */
async function openSlowPage(browser, locale) {
  const page = await browser.newPage({ ...PHONE, locale, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/**
 * @param {import("@playwright/test").Browser} browser @param {string} site @param {string} locale
 * @returns {Promise<{ ms: number, files: string[] }>} With the files that had arrived by then.
 */
async function timeFirstMove(browser, site, locale) {
  const page = await openSlowPage(browser, locale);
  await page.addInitScript(pressUntilStarted);
  await page.goto(site, { waitUntil: "commit" });
  const visit = await page.evaluate(async () => {
    const ms = await /** @type {any} */ (window).firstMove;
    const arrived = performance.getEntriesByType("resource").filter((file) => file.startTime + file.duration < ms);
    return { ms, files: arrived.map(({ name }) => name) };
  });
  await page.close();
  return visit;
}

/** @param {import("@playwright/test").Browser} browser @param {string} site @param {string[]} files */
async function timeDownloads(browser, site, files) {
  const page = await openSlowPage(browser, LANGUAGES.English);
  await page.addInitScript((files) => {
    const downloads = Promise.all(files.map(async (file) => (await fetch(file)).arrayBuffer()));
    Object.assign(window, { downloaded: downloads.then(() => performance.now()) });
  }, files);
  await page.goto(`${site}health`);
  const ms = await page.evaluate(() => /** @type {any} */ (window).downloaded);
  await page.close();
  return ms;
}

/** @param {number[]} times In ms. */
const medianAndSlowest = (times) =>
  [quantile(times, 0.5), Math.max(...times)].map((ms) => `${(ms / 1000).toFixed(2)} s`).join(", ");

/** @param {import("@playwright/test").Browser} browser */
export async function measureFirstMove(browser) {
  buildServer();
  const server = await startGameServer();
  const baseline = [];
  for (const [language, locale] of Object.entries(LANGUAGES)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { ms, files } = await timeFirstMove(browser, server.url, locale);
      times.push(ms);
      if (locale === LANGUAGES.English) baseline.push(await timeDownloads(browser, server.url, files));
    }
    row(`from the request to the first move, in ${language}: median, slowest`, medianAndSlowest(times));
  }
  row("a baseline page that only downloads the same files, all at once", medianAndSlowest(baseline));
  await server.stop();
}
