// Two tabs never undo each other.

import { crash, expectStored, newTab, paintCell, playedGame, playOnFrom } from "./site.js";
import { expect, test } from "./support.js";

const SHORT = "?rows=4&speed=16";
const count = (saves) => saves?.length;

test("three tabs that write as fast as they can lose nothing", async ({ game }) => {
  await game.open();
  const tabs = [game, await newTab(game), await newTab(game)];
  // At the front door each write would redraw the tiles in every tab, which slows the race that this is about.
  for (const tab of tabs) await tab.press("ArrowUp");
  const countUp = ({ page }) =>
    page.evaluate(async () => {
      const { store } = await import("./www/page/store/store.js");
      const edit = ({ daily }) =>
        Object.assign(daily, { count: { score: (daily.count?.score ?? 0) + 1, helped: false } });
      for (let round = 0; round < 100; round++) await store.commit({ edit });
    });
  await Promise.all(tabs.map(countUp));
  await expectStored(game, "daily", ({ count }) => count.score).toBe(300);
});

test("two tabs that finish alike at the same moment keep both results", async ({ game }) => {
  await game.open(`${SHORT}&seed=1`);
  const other = await newTab(game, `${SHORT}&seed=1`);
  for (const player of [game, other]) await player.press("ArrowUp");
  await game.wait(300);
  await expectStored(game, "records", (results) => results?.length).toBe(2);
});

test("a result that one tab failed to write costs none of another's, and is written later", async ({ game, page }) => {
  await game.open(SHORT);
  const other = await newTab(game, SHORT);
  await page.evaluate(() =>
    Object.assign(localStorage.constructor.prototype, { real: localStorage.setItem, setItem: () => window.refuse() }),
  );
  await crash(game);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem: Storage.prototype.real }));
  for (const player of [other, other, other, game]) {
    await player.run((game) => game.restart());
    await crash(player);
  }
  await expectStored(game, "records", (results) => results.length).toBe(5);
});

for (const [name, open] of [
  ["the site", (game) => game.open()],
  [
    "an embed",
    (game) =>
      game.open(
        game.server.add("<script type=module src=www/game/index.js></script><snake-game storage-key=k></snake-game>", {
          name: "k.html",
        }),
      ),
  ],
]) {
  test(`in ${name} each tab's unfinished game comes back`, async ({ game }) => {
    await open(game);
    await game.element.focus();
    await game.press("ArrowUp", "p");
    const own = await game.state();
    const kept = name === "the site" ? "saves" : "element:k";
    await expectStored(game, kept).toBeDefined();
    const before = await game.stored(kept);
    const other = await newTab(game, game.page.url());
    await other.is(own);
    await other.element.focus();
    await other.press("r");
    await other.reload();
    await other.is({ status: "ready" });
    await expectStored(other, kept).toEqual(before);

    await other.element.focus();
    await other.press("ArrowDown", "p");
    const others = await other.state();
    for (const [player, state] of [
      [game, own],
      [other, others],
    ]) {
      await player.reload();
      await player.is(state);
    }
  });
}

test("the game of a tab that was closed is offered, and one that was finished elsewhere stays gone", async ({
  game,
  page,
}) => {
  await game.open();
  const other = await newTab(game);
  await game.press("ArrowUp", "p");
  // A closing page writes without the lock, so it must not meet a write that is still on its way.
  await expectStored(other, "saves", count).toBe(1);
  await other.press("ArrowDown");
  const others = { ...(await other.state()), status: "paused" };
  await other.page.goto("about:blank");
  await expectStored(game, "saves", count).toBe(2);
  await game.menu("Continue: Classic");
  await game.is(others);
  await game.press("p");
  await game.finish();
  await expectStored(game, "saves", count).toBe(1);
  await game.menu("Discard: Classic", "Discard");
  await expect(page.getByText("Unfinished games")).toBeHidden();
  await (await newTab(game)).is({ status: "ready" });
});

test("a best that is set in another tab shows here, and a lower score is no new best", async ({ game }) => {
  await game.open("?seed=7");
  await playOnFrom(game, playedGame({ seed: 7 }, 1));
  await game.press("Space");
  const other = await newTab(game, "?seed=7");
  await playOnFrom(other, playedGame({ seed: 7 }, 9, { ends: false }));
  await other.finish();
  await expect(game.element.locator(".best b")).toHaveText("9");
  await game.eat(2);
  await game.finish();
  await expect(game.element.locator(".card")).not.toContainText("New best");
});

test("a look that is chosen in one tab reaches another", async ({ game }) => {
  await game.open();
  await (await newTab(game)).press("m");
  await expect(game.element).toHaveAttribute("muted");
});

test("two editors keep each other's drafts, each once", async ({ game }) => {
  await game.open();
  const other = await newTab(game);
  for (const [player, name] of [
    [game, "Mine"],
    [other, "Theirs"],
  ]) {
    await player.menu("Maze editor");
    await expect(player.page.getByLabel("Name")).toBeVisible();
    player.name = name;
  }
  for (let round = 0; round < 3; round++) {
    for (const player of [game, other]) {
      await player.page.getByLabel("Name").fill(player.name);
      await paintCell(player, "ArrowRight");
      await expectStored(player, "mazes", (mazes) => mazes?.draft).toMatch(
        new RegExp(`${player.name}\\n[^#]*#{${round + 1}}\\.`),
      );
    }
  }
  expect((await other.stored("mazes")).list).toEqual([expect.stringMatching(/^name: Mine\n[^#]*###\./)]);
});

test("a game that was taken up and not yet moved comes back in its tab, but not from the dead", async ({ game }) => {
  await game.open();
  await game.press("ArrowUp", "p");
  const left = await game.state();
  await game.page.goto("about:blank");
  const [first, second] = [await newTab(game), await newTab(game)];
  await second.press("r");
  await expectStored(second, "saves").toEqual([]);
  await first.reload();
  await first.is(left);
  await (await newTab(game)).is({ status: "ready" });
});
