// Pars, stars and what they open.

import { crash, expectStored, newTab, store, winRound } from "./site.js";
import { expect, test } from "./support.js";

const level = ({ page }, number) => page.locator(`[data-level="${number}"]`);
const gauge = ({ page }) => page.locator(".gauge.own");
const cleared = (count, steps) =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [place + 1, { cleared: true, score: 1, steps }]));

test("a level shows its par, earns stars and a skin, and Space leads to the next", async ({ game, page }) => {
  await game.open();
  const other = await newTab(game);
  await game.menu("Campaign");
  await expect(level(game, 1)).toBeFocused();
  await game.press("Enter");
  await expect(gauge(game)).toHaveText("Par ★★★ 0/120");
  await winRound(game);
  await expect(game.element.locator(".stars .earned")).toHaveCount(3);
  await expect(page.getByText("New in the wardrobe: the Bamboo skin")).toBeVisible();
  await expectStored(game, "stars").toEqual({ 1: 3 });
  await expect(other.page.locator(".way-campaign small")).toHaveText("★ 3/108");
  await game.press("Space");
  await expect(page.locator(".strip strong")).toHaveText("Level 2");
  await game.press("Space");
  await game.is({ status: "running" });
  expect(await page.getByText("New in the wardrobe").count()).toBe(0);
  await game.menu("Wardrobe");
  await page.getByRole("radio", { name: /^Bamboo/ }).check();
  await game.reload();
  await expect(game.element).toHaveAttribute("skin", "bamboo");
});

test("a level's food is the same each time, and a loss says how far it was", async ({ game }) => {
  await game.open();
  await game.menu("Campaign", "Level 1");
  const deal = await game.run((game) => game.getReplay());
  await crash(game);
  await expect(game.element.locator(".title")).toHaveText("Short by 8");
  await game.press("Space");
  expect(await game.run((game) => game.getReplay())).toBe(deal);
});

test("what is locked says what it takes, and stays shut", async ({ game, page }) => {
  await game.open();
  await game.menu("Campaign");
  await level(game, 2).click({ force: true });
  await expect(page.getByText("Clear level 1 first.")).toBeVisible();
  await level(game, 19).click({ force: true });
  await expect(page.getByText("This opens at 30 stars. You have 0")).toBeVisible();
  await game.button("Back").click();
  await game.button("Wardrobe").click();
  await page.getByRole("radio", { name: /^Dragon/ }).click({ force: true });
  await expect(game.element).toHaveAttribute("skin", "jade");
});

test("the first release's levels stay open, and a level brings its season's board only while it is played", async ({
  game,
}) => {
  await store(game, { campaign: cleared(10) });
  await game.open();
  await game.menu("Campaign");
  await expect(level(game, 11)).toBeFocused();
  await game.press("Enter");
  await expect(game.element).toHaveAttribute("board", "summer");
  await game.button("Leave").click();
  await expect(game.element).toHaveAttribute("board", "spring");
});

test("a duel's par counts all of its rounds, across a reload and a replay, and it is no part of the tally", async ({
  game,
}) => {
  await store(game, { campaign: cleared(17, 1) });
  await game.open();
  await game.menu("Campaign", "Level 18");
  let steps = 0;
  for (let round = 1; round <= 3; round++) {
    await expect(gauge(game)).toContainText(`${steps}/140`);
    await winRound(game);
    const state = await game.state();
    expect(state.snakes[0].wins).toBe(round);
    steps += state.steps;
    if (round === 1) await game.reload();
    if (round === 2) await game.press("Space", "p");
  }
  await expectStored(game, "campaign", (levels) => levels[18]).toEqual({ cleared: true, score: 3, steps });
  expect(await game.stored("tally")).toBeUndefined();

  const card = game.element.locator(".card");
  const words = await card.textContent();
  for (const name of ["Watch", "Leave"]) await game.button(name).click();
  await expect(card).toHaveText(words);
});

test("a cleared level's card comes back after its replay, and a reward leads to the wardrobe", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Campaign", "Level 1");
  await winRound(game);
  await page.getByText("New in the wardrobe").click();
  await page.getByRole("radio", { name: /^Autumn/ }).check();
  await expect(game.element).toHaveAttribute("board", "autumn");
  await game.button("Close").click();
  await game.button("Watch").click();
  await game.button("Leave").click();
  await expect(game.element.locator(".stars .earned")).toHaveCount(3);
  await game.button("Next level").click();
  await expect(page.locator(".strip strong")).toHaveText("Level 2");
  await expectStored(game, "records", (records) => records.length).toBe(1);
  await expectStored(game, "saves", (saves = []) => saves).toEqual([]);
});

test("a race against one's own best on a level says that it earns no stars", async ({ game }) => {
  await game.open();
  await game.menu("Campaign", "Level 1");
  await game.eat(1);
  await crash(game);
  await game.menu("Records", "Race your best");
  await winRound(game);
  await expect(game.element.locator(".note")).toHaveText("A race earns no stars or medals.");
  expect(await game.stored("stars")).toBeUndefined();
});

test("a level that leads to a locked season says how many stars are lacking", async ({ game, page }) => {
  await store(game, { campaign: cleared(17) });
  await game.open();
  await game.menu("Campaign", "Level 18");
  for (let round = 1; round <= 3; round++) {
    if (round > 1) await game.press("Space", "p");
    await winRound(game);
  }
  const lacking = 30 - 17 - (await game.element.locator(".stars .earned").count());
  await expect(game.element.locator(".note")).toHaveText(`The next season opens with ${lacking} more ★.`);
  await game.button("Earn more stars").click();
  await expect(page.locator("dialog h2")).toHaveText("Campaign");
});
