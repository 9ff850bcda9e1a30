// A panel that did not load opens by way of a reload, and the game stays as it was.

import { crash, expectStored } from "./site.js";
import { expect, test } from "./support.js";

test.use({ isCheckout: true });

const NOT_LOADED = "That did not load. Check the connection and try again.";

/** Like Chrome 119, which never asks again for a module that has failed: only a new page can have it. */
async function failUntilReload(page, panel) {
  let isFailing = true;
  page.on("request", (request) => {
    if (request.isNavigationRequest()) isFailing = false;
  });
  await page.route(`**/${panel}/panel.js`, (route) => (isFailing ? route.abort() : route.continue()));
}

function countLoads(page) {
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request));
  return loads;
}

async function pausedGame(game) {
  await game.open();
  await game.press("ArrowUp");
  await game.steps(3);
  await game.press("p");
  return game.state();
}

test("offline the page stays, and the next press after that opens the panel with the game kept", async ({
  game,
  page,
  context,
}) => {
  const before = await pausedGame(game);
  await failUntilReload(page, "daily");
  await context.setOffline(true);
  await game.button("Daily").click();
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await context.setOffline(false);
  await game.button("Daily").click();
  await expect(page.locator("dialog h2")).toHaveText("Daily challenge");
  expect(await game.state()).toEqual(before);
  await game.reload();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("a result outlasts the reload that Share needs, and is counted once", async ({ game, page }) => {
  await game.open();
  await crash(game);
  const before = await game.state();
  await expectStored(game, "records").toHaveLength(1);
  await failUntilReload(page, "sharing");
  await game.button("Share").click();
  await expect(game.button("Copy link")).toBeVisible();
  expect(await game.state()).toEqual(before);
  await game.button("Close").click();
  await expect(game.button("Watch")).toBeVisible();
  await expectStored(game, "records").toHaveLength(1);
});

test("a panel that is still missing after the reload says so, and reloads no more", async ({ game, page }) => {
  await game.open();
  const loads = countLoads(page);
  await page.route("**/daily/panel.js", (route) => route.fulfill({ status: 404 }));
  await game.button("Daily").click();
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  expect(loads).toHaveLength(1);
});

test("where nothing can be stored, the game is not given up for a panel", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => window.refuse() });
  });
  const before = await pausedGame(game);
  const loads = countLoads(page);
  await failUntilReload(page, "daily");
  await game.button("Daily").click();
  await expect(page.getByText(NOT_LOADED)).toBeVisible();
  expect([loads, await game.state()]).toEqual([[], before]);
});
