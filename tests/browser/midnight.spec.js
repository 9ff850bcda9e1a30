// What shows the date follows it while the page stays in view.

import { expect, test } from "./support.js";

test.use({ timezoneId: "America/Los_Angeles" });

const setTime = (game, time) => game.page.clock.setSystemTime(new Date(`${time}-08:00`));
const courses = (page) => page.locator(".courses").innerText();

test.beforeEach(async ({ game }) => {
  await setTime(game, "2030-03-04T23:59:50");
  await game.open();
});

test("the Daily panel and the tile behind it turn to the new day at midnight", async ({ game, page }) => {
  await game.button("Daily").click();
  await expect(page.locator(".foot")).toContainText("2030-03-04");
  const yesterdays = await courses(page);
  await page.clock.fastForward(10_000);
  await expect(page.locator(".foot")).toContainText("2030-03-05");
  expect(await courses(page)).not.toBe(yesterdays);
  await expect(page.locator(".front .day")).toHaveText("5");
});

test("a computer that slept through midnight catches up within a minute", async ({ game, page }) => {
  await page.clock.fastForward(10_000);
  await game.menu();
  await expect(page.locator("dialog .day")).toHaveText("5");
  // The date moves on, and no timer does.
  await setTime(game, "2030-03-07T08:00");
  await page.clock.fastForward(60_000);
  await expect(page.locator("dialog .day")).toHaveText("7");
});
