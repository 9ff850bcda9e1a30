// What a phone adds: a wide board turned a quarter, and vibration.

import { crash, store } from "./site.js";
import { expect, PHONE, test } from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const WIDE = "?seed=7&columns=32&rows=20";
const isTall = async (game) => {
  const { width, height } = await game.board.boundingBox();
  return height > width;
};

test("a wide board is turned, swipes go where they point, and the card leaves the crash in view", async ({ game }) => {
  await game.open(WIDE);
  expect(await isTall(game)).toBe(true);
  await (await game.drag([200, 300], [180, 300], [150, 300]))();
  // The board's top is on the left.
  await game.is({ status: "running", heading: "up", columns: 32 });
  await game.finish();
  const card = game.element.locator(".card");
  await expect(card).toBeVisible();
  const [board, box, { head }] = [await game.board.boundingBox(), await card.boundingBox(), await game.state()];
  const headY = board.y + (board.height * (31.5 - head.x)) / 32;
  expect(Math.max(box.y - headY, headY - box.y - box.height)).toBeGreaterThan(board.height / 32);
});

test("it turns back with the phone, and with its setting", async ({ game, page }) => {
  await game.open(WIDE);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => isTall(game)).toBe(false);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => isTall(game)).toBe(true);
  await game.menu("Settings");
  await page.getByRole("switch", { name: /^Turn wide boards/ }).uncheck();
  await game.reload();
  expect(await isTall(game)).toBe(false);
  await game.press("ArrowUp");
  await game.is({ heading: "up" });
});

test("the classics, step by step and an embedded game are never turned", async ({ game }) => {
  for (const query of ["?mode=terminal", `${WIDE}&stepwise`]) {
    await game.open(query);
    expect(await isTall(game), query).toBe(false);
  }
  await game.embed("columns=32 rows=20");
  expect(await isTall(game)).toBe(false);
});

for (const [choices, query, expected] of [
  [{}, "", [12, 90]],
  [{ vibration: "off" }, "", []],
  [{}, "&pilot=greedy", []],
]) {
  test(`a meal and a death vibrate ${expected.length} times with ${JSON.stringify(choices)}${query}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      window.shakes = [];
      navigator.vibrate = (ms) => window.shakes.push(ms);
    });
    await store(game, { choices });
    await game.open(`?seed=7&columns=10&rows=10${query}`);
    if (query) {
      await game.press("Space");
      await game.until(({ score }) => score > 0);
    } else {
      await game.eat(1);
      await crash(game);
    }
    expect(await page.evaluate(() => window.shakes)).toEqual(expected);
  });
}

test("the timer goes under the board when the bar has a medal to show, and only then", async ({ game, page }) => {
  const timers = page.locator(".gauge:visible", { hasText: "Time" });
  await store(game, { choices: { timer: "on" } });
  await game.open();
  expect((await timers.boundingBox()).y).toBeLessThan((await game.board.boundingBox()).y);
  await game.button("Daily").click();
  await game.button("Play").click();
  await expect(page.locator(".gauge.own")).toBeVisible();
  await game.press("Space");
  await game.steps(5);
  await expect(timers).toHaveText(/^Time +0:00\.[1-9]$/);
  const board = await game.board.boundingBox();
  expect((await timers.boundingBox()).y).toBeGreaterThan(board.y + board.height);
});

test("held sideways, the editor's maze and the daily's week are whole and large", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open();
  await game.button("Maze editor").click();
  const maze = page.locator(".easel canvas");
  await expect(maze).toBeInViewport({ ratio: 1 });
  expect((await maze.boundingBox()).height).toBeGreaterThan(280);
  await game.button("Close").click();
  await game.button("Daily").click();
  await expect(page.locator(".week")).toBeInViewport({ ratio: 1 });
  expect((await page.locator(".courses canvas").last().boundingBox()).height).toBeGreaterThan(120);
});

test("held sideways, a crash in the middle row leaves all six of the daily's buttons whole", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open();
  await game.button("Daily").click();
  await page.getByRole("button", { name: /^Mix/ }).click();
  await game.press("ArrowRight");
  await game.finish();
  const buttons = game.element.locator(".result .main, [slot=result]");
  await expect(buttons).toHaveCount(6);
  for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 0.99 });
  expect(await game.element.locator(".card").evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
});
