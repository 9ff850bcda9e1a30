// The daily courses, across midnight and time zones.

import { crash, expectStored, finishDaily, store, winRound } from "./site.js";
import { expect, test } from "./support.js";

test.use({ timezoneId: "America/Los_Angeles", permissions: ["clipboard-read", "clipboard-write"] });

const MONDAY = "2030-03-04";
const TUESDAY = "2030-03-05";
const setTime = (game, time) => game.page.clock.setSystemTime(new Date(`${time}-08:00`));
const expectDate = (game, date) => expect(game.page.locator(".strip strong")).toHaveText(`Daily challenge ${date}`);
const dates = (days) => Object.keys(days ?? {});

test.beforeEach(async ({ game }) => {
  await setTime(game, `${MONDAY}T15:00`);
  await game.open();
});

test("the day is the player's own: Play again the next day is that day's, and keeps the streak", async ({
  game,
  page,
}) => {
  await game.menu("Daily", "Play");
  const { seed } = await game.state();
  await finishDaily(game);
  await setTime(game, `${TUESDAY}T17:00`);
  await game.press("Space");
  await expectDate(game, TUESDAY);
  expect((await game.state()).seed).not.toBe(seed);
  await finishDaily(game);
  await expectStored(game, "daily", dates).toEqual([MONDAY, TUESDAY]);
  const replay = await game.run((game) => game.getReplay());
  await game.button("Share").click();
  await game.button("Copy result").click();
  const links = `Race my run: ${game.server.url}#race=${replay}\nPlay it yourself: ${game.server.url}#daily`;
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`🐍 Snake daily ${TUESDAY} · 🔥 streak 2\n⚪ Challenge 2\n⚪ Mix\n⚪ Duel\n${links}`);
  await setTime(game, "2030-03-06T08:00");
  await game.reload();
  await expectDate(game, "2030-03-06");
});

test("a best that was given up is the day's best too", async ({ game }) => {
  await game.menu("Daily", "Play");
  await game.eat(1);
  await game.press("p", "r");
  await expectStored(game, "daily").toEqual({ [MONDAY]: { score: 1, helped: false } });
});

test("a medal that was won step by step outlasts a poorer game without help", async ({ game, page }) => {
  await store(game, { daily: { [MONDAY]: { score: 15, helped: true } } });
  await game.open();
  await game.menu("Daily");
  await expect(page.locator(".courses .bronze")).toHaveCount(1);
  await page.getByRole("button", { name: /^Challenge/ }).click();
  await finishDaily(game);
  await expectStored(game, "records", (results) => results?.length).toBe(1);
  await game.menu("Daily");
  await expect(page.locator(".courses .bronze")).toHaveCount(1);
});

test("a panel or a board that was left open overnight fills in no missed day", async ({ game, page }) => {
  await game.menu("Daily");
  await expect(page.getByText(MONDAY)).toBeVisible();
  await setTime(game, `${TUESDAY}T08:00`);
  await game.button("Play").click();
  await expectDate(game, TUESDAY);
  await setTime(game, "2030-03-06T08:00");
  await game.press("ArrowRight");
  await expectDate(game, "2030-03-06");
  await game.is({ status: "ready", steps: 0 });
  await expect(page.getByText("A new day has begun")).toBeVisible();
});

test("a game begun on its day still counts after midnight, but cannot be begun again", async ({ game }) => {
  await game.menu("Daily", "Play");
  await game.press("ArrowRight", "p");
  await setTime(game, `${TUESDAY}T00:05`);
  await game.reload();
  await expectDate(game, MONDAY);
  await game.press("p");
  await finishDaily(game);
  await expectStored(game, "daily", dates).toEqual([MONDAY]);

  await game.press("Space", "ArrowRight", "p");
  await setTime(game, "2030-03-06T08:00");
  await game.press("r");
  await expectDate(game, "2030-03-06");
});

test("the mix alone earns a medal and keeps the streak, and leads on to another course", async ({ game, page }) => {
  await game.menu("Daily");
  await page.getByRole("button", { name: /^Mix/ }).click();
  await expect(page.locator(".gauge.own")).toHaveText("Bronze 5");
  await winRound(game);
  await expect(game.element.locator(".title")).toHaveText("🥇 Gold medal!");
  await expectStored(game, "dailyMix").toEqual({ [MONDAY]: { score: 15, helped: false } });
  await game.press("Space");
  await expectDate(game, MONDAY);
  await setTime(game, `${TUESDAY}T08:00`);
  await game.open("#daily");
  await expect(page.locator(".foot strong")).toHaveText("Streak 1");
  await expect(page.locator(".week .gold")).toHaveCount(1);
  await expect(page.locator(".courses .gold")).toHaveCount(0);
});

test("the duel counts each round won, and its rematch is the same duel", async ({ game, page }) => {
  await game.menu("Daily");
  await page.getByRole("button", { name: /^Duel/ }).click();
  const { seed } = await game.state();
  const wins = async () => (await game.state()).snakes.map(({ wins }) => wins);
  await winRound(game, "master");
  await expectStored(game, "dailyDuel").toEqual({ [MONDAY]: { score: 1, helped: false } });
  while (!(await wins()).includes(3)) {
    await game.press("Space");
    await game.finish();
  }
  await game.press("Space");
  await game.is({ seed, steps: 0 });
  expect(await wins()).toEqual([0, 0]);
});

test("a duel goes on after midnight, and while it waits it is listed by its rounds", async ({ game, page }) => {
  const title = page.locator(".strip strong");
  await game.menu("Daily");
  await page.getByRole("button", { name: /^Duel/ }).click();
  await winRound(game, "master");
  await setTime(game, `${TUESDAY}T00:05`);
  await game.press("Space");
  await game.steps(1);
  await expect(title).toContainText(`Daily duel ${MONDAY}`);
  expect((await game.state()).snakes.map(({ wins }) => wins)).toEqual([1, 0]);
  await game.button("Leave").click();
  await game.menu("Records");
  await expect(page.locator(".saves li")).toContainText("Score 1 : 0");
});

test("a race on the day's challenge says before it starts that it earns no medal", async ({ game, page }) => {
  await game.menu("Daily", "Play");
  await finishDaily(game);
  await game.menu("Records", "Race your best");
  await expect(page.locator(".strip strong")).toHaveText("Racing a ghost that scored 2 · no stars or medals");
});

test("in the records, dailies come after the bests that last", async ({ game, page }) => {
  await crash(game);
  await game.menu("Daily", "Play");
  await finishDaily(game);
  await game.menu("Records");
  await expect(page.locator(".record h3")).toHaveText([/^Classic/, /^Daily challenge/]);
});
