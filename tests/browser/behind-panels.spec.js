// Nothing moves on behind a panel.

import { expect, test } from "./support.js";

const WATCHED = "?pilot=champion&autoplay&rate=64&columns=4&rows=4";

async function expectStill(game) {
  const before = await game.state();
  await game.page.clock.fastForward(5000);
  await game.wait(100);
  expect(await game.state()).toEqual(before);
}

test("the pilot's result waits for Share, also while that is fetched, and then the next game comes @checkout", async ({
  game,
  page,
}) => {
  let letArrive;
  const mayArrive = new Promise((resolve) => {
    letArrive = resolve;
  });
  await page.route("**/sharing/panel.js", (route) => mayArrive.then(() => route.continue()));
  await game.open(WATCHED);
  await game.until(({ status }) => status === "won");
  await game.button("Share").click();
  await expectStill(game);
  letArrive();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectStill(game);
  await game.button("Close").click();
  await game.wait(1900);
  await game.is({ status: "won" });
  await game.until(({ status }) => status === "running", { mostMs: 300 });
});

test("a game that is dealt behind a panel starts when that shuts", async ({ game, page }) => {
  await game.open();
  await game.menu("Watch");
  await game.menu("Classic");
  await page.getByRole("radio", { name: "Fast" }).check();
  await expectStill(game);
  await game.is({ status: "ready", steps: 0 });
  await game.button("Close").click();
  await game.is({ status: "running" });
});

test("a countdown stops for a panel, and a start that comes late waits for it", async ({ game, page }) => {
  await game.open("?players=person+rival");
  await game.press("Space");
  await game.menu();
  await expectStill(game);
  await game.button("Close").click();
  await game.is({ status: "paused", steps: 0 });

  await game.menu();
  await game.run((game) => game.resume());
  await expectStill(game);
  await game.is({ status: "paused" });
  await game.button("Close").click();
  await expect(page.locator("snake-game .card")).toHaveText("3");
});
