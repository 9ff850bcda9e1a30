// What `mount` writes on its canvas.

import { expect, hostPage, test } from "./support.js";

test.use({ isCheckout: true });

/** Plays the champion's game with real keys, and gives the last caption. */
async function captionAfter({ game, page }, options) {
  await page.goto(game.server.add(hostPage('<canvas width="400" height="300"></canvas>')));
  await page.evaluate(async (options) => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.caption = text;
      fillText.call(this, text, ...place);
    };
    const { mount } = await import("./www/game/canvas.js");
    const { Universe } = await (await import("./www/game/engine.js")).load();
    window.twin = new Universe(options);
    window.twin.set_pilot("champion");
    window.mounted = mount(document.querySelector("canvas"), options);
    await window.mounted.ready;
  }, options);
  await page.locator("canvas").focus();
  await game.layOut();

  const nextKey = () => {
    if (window.twin.ending()) return undefined;
    window.twin.tick();
    return ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][window.twin.heading()];
  };
  const isBehind = () => window.mounted.state.steps < window.twin.steps();
  for (let key = await page.evaluate(nextKey); key; key = await page.evaluate(nextKey)) {
    await game.press(key);
    while (await page.evaluate(isBehind)) await game.wait(48);
  }
  await game.wait(2000);
  return page.evaluate(() => window.caption);
}

const BOARD = { width: 4, height: 4, seed: 1, speed: 96 };

test("a goal that is reached is cleared", async ({ game, page }) => {
  expect(await captionAfter({ game, page }, { ...BOARD, goal: 2 })).toBe("Cleared! · Play again");
});

test("a full board is won", async ({ game, page }) => {
  expect(await captionAfter({ game, page }, { ...BOARD, start_length: 8 })).toBe("You win! · Play again");
});
