// The site leaves for later the code that its first screen does not run. late-art.spec.js has the art.

import { crash, expectStored, playedGame, store } from "./site.js";
import { expect, test } from "./support.js";

test.use({ isCheckout: true });

const IN_PLAY = "**/page/shell/in-play/all.js";
const NOT_LOADED = "That did not load. Check the connection and reload.";

/** Keeps the requests for a file waiting until the test lets them go on. */
async function hold(page, file) {
  const held = [];
  await page.route(file, (route) => held.push(route));
  const asked = () => expect.poll(() => held.length).toBe(1);
  const release = async () => {
    await asked();
    await held[0].continue();
  };
  return { asked, release };
}

test("the first screen fetches none of it, and the first move asks for the result's buttons", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await expect(game.button("Daily")).toBeVisible();
  const late =
    /page\/(result|share|strip|gauges)|in-play\/(all|en)|element\/keeper|dialog\/gamepad|pad-presses|migration|version-1/;
  expect(fetched.filter((url) => late.test(url))).toEqual([]);
  await game.press("ArrowUp");
  await expect.poll(() => fetched.join()).toContain("page/play/result.js");
});

test("a game that ends before the result's buttons have arrived gets them then", async ({ game, page }) => {
  const { release } = await hold(page, IN_PLAY);
  await game.open();
  await crash(game);
  await expect(game.button("Watch")).toHaveCount(0);
  await release();
  await expect(game.button("Watch")).toBeVisible();
});

test("if they do not load, that is said, and the game is recorded and can be played again", async ({ game, page }) => {
  await page.route(IN_PLAY, (route) => route.abort());
  await game.open();
  await crash(game);
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await expectStored(game, "records").toHaveLength(1);
  await game.press("Space");
  await game.is({ status: "ready" });
});

test("a replay that is pasted before its controls have arrived gets them then", async ({ game, page }) => {
  const { release } = await hold(page, IN_PLAY);
  await game.open();
  const replay = playedGame({ seed: 3 }, 0).replay();
  await page.evaluate((replay) => Object.assign(location, { hash: `replay=${replay}` }), replay);
  await expect(game.element).toHaveAttribute("replay");
  const scrub = game.element.getByRole("slider");
  await expect(scrub).toHaveCount(0);
  await release();
  await expect(scrub).toHaveAttribute("aria-valuetext", /\d/);
  await expect(scrub).toHaveCSS("height", "44px");
});

for (const [name, path, choices, part] of [
  ["a link's strip", "?twists=walls", {}, ".strip"],
  ["a chosen timer", "", { timer: "on" }, ".gauge.timer"],
]) {
  test(`${name} is there when the board first shows`, async ({ game, page }) => {
    await store(game, { choices });
    const { asked, release } = await hold(page, IN_PLAY);
    await page.goto(game.server.url + path, { waitUntil: "commit" });
    await asked();
    expect(await game.run((game) => game.shadowRoot)).toBeNull();
    await release();
    await game.settle();
    expect(await page.locator(part).isVisible()).toBe(true);
  });
}

test("old data waits untouched if the migration does not load, and the next try brings it over", async ({
  game,
  page,
}) => {
  await store(game, { settings: { mode: "torus" } });
  await page.route("**/store/migration.js", (route) => route.abort());
  await page.goto(game.server.url);
  await expect(page.getByRole("alert")).toContainText("The game did not load.");
  await page.unroute("**/store/migration.js");
  await Promise.all([page.waitForEvent("load"), game.button("Try again · 重试").click()]);
  await game.settle();
  await game.is({ rows: 20 });
});

test("an arrow key on a tile waits for the code that moves the focus, and never steers", async ({ game, page }) => {
  const { release } = await hold(page, "**/dialog/gamepad.js");
  await game.open();
  await game.button("Classic").focus();
  await game.press("ArrowDown");
  await game.is({ status: "ready" });
  await release();
  await expect(page.locator(".front :focus:not(.way-classic)")).toHaveCount(1);
});

/** A pad appears with its A held, and lets go of it. The browser changes the one object, as Firefox does. */
async function tapNewPad(game) {
  await game.page.evaluate(() => {
    window.pad = { index: 0, id: "One", mapping: "standard", axes: [0, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await game.wait(32);
  await game.page.evaluate(() => Object.assign(window.pad.buttons[0], { pressed: false }));
  await game.wait(32);
}

test("the press that shows a gamepad to the page counts, once the code that reads it has arrived", async ({
  game,
  page,
}) => {
  const { release } = await hold(page, "**/pad-support.js");
  await game.open();
  await tapNewPad(game);
  await game.is({ status: "ready" });
  await release();
  await expect.poll(() => game.wait(16).then(game.state)).toMatchObject({ status: "running" });
});

test("if that code does not load, that is said, and the keys still work", async ({ game, page }) => {
  await page.route("**/pad-support.js", (route) => route.abort());
  await game.open();
  await tapNewPad(game);
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await game.press("ArrowUp");
  await game.is({ status: "running" });
});

test("turning the timer on from the first screen adds the parts of play once", async ({ game, page }) => {
  await game.open("?theme=console");
  await game.button("Settings").click();
  await page.getByLabel("Timer").check();
  await game.button("Close").click();
  await expect(page.locator(".gauge.timer")).toBeVisible();
  await expect(page.locator(".gauge")).toHaveCount(3);
});
