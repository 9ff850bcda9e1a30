// The meadow on the site: the way in, its records, its saves and its links.

import { meadowAt } from "../support/meadow.js";
import { expectStored, newTab, playOnFrom } from "./site.js";
import { expect, PHONE, test } from "./support.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const card = (page) => page.getByRole("dialog").getByRole("button", { name: /^Meadow/ });

async function finishMeadow(game) {
  await game.open("?contest=meadow");
  await playOnFrom(game, meadowAt(1438));
  await game.finish();
  return (await game.state()).score;
}

test("two taps lead from the front door to a meadow that is under way", async ({ game, page }) => {
  await game.open();
  await page.locator(".way-versus").tap();
  await card(page).tap();
  await expect.poll(async () => (await game.state()).status).toBe("running");
  await game.steps(2);
  expect((await game.state()).snakes).toHaveLength(32);
  await expect(game.button("Dash in the meadow")).toBeVisible();
});

test("paused on a small phone on its side, the tiles have their room", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await game.open("?contest=meadow");
  await game.press("Enter");
  await game.steps(1);
  await game.press("p");
  await game.layOut();
  await expect.poll(async () => (await page.locator(".way-classic").boundingBox()).width).toBeGreaterThan(50);
});

test("the twists that mix can be chosen, and the others say why not", async ({ game, page }) => {
  await game.open();
  await page.locator(".way-versus").tap();
  const twists = page.getByRole("group", { name: "Twists in the meadow" }).getByRole("button");
  await expect(twists).toHaveText(["Wings", "Mice", "Poison", "Shields", "Dark", "Hunger"]);
  await page.getByText("Why not the other twists?").click();
  await expect(page.getByText("Beads · Peace No snake could be cut off.")).toBeVisible();
  await twists.nth(1).click();
  await expect(card(page)).toContainText("Meadow · Mice");
  await expect(page.locator("dialog .body > p").first()).toHaveText(/^Mice .{20}/);
  await card(page).click();
  await expect(game.element).toHaveAttribute("twists", "mice");
});

test("an unfinished meadow comes back after a reload, and its computer snakes go on", async ({ game }) => {
  await game.open("?contest=meadow");
  await playOnFrom(game, meadowAt(200));
  await game.steps(2);
  await game.press("p");
  const { snakes, steps } = await game.state();
  await expectStored(game, "saves", (saves) => saves.length).toBe(1);
  await game.reload();
  await game.is({ status: "paused", steps, snakes });
  await game.press("p");
  await game.steps(12);
  const turned = (await game.state()).snakes.filter(({ heading, seat }) => heading !== snakes[seat].heading);
  expect(turned.length).toBeGreaterThan(10);
});

test("a best shows in another tab, in Versus and in Records, and leaves the tally alone", async ({ game }) => {
  const score = await finishMeadow(game);
  await expectStored(game, "records", (records) => records.map(({ score }) => score)).toEqual([score]);
  expect(await game.stored("tally")).toBeUndefined();

  const other = await newTab(game, "?contest=meadow");
  expect(await other.run((game) => game.best)).toBe(score);
  await other.menu();
  await other.page.getByRole("dialog").locator(".way-versus").click();
  await expect(card(other.page)).toContainText(`Best ${score}`);
  await other.open();
  await other.menu("Records");
  const record = other.page.locator(".record");
  await expect(record.getByRole("heading")).toHaveText("Meadow · 96×96");
  await expect(record.locator(".buttons button")).toHaveCount(1);
  await record.locator(".buttons button").click();
  await expect(other.element).toHaveAttribute("replay", /^snk2/);
});

test("its link is short enough for any chat, and ends as the game did", async ({ game, page }) => {
  await finishMeadow(game);
  const { snakes } = await game.state();
  await game.button("Share").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("#replay=");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(1500);

  const viewer = await newTab(game, link.slice(link.indexOf("#")));
  await viewer.page.getByRole("slider", { name: "Position" }).fill("1440");
  await viewer.is({ steps: 1440, snakes });
});

test("the line of news lies clear of the table", async ({ game }) => {
  await game.open("?contest=meadow&seed=1");
  await game.press("Enter");
  await game.steps(1);
  const [table, news] = await Promise.all(
    [".leaders", ".news"].map((part) => game.element.locator(part).boundingBox()),
  );
  expect(news.y).toBeGreaterThanOrEqual(table.y + table.height);
});
