// Where a game's animation frames come from, and how much of each it may take.

import { expect, hostPage, test } from "./support.js";

test.use({ isCheckout: true });

test("sped-up elements share one budget evenly", async ({ game, page }) => {
  const element =
    '<snake-game pilot=champion rate=100000 seed=1 controls=none style="float:left;width:90px"></snake-game>';
  await game.host(element.repeat(20));
  await page.evaluate(() => {
    // Here a step takes a quarter of a millisecond, and nothing else takes any time.
    let ms = 0;
    addEventListener("snake-step", () => {
      ms += 0.25;
    });
    performance.now = () => ms;
    for (const game of document.querySelectorAll("snake-game")) game.start();
  });
  await game.wait(16 * 10);
  const steps = await page.locator("snake-game").evaluateAll((games) => games.map(({ state }) => state.steps - 1));
  const msPerFrame = (steps.reduce((sum, count) => sum + count) * 0.25) / 10;
  expect(msPerFrame).toBeGreaterThanOrEqual(10);
  expect(msPerFrame).toBeLessThan(12);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0.75 * Math.max(...steps));
});

/** The first window stops giving frames, as one does while a popup hides it, and the iframe's clock is far behind. */
async function mountAndMove({ game, page }, isMovedInPlay) {
  await page.goto(game.server.add(hostPage('<iframe width="700" height="600"></iframe>')));
  await page.evaluate(async (isMovedInPlay) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "width:300px;height:200px";
    const view = document.querySelector("iframe").contentWindow;
    const due = [];
    let now = -1e9;
    view.requestAnimationFrame = (callback) => due.push(callback);
    view.devicePixelRatio = 2;
    window.canvas = canvas;
    window.move = () => view.document.body.append(canvas);
    window.runInnerFrames = (count) => {
      for (let frame = 0; frame < count; frame++) {
        now += 16;
        for (const callback of due.splice(0)) callback(now);
      }
      return due.length;
    };
    if (!isMovedInPlay) window.move();
    const { mount } = await import("./www/game/canvas.js");
    window.mounted = mount(canvas, { seed: 1, speed: 100 });
    await window.mounted.ready;
  }, isMovedInPlay);
  await game.layOut();
  await page.evaluate(() => window.canvas.focus());
  await game.press("ArrowUp");
}

test("a canvas in an iframe takes its frames and its pixel ratio from there", async ({ game, page }) => {
  await mountAndMove({ game, page }, false);
  await expect.poll(() => page.evaluate(() => window.canvas.width)).toBe(600);
  expect(await game.wakeUps()).toBe(0);
  await page.evaluate(() => window.runInnerFrames(20));
  expect(await page.evaluate(() => window.mounted.state.steps)).toBe(4);
});

test("a crash that moves to a window with another clock still settles", async ({ game, page }) => {
  await mountAndMove({ game, page }, true);
  while ((await page.evaluate(() => window.mounted.state.status)) !== "dead") await game.wait(48);
  await page.evaluate(() => window.move());
  await game.wait(16);
  expect(await game.wakeUps()).toBe(0);
  expect(await page.evaluate(() => [window.runInnerFrames(0), window.runInnerFrames(60)])).toEqual([1, 0]);
});
