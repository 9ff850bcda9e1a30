// Going from one thing on the site to another.

import { packMaze } from "../../www/page/sharing/links.js";
import { crash, dropFile, expectStored, paintCell, Universe } from "./site.js";
import { expect, PHONE, pinned, test } from "./support.js";

const startLevel = async (game) => {
  await game.menu("Campaign");
  await game.page.getByRole("button", { name: /^1\. / }).click();
};

test("a game taken over from Watch is the player's: the board stays put, it is saved, and its result waits", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Watch");
  await page.getByText("Path").click();
  const box = await game.board.boundingBox();
  await game.press("ArrowUp", "p");
  expect(await game.board.boundingBox()).toEqual(box);
  const state = await game.state();
  await game.reload();
  await game.is({ ...state, status: "paused" });
  await game.press("p");
  await game.finish();
  await game.wait(5000);
  await game.is({ status: "dead" });
});

test("a replay plays once, and Leave goes back to the race that it came from", async ({ game, page }) => {
  await game.open(`#race=${pinned("classic")}`);
  await game.press("x");
  await game.finish();
  await game.button("Watch").click();
  await page.getByRole("slider").click();
  await game.press("Space");
  await game.is({ status: "running" });
  await game.finish();
  await game.wait(5000);
  await game.is({ status: "dead" });
  await game.button("Leave").click();
  await expect(page.getByText("Racing a ghost")).toBeVisible();
  expect(page.url()).toContain("#race=");
});

test("a reload stays with what is being played", async ({ game, page }) => {
  await game.open();
  await startLevel(game);
  await game.reload();
  await expect(page.getByText("Level 1")).toBeVisible();
  await game.press("x");
  await game.button("Leave").click();
  await game.reload();
  await expect(game.element).not.toHaveAttribute("level");
  await startLevel(game);
  await game.is({ status: "paused", steps: 1 });
  await game.run((game) => game.setAttribute("rate", 100));
  await game.press("t");
  await game.finish();
  await expect(game.element.locator(".card").getByText("does not count")).toBeVisible();
});

test("changing a rule leaves the link's hidden ones, and a refused number shows the true one", async ({
  game,
  page,
}) => {
  await game.open("?seed=5&goal=2&speed=fast&pilot=greedy");
  await game.menu("Classic");
  for (const value of ["5", "100", ""]) {
    await page.getByLabel("Foods at once").fill(value);
    await game.press("Enter");
    await expect(page.getByLabel("Foods at once")).toHaveValue("5");
  }
  expect(new URL(page.url()).search).toBe("?speed=fast");
});

test("the editor's shortcuts work after a click on plain text", async ({ game, page }) => {
  await game.open();
  await game.menu("Maze editor");
  await paintCell(game);
  await page.getByRole("heading", { name: "Maze editor" }).click();
  await game.press("Control+z");
  await expectStored(game, "mazes", (mazes) => mazes?.draft).toMatch(/^[^#]*$/);
});

test("a decoration that was taken over and left goes back to its pilot", async ({ game, page }) => {
  await game.embed('pilot=champion autoplay controls=none style="width:300px"', "<textarea></textarea>");
  await game.press("ArrowUp");
  expect(await game.run((game) => game.piloted)).toBe(false);
  await page.locator("textarea").focus();
  await game.steps(30);
  await game.is({ status: "running" });
});

for (const start of ["Watch", "?pilot=champion&autoplay"]) {
  test(`after a takeover from ${start}, later games are the player's, on their rules and at their speed`, async ({
    game,
    page,
  }) => {
    await game.open(start === "Watch" ? "" : start);
    if (start === "Watch") await game.menu("Watch");
    await page.getByRole("slider").fill("8");
    await game.press("w");
    await game.finish();
    await game.press("Space");
    await game.menu("Classic");
    await page.getByRole("radio", { name: "Small" }).check();
    await game.button("Close").click();
    await game.press("t");
    await game.wait(300);
    await game.is({ status: "running", steps: 3, columns: 10 });
    await page.getByRole("slider").fill("8");
    await game.press("p", "r", "t");
    await expect(page.getByRole("slider")).toHaveValue("0");
    await game.press("p", "r");
    await game.reload();
    await game.is({ status: "ready", columns: 10 });
    expect(await game.run((game) => game.piloted)).toBe(false);
  });
}

test("a maze is played at the chosen speed, and changing that keeps the maze", async ({ game, page }) => {
  const maze = "......\n.>..#.\n......\n......\n";
  for (const begin of [
    () => game.open(`#maze=${packMaze(maze)}`),
    () => game.open(`?${new URLSearchParams({ level: maze })}`),
    () => game.open().then(() => startLevel(game)),
  ]) {
    await begin();
    const level = await game.run((game) => game.level);
    expect(level).toContain("#");
    for (const speed of ["Fast", "Slow"]) {
      await game.menu("Classic");
      await page.getByRole("radio", { name: speed }).check();
      await game.button("Close").click();
    }
    await game.reload();
    expect(await game.run((game) => [game.level, game.speed])).toEqual([level, "slow"]);
  }
});

test("Back closes a panel and keeps what was chosen in it; with none open it leaves", async ({ game, page }) => {
  const outside = game.server.add("outside");
  await page.goto(outside);
  await game.open(`#race=${pinned("classic")}`);
  await game.menu("Classic");
  await page.getByRole("radio", { name: "Torus" }).check();
  await game.button("Back").click();
  await game.button("Help").click();
  await expect(page.getByText("Eat to grow")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(game.server.url);
  await game.is({ rows: 20 });
  for (let round = 0; round < 2; round++) await game.menu("Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(outside);
});

test("a message in a panel goes with it, and names the field in the player's language", async ({ game, page }) => {
  await game.open("?LANG=zh&mode=Torus).");
  await game.menu("经典");
  await expect(page.getByRole("radio", { name: "穿墙" })).toBeChecked();
  await page.getByLabel("食物数量").fill("100");
  await game.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("食物数量须为 1 到 64 的整数，不能是 100。");
  await game.button("关闭").click();
  await game.menu();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("Ctrl cannot be bound, taking another action's key is warned of, and the card names the keys", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Help");
  await page.getByRole("button", { name: /^Up/ }).click();
  await game.press("Control");
  await expect(page.getByRole("alert")).toContainText("belong to the browser");
  await game.press("p");
  await expect(page.getByRole("alert").last()).toHaveText("P was the only key for “Pause”, which now has none.");
  await expect(game.button("Pause No key")).toBeVisible();
  await game.button("Close").click();
  await expect(page.getByText("Press P ← ↓ → to start")).toBeVisible();
});

test("a first key that would kill waits for another", async ({ game }) => {
  await game.open("?mode=terminal");
  await game.press("ArrowUp");
  await game.is({ status: "ready" });
  await game.press("ArrowDown");
  await game.is({ status: "running", heading: "down", steps: 1 });
  await game.embed('level="....\n.>#.\n....\n...."');
  await game.press("Space", "x", "ArrowRight", "ArrowLeft");
  await game.is({ status: "ready" });
  await game.press("ArrowUp");
  await game.is({ status: "running", heading: "up", steps: 1 });
});

test("with focus on Watch's slider, only the arrows are the slider's", async ({ game, page }) => {
  await game.open();
  await game.menu("Watch");
  await page.getByRole("slider").focus();
  await game.press("ArrowRight", "p", "m");
  expect(await game.run((game) => [game.rate, game.piloted, game.state.status, game.muted])).toEqual([
    "2",
    true,
    "paused",
    true,
  ]);
  await game.press("Space", "w");
  expect(await game.run((game) => game.piloted)).toBe(false);
  await expect(game.board).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("the second half of a double tap does nothing, and a later tap does", async ({ game, page }) => {
    const doubleTap = async (button) => {
      await expect(button).toBeVisible();
      const { x, y, width, height } = await button.boundingBox();
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      await game.wait(600);
      await tap();
      const state = await game.state();
      await tap();
      await game.is(state);
      return tap;
    };
    await game.open();
    await crash(game);
    await doubleTap(game.button("Rewind"));
    await game.is({ status: "paused" });
    await doubleTap(game.element.locator(".card").getByText("Resume"));
    await game.steps(1);
    await game.is({ heading: "up" });
    await game.finish();
    await doubleTap(game.button("Play again"));
    await game.is({ status: "ready" });
    await game.menu();
    const tap = await doubleTap(game.button("Close"));
    await game.is({ status: "ready" });
    await game.wait(600);
    await tap();
    await game.is({ status: "running" });
  });
});

test("Leave after a takeover goes back to the player's own game", async ({ game }) => {
  await game.open();
  await game.press("ArrowUp", "p");
  const own = await game.state();
  await game.menu("Watch");
  await game.steps(3);
  await game.press("t");
  await game.button("Leave").click();
  await game.is(own);
  await game.reload();
  await game.is(own);
});

test("choosing something else cancels the check of a long replay", async ({ game, page }) => {
  const long = new Universe({ mode: "torus", width: 256, height: 256, seed: 1 });
  for (let step = 0; step < 300_000; step++) long.tick();
  await game.open();
  // The check goes on only when the test says so.
  await page.evaluate(() => {
    window.MessageChannel = class {
      port1 = { close() {} };
      port2 = { postMessage: () => Object.assign(window, { nextSlice: this.port1.onmessage }) };
    };
  });
  for (const [begin, changeMind] of [
    [() => page.evaluate((hash) => Object.assign(location, { hash }), `race=${long.replay()}`), () => page.goBack()],
    [() => dropFile(page, long.replay()), () => game.menu("Daily", "Play")],
  ]) {
    await begin();
    await expect(page.getByText("Checking this long replay")).toBeVisible();
    await changeMind();
    await expect(page.getByText("Checking this long replay")).toBeHidden();
    await page.evaluate(() => {
      for (let slice = window.nextSlice; slice; slice = window.nextSlice) {
        window.nextSlice = undefined;
        slice();
      }
    });
    expect((await game.state()).columns).toBeLessThan(256);
  }
});
