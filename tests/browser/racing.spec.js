// The timer with its splits, and a ghost's name and score.

import { expectStored, playedGame, playOnFrom, store } from "./site.js";
import { expect, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the timer is off until it is chosen, and then compares each split with the best", async ({ game, page }) => {
  const timer = page.locator(".gauge.timer");
  const [slow, quick] = [7, 1, 5, 9]
    .map((seed) => playedGame({ seed, foods: 5 }, 25, { ends: false }))
    .sort((a, b) => b.splits()[0] - a.splits()[0]);
  const gap = ((slow.splits()[0] - quick.splits()[0]) / 1000).toFixed(1);
  await game.open("?foods=5");
  await expect(timer).toBeHidden();
  await game.menu("Settings");
  await page.getByRole("switch", { name: /^Timer/ }).check();
  await game.button("Close").click();
  await expect(timer).toHaveText("Time 0:00.0");

  for (const [place, [universe, remark]] of [
    [slow, /^0:\d\d\.\d$/],
    [quick, `−${gap}`],
    [slow, `+${gap}`],
  ].entries()) {
    await playOnFrom(game, universe);
    await expect(timer.locator("small span")).toHaveText("At 25");
    await expect(timer.locator("em")).toHaveText(remark);
    if (place === 2) break;
    await game.finish();
    await expectStored(game, "records", (records) => records?.length).toBe(place + 1);
    await expect(game.element.locator(".result").getByText("Your fastest 25 foods: 0:")).toHaveCount(place);
  }
});

test("a challenge carries its sender's name as text, and the ghost's score runs live", async ({ game, page }) => {
  const name = "<b>安 &#race=x";
  await store(game, { choices: { name } });
  await game.open();
  await playOnFrom(game, playedGame({ seed: 7 }, 3, { ends: false }));
  await game.finish();
  await game.button("Share").click();
  await page.getByRole("button", { name: /^Challenge/ }).click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await game.open((await page.evaluate(() => navigator.clipboard.readText())).split("\n")[1]);
  await expect(page.locator(".strip strong")).toHaveText(`Racing ${name}, who scored 3`);
  await expect(page.locator(".gauge.own")).toHaveText(`${name} 0`);
  await game.eat(2);
  await expect(page.locator(".gauge.own")).toHaveText(`${name} 2`);
  await game.press("p");
  await game.reload();
  await expect(page.locator(".gauge.own")).toHaveText(`${name} 2`);
});

test("a race that beats the best says so", async ({ game }) => {
  await game.open("?seed=7");
  await game.eat(1);
  await game.finish();
  await game.menu("Records", "Race your best");
  await game.eat(3);
  await game.finish();
  await expect(game.element.locator(".detail")).toHaveText(/^You \d · Ghost 1 · New best!$/);
});
