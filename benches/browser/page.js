// Opening a page, waiting on its room, and reading how hard its main thread works.

/** Time for the JavaScript engine to compile what runs on every frame. */
const WARM_UP_MS = 2000;
const SAMPLE_MS = 4000;

/** @param {import("@playwright/test").Browser} browser */
export function openPage(browser) {
  return browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
}

/** A way to read Chromium's running totals for a page. @param {import("@playwright/test").Page} page */
export async function metricsOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

/**
 * The processor time of the page's main thread, which leaves out any wait for a core.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} [onStart] Called as the sample begins.
 */
export async function sampleMainThread(page, onStart) {
  const read = await metricsOf(page);
  await page.waitForTimeout(WARM_UP_MS);
  await onStart?.();
  const before = await read();
  await page.waitForTimeout(SAMPLE_MS);
  const after = await read();
  return { busyMs: 1000 * (after.ThreadTime - before.ThreadTime), seconds: after.Timestamp - before.Timestamp };
}

/**
 * Waits for a game that is in a room.
 * @param {import("@playwright/test").Page | import("@playwright/test").Frame} page
 * @param {string} condition Of `room` and `steps`.
 */
export const until = (page, condition) =>
  page.waitForFunction(
    `(({ room, steps }) => room && ${condition})(document.querySelector("snake-game").state ?? {})`,
    null,
    { timeout: 200_000, polling: 20 },
  );
