// What the card says when a game ends, and where it lies.

import { chooseFile, crash, downloaded, dropFile, playedGame, playOnFrom, Universe } from "./site.js";
import { expect, PHONE, test } from "./support.js";

const card = (game) => game.element.locator(".card");

test("the card leads with the score, says how it compares, and leaves the cause to a small line", async ({ game }) => {
  await game.open("?seed=7");
  for (const [foods, title] of [
    [0, "Game over"],
    [3, "Now beat that"],
    [1, "2 short of your best"],
    [3, "Level with your best"],
    [4, "New best!"],
  ]) {
    await playOnFrom(game, playedGame({ seed: 7 }, foods, { ends: false }));
    await game.finish();
    await expect(card(game).locator("p")).toHaveText([String(foods), title, "Hit the wall"]);
    await expect(game.element.locator("[slot=result]")).toHaveText(["Rewind", "Watch", "Share"]);
    await game.press("Space");
    await game.is({ status: "ready" });
  }
});

test("after a cleared level Space plays the next, and R the same again", async ({ game, page }) => {
  await game.open();
  await game.menu("Campaign");
  await page
    .getByRole("button", { name: /Four lanterns/ })
    .first()
    .click();
  for (const [key, title] of [
    ["r", "Level 1"],
    ["Space", "Level 2"],
  ]) {
    await game.eat(8);
    await game.seeResult();
    await expect(card(game).locator(".main")).toHaveText("Next level");
    await game.press(key);
    await expect(page.locator(".strip")).toContainText(title);
    await game.is({ status: "ready" });
  }
});

test("a race says who won, with both figures", async ({ game }) => {
  await game.open(`#race=${playedGame({ seed: 7 }, 2).replay()}`);
  for (const [foods, words] of [
    [1, "The ghost winsYou 1 · Ghost 2"],
    [2, "A drawYou 2 · Ghost 2"],
    [3, "You beat the ghost!You 3 · Ghost 2"],
  ]) {
    await playOnFrom(game, playedGame({ seed: 7 }, foods, { ends: false }));
    await game.finish();
    await expect(card(game)).toContainText(words);
  }
  await expect(game.element.locator(".live")).toContainText("You beat the ghost! You 3");
});

test("a race to a goal goes by steps, and a helped ghost is marked", async ({ game, page }) => {
  const ghost = playedGame({ seed: 7, goal: 1 }, 1, { help: "pilot" });
  await game.open(`#race=${ghost.replay()}`);
  await expect(page.locator(".strip")).toContainText(`took ${ghost.steps()} steps (with help: autopilot)`);
  await game.press("ArrowRight", "ArrowDown");
  await game.steps(1);
  await game.eat(1);
  const { steps } = await game.state();
  await expect(card(game)).toContainText(`You ${steps} steps · Ghost ${ghost.steps()} steps`);
  await expect(card(game)).toContainText("The ghost had help (autopilot).");
});

test("a pilot's win is not the player's, on its card or in its replay", async ({ game }) => {
  await game.open("?columns=4&rows=4&rate=100");
  await game.press("t");
  await game.finish();
  await expect(card(game)).toContainText(/Board filled.*With help \(autopilot\), so it sets no best\./);
  await game.button("Watch").click();
  await expect(game.element.locator(".helped")).toHaveText("With help autopilot");
});

test("a replay that is dragged to its end offers a race and a challenge, and shows step and time", async ({
  game,
  page,
}) => {
  for (const ends of [true, false]) {
    const replay = playedGame({ seed: 7 }, 3, { ends });
    await game.open(`?theme=${ends ? "jade" : "console"}#replay=${replay.replay()}`);
    await page.getByRole("slider").fill("20");
    await expect(game.element.locator(".readout")).toHaveText(`20 / ${replay.steps()} · 0:02.7`);
    await game.board.focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowLeft");
    await page.keyboard.up("ArrowLeft");
    await game.is({ steps: 15 });
    await page.getByRole("slider").fill(String(replay.steps()));
    await expect(game.button("Share")).toBeVisible();
    await game.button("Race it").click();
    await expect(page.getByText("Racing a ghost that scored 3")).toBeVisible();
  }
});

test("a challenge that is too long for a link is a file that opens a race", async ({ game, page }) => {
  const long = new Universe({ mode: "torus", width: 200, height: 200, seed: 1 });
  for (let step = 0; step < 12_000; step++) {
    long.set_direction(step % 2 ? 1 : 2);
    long.tick();
  }
  await game.open();
  await dropFile(page, `My long game\n${long.replay()}`);
  await page.getByRole("slider").fill("12000");
  await game.button("Share").click();
  const file = await downloaded(game, "Challenge");
  await game.button("Close").click();
  await game.menu("Settings");
  await chooseFile(game, "Open a file", file, "snake-challenge.txt");
  await expect(page.getByText("Racing a ghost")).toBeVisible();
});

test("a very long replay is checked once, while the page goes on @checkout", async ({ game, page }) => {
  const long = new Universe({ mode: "torus", width: 256, height: 256, seed: 1 });
  for (let step = 0; step < 3_000_000; step++) long.tick();
  await game.open();
  await page.evaluate(async (replay) => {
    const { ReplayCheck } = (await import("./www/game/engine/wasm.js")).internalExports;
    const { advance } = ReplayCheck.prototype;
    window.checks = new Set();
    window.turns = new Set();
    let turn = 0;
    ReplayCheck.prototype.advance = function (steps) {
      window.checks.add(this);
      window.turns.add(turn);
      queueMicrotask(() => turn++);
      return advance.call(this, steps);
    };
    location.hash = `race=${replay}`;
  }, long.replay());
  await expect(page.getByText("Racing a ghost")).toBeVisible();
  await game.press("ArrowUp", "p", "r");
  await game.is({ steps: 0, columns: 256 });
  expect(await page.evaluate(() => [window.checks.size, window.turns.size >= 10])).toEqual([1, true]);
});

test("the menu of an embedded game that is over leads back to its result", async ({ game }) => {
  await game.embed();
  await crash(game);
  await game.press("Escape");
  await expect(card(game).getByRole("button")).toHaveText("Close");
  await game.button("Close").click();
  await expect(card(game)).toContainText("Hit the wall");
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, reducedMotion: "reduce" });
    const expectInView = async (locator) => {
      await expect(locator).toBeVisible();
      const box = await locator.boundingBox();
      expect([box.x >= 0, box.y >= 0, box.x + box.width <= width, box.y + box.height <= height]).toEqual(
        Array(4).fill(true),
      );
    };

    test("the card never hides the crash", async ({ game }) => {
      await game.open("?speed=16");
      for (const keys of [["ArrowUp"], ["ArrowRight"], ["ArrowDown"], ["ArrowUp", "ArrowLeft"]]) {
        await game.run((game) => game.restart());
        await game.press(...keys);
        await game.finish();
        await expectInView(game.button("Share"));
        const { head, rows } = await game.state();
        const [board, box] = await Promise.all([game.board.boundingBox(), card(game).boundingBox()]);
        const headY = board.y + ((head.y + 0.5) * board.height) / rows;
        expect(Math.max(box.y - headY, headY - box.y - box.height)).toBeGreaterThan(board.height / rows / 2);
        expect(await card(game).evaluate((card) => card.scrollHeight - card.clientHeight)).toBeLessThanOrEqual(1);
      }
    });

    test("the strip says that the pilot drives, and all of it is in view", async ({ game, page }) => {
      await game.open();
      await game.menu("Maze editor", "Let the pilot try");
      await expectInView(page.locator(".strip").getByText("Autopilot"));
      for (const control of await page.locator(".strip :is(button, input)").all()) await expectInView(control);
      await expectInView(game.button("Autopilot"));
    });
  });
}
