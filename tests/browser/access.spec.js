import { findViolations } from "./axe.js";
import { expect, PHONE, pinned, test } from "./support.js";

async function audit({ page }) {
  // axe runs on timers, so the game must be at rest.
  await page.clock.resume();
  expect(await findViolations(page)).toEqual([]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** All of the menu's but the first small one, which starts the autopilot. */
const panelButtons = (page) => page.locator("dialog :is(.way, .tool:not(:first-child))");

/** Keeps a countdown where it is while the clock runs for axe. */
async function holdFrames(game) {
  await game.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await game.wait(32);
}

for (const [name, options, query] of [
  ["light", {}, ""],
  ["dark, in Chinese, on a phone", { ...PHONE, colorScheme: "dark", locale: "zh-CN" }, ""],
  ["in the contrast theme", {}, "&theme=contrast"],
]) {
  test.describe(name, () => {
    test.use({ ...options, reducedMotion: "reduce" });
    test("no screen has an axe violation", async ({ game, page }) => {
      test.slow();
      await game.open(`?seed=7${query}`);
      await audit(game);
      await game.press("t", "p");
      await audit(game);
      await game.press("t", "p");
      await game.finish();
      await expect(page.locator("[slot=result]").first()).toBeVisible();
      await audit(game);
      await game.menu();
      await audit(game);
      await expect(panelButtons(page)).toHaveCount(11);
      for (const button of await panelButtons(page).all()) {
        await button.click();
        await expect(page.locator(".head button")).toHaveCount(2);
        await audit(game);
        await page.locator(".head button").first().click();
      }
      for (const path of [
        `?${query}#replay=${pinned("classic")}`,
        `?mode=x${query}`,
        `?mode=terminal${query}`,
        `?mode=torus${query}`,
        `?mode=console${query}`,
      ]) {
        await game.open(path);
        await audit(game);
      }
    });

    test("the twists' hints, tiles and conflicts have no axe violation", async ({ game, page }) => {
      await game.open(`?seed=7&twists=mirror+keys${query}`);
      await expect(game.element.locator(".twists p")).toHaveCount(2);
      await audit(game);
      await page.locator(".strip button").first().click();
      await expect(page.locator("dialog .twists em")).toHaveCount(4);
      await audit(game);
    });

    test("no screen of a match has an axe violation", async ({ game }) => {
      for (const match of ["players=person+person", `players=person${"+novice".repeat(7)}&contest=arena`]) {
        await game.open(`?seed=7&${match}${query}`);
        await expect(game.element.locator(".seats")).toBeVisible();
        await audit(game);
        await game.press("ArrowDown");
        await holdFrames(game);
        await expect(game.element.locator(".card")).toHaveText("3");
        await audit(game);
        await expect(game.element.locator(".card")).toHaveText("3");
      }
      await game.open(`?seed=7&players=person+novice${query}`);
      await game.press("ArrowDown");
      await game.finish();
      await game.wait(1000);
      await expect(game.page.locator("[slot=result]").first()).toBeVisible();
      await audit(game);
    });
  });
}

test("axe finds a fault inside the element", async ({ game, page }) => {
  await game.host("<main><h1>Host</h1><snake-game></snake-game></main>");
  await game.button("Menu").evaluate((button) => {
    for (const name of ["aria-label", "title"]) button.removeAttribute(name);
  });
  await page.clock.resume();
  expect(await findViolations(page)).toEqual([expect.stringMatching(/^button-name/)]);
});

test("an embed's key list has no axe violation", async ({ game }) => {
  await game.host('<main><h1>Host</h1><snake-game style="width:300px"></snake-game></main>');
  await game.button("Menu").click();
  await expect(game.element.getByText("Keys")).toBeVisible();
  await audit(game);
});

test("score, pause and the end are announced", async ({ game }) => {
  await game.embed("seed=7");
  const live = game.element.locator(".live");
  await game.eat(1);
  await expect(live).toHaveText("Score 1");
  await game.press("p");
  await expect(live).toHaveText("Paused. Score 1");
  await game.press("p");
  await game.finish();
  await expect(live).toHaveText("Game over. Hit the wall. Score 1. Now beat that");
});

test("step by step moves only on a key, and says where the food and the danger are", async ({ game }) => {
  await game.embed('stepwise level="######\n#>.###\n##.###\n######" start-length=1 seed=2');
  const live = game.element.locator(".live");
  await expect(live).toHaveText(/^Heading right\. Food 1 right(, 1 down)?\. Stone 1 down\. Stone 1 up\.$/);
  await game.press("ArrowRight");
  expect(await game.wakeUps()).toBeLessThan(40);
  await game.is({ status: "running", steps: 1 });
  await expect(live).toContainText("Stone 1 right.");
  await game.press("ArrowDown");
  await game.is({ steps: 2, heading: "down" });
});

test("the language comes from the element, the page or the browser, and switches live", async ({ game, page }) => {
  await game.embed();
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "zh-CN" }));
  await expect(page.getByText("按方向键开始")).toBeVisible();
  await game.run((game) => game.setAttribute("lang", "en-GB"));
  await expect(page.getByText("Press an arrow key")).toBeVisible();

  await game.open();
  await game.menu("Settings");
  await page.getByRole("radio", { name: "中文" }).check();
  await expect(page).toHaveTitle("贪吃蛇");
  await expect(page.getByRole("radio", { name: "中文" })).toBeFocused();
  await game.button("返回").click();
  await expect(panelButtons(page)).toHaveCount(11);
  for (const button of await panelButtons(page).all()) {
    await button.click();
    await expect(game.button("返回")).toBeVisible();
    expect(
      (await page.getByRole("dialog").innerText()).replace(/Safari|English|Windows/g, "").match(/[a-z]{3,}/g),
    ).toBeNull();
    await game.button("返回").click();
  }
});
