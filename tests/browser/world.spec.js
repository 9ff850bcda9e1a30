// Comparing with everyone after a daily course or a level.

import { levelAttributes } from "../../www/page/campaign/levels.js";
import { crash, expectStored, finishDaily } from "./site.js";
import { test as withoutServer } from "./support.js";
import { expect, runOf, test } from "./tables.js";

const FIRST_LEVEL = { level: levelAttributes(1).level, seed: 1 };
const COMPARE = "Compare with the world";

async function atFirstLevel(tables) {
  const player = await tables.visit("");
  await player.menu("Campaign");
  await player.page.locator(".levels [autofocus]").click();
  return player;
}

/** Strangers' runs, by the foods that each ate. */
async function crowd(tables, foods) {
  let standing;
  for (const [place, count] of foods.entries())
    standing = await tables.api("world", { replay: runOf(count, FIRST_LEVEL) }, `stranger-${place}`);
  return async () => (await tables.api(`world/${standing.deal}`)).total;
}

test("nothing is sent until the player asks; then it is remembered, and undoing it deletes their runs", async ({
  tables,
}) => {
  const total = await crowd(tables, [0, 1, 4]);
  const player = await atFirstLevel(tables);
  await player.scores(2);
  await player.press("Space");
  await player.scores(0);
  expect(player.asked).toEqual([]);

  await player.button(COMPARE).click();
  await expect(player.page.locator(".world")).toContainText("Place 2 of 4 Only 4 results so far");
  await expect(player.page.getByRole("img", { name: "2: 1, you among them" })).toBeVisible();
  await player.reload();
  await player.scores(5);
  await expect(player.standing).toHaveText("Place 1 of 4");

  await player.menu("Settings");
  await player.page.getByRole("switch", { name: COMPARE }).click();
  await expect(player.page.getByText("Your results have been deleted from the server.")).toBeVisible();
  expect(await total()).toBe(3);
  await player.reload();
  player.asked.length = 0;
  await player.scores(1);
  await expect(player.standing).toHaveText(COMPARE);
  expect(player.asked).toEqual([]);
});

test("the ghost just ahead has no name, and the level still counts beside it", async ({ tables }) => {
  await crowd(
    tables,
    Array.from({ length: 24 }, (_, place) => 2 * (place % 3)),
  );
  const player = await atFirstLevel(tables);
  await player.scores(1);
  await player.button(COMPARE).click();
  await expect(player.page.locator(".world")).toContainText(
    "Ahead of 33% of 25 players Each player’s best counts once. Yours has place 17.",
  );
  await expect(player.page.locator(".foot")).toContainText(/A ghost just ahead of you: 2 of \d+/);
  await player.button("Race it").click();
  await expect(player.page.locator(".strip strong")).toHaveText("Level 1 · ghost: 2 of 8");
  await player.eat(1);
  await player.press("p");
  await expectStored(player, "saves", ([save]) => save.activity.ghost).toBe(runOf(2, FIRST_LEVEL));
  await player.press("p");
  await player.scores(99);
  await expectStored(player, "campaign").toMatchObject({ 1: { cleared: true } });
  await expect(player.element).toContainText("You beat the ghost!");
  await expect(player.standing).toHaveText("Place 1 of 25");
  await player.standing.click();
  await expect(player.page.locator(".histogram figcaption")).toHaveText([
    "Foods eaten, if not finished",
    "Steps to the goal",
  ]);
  await expect(player.page.getByText("Nobody is ahead of you.")).toBeVisible();
  await player.isAccessible();
});

test("undoing it while offline takes back what waits, and deletes the rest later", async ({ tables }) => {
  const total = await crowd(tables, [1]);
  const player = await atFirstLevel(tables);
  await player.scores(0);
  await player.button(COMPARE).click();
  await expect(player.page.locator(".world")).toContainText("Place 2 of 2");
  await player.button("Close").click();
  await player.setOffline(true);
  await player.button("Play again").click();
  await player.scores(2);
  await player.button("Kept, and will be sent later").click();
  await player.page.getByRole("switch").click();
  await expect(player.page.getByText("Your results will be deleted as soon as the server answers.")).toBeVisible();
  player.asked.length = 0;
  await player.setOffline(false);
  await expect.poll(total).toBe(1);
  await expectStored(player, "choices", ({ compare }) => compare).toBe("off");
  expect(player.asked).toEqual(["DELETE world"]);
});

test("the first on a daily is told so, and a game with help is not offered", async ({ tables }) => {
  const player = await tables.visit("#daily");
  await player.page.getByRole("button", { name: /^Challenge/ }).click();
  await finishDaily(player);
  await player.button(COMPARE).click();
  await expect(player.page.locator(".world")).toContainText("Nobody else has compared on this board yet.");
  await player.button("Close").click();
  await player.button("Rewind").click();
  await player.press("p");
  await finishDaily(player, 3);
  await expect(player.button("Watch")).toBeVisible();
  await expect(player.standing).toHaveCount(0);
  expect(player.asked).toEqual(["POST world"]);
});

withoutServer("a site with no server says so, and keeps nothing to send", async ({ game, page }) => {
  await game.open();
  await game.menu("Campaign");
  await page.locator(".levels [autofocus]").click();
  await crash(game);
  await game.button(COMPARE).click();
  await expect(page.getByRole("alert")).toHaveText("This needs a game server, and this site has none.");
  await expectStored(game, "choices", ({ compare }) => compare).toBe("off");
  expect(await game.stored("outbox")).toBeUndefined();
});
