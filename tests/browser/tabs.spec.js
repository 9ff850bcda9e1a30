// Two tabs never undo each other.

import { crash, expectStored, fillStorage, newTab, paintCell, playedGame, playOnFrom } from "./site.js";
import { expect, test } from "./support.js";

const SHORT = "?rows=4&speed=16";
const count = (saves) => saves?.length;

test("three tabs that write as fast as they can lose nothing @checkout", async ({ game }) => {
  await game.open();
  const tabs = [game, await newTab(game), await newTab(game)];
  // At the front door each write would redraw the tiles in every tab, which slows the race that this is about.
  for (const tab of tabs) await tab.press("ArrowUp");
  const write = ({ page }, tab) =>
    page.evaluate(async (tab) => {
      const { store } = await import("./www/page/store/store.js");
      const day = (id, score) => ({ table: "daily", id, value: { score, helped: false } });
      for (let round = 0; round < 100; round++)
        await store.keep(day(`${tab} ${round}`, 1), day("shared", 3 * round + tab));
    }, tab);
  await Promise.all(tabs.map(write));
  const days = await game.stored("daily");
  expect([Object.keys(days).length, days.shared.score]).toEqual([301, 299]);
  const inMemory = async () => (await import("./www/page/store/store.js")).store.read("daily");
  for (const { page } of tabs) await expect.poll(() => page.evaluate(inMemory)).toEqual(days);
});

test("a tab that closes while another writes undoes nothing, on plain HTTP too", async ({ game, context }) => {
  // These are what a page lacks on plain HTTP.
  await context.addInitScript(() => {
    for (const name of ["locks", "storage"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await game.open("?seed=1");
  const others = [];
  for (const seed of [2, 3, 4]) others.push(await newTab(game, `?seed=${seed}`));
  for (const player of [...others, game]) await player.press("ArrowUp");
  await Promise.all([game.press("p"), ...others.map(({ page }) => page.goto("about:blank"))]);
  await expectStored(game, "saves", (saves) => saves?.map(({ address }) => address).sort()).toEqual(
    [1, 2, 3, 4].map((seed) => expect.stringContaining(`seed=${seed}`)),
  );
  await expect.poll(() => game.page.evaluate(() => localStorage.length)).toBe(0);
});

test("what a closing tab leaves again, after another has taken it in, is cleared again", async ({ game }) => {
  await game.open();
  const closing = await newTab(game);
  const left = JSON.stringify([{ table: "settings", id: "muted", value: true }]);
  for (const _ of ["first", "second"]) {
    await closing.page.evaluate((left) => localStorage.setItem("snake-universe:left:1 a", left), left);
    await expect.poll(() => closing.page.evaluate(() => localStorage.length)).toBe(0);
  }
  expect(await game.stored("settings")).toEqual({ muted: true });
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
  await fillStorage(page);
  await crash(game);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await fillStorage(page, false);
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
        game.server.add("<script type=module src=snake-game.js></script><snake-game storage-key=k></snake-game>", {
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
  await expectStored(game, "saves").toBeUndefined();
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
  const drafts = await other.stored("drafts");
  expect(drafts.map(({ text }) => text)).toEqual(
    ["Mine", "Theirs"].map((name) => expect.stringMatching(new RegExp(`^name: ${name}\\n[^#]*###\\.`))),
  );
  await other.page.close();
  await game.setHidden(false);
  await game.button("Theirs").click();
  await expect(game.page.getByLabel("Name")).toHaveValue("Theirs");
  await expectStored(game, "mazes", ({ list }) => list).toEqual([drafts[0].text]);
});

for (const [what, act] of [
  ["restarts it", (other) => other.press("r")],
  [
    "changes mode",
    async (other) => {
      await other.menu("Classic");
      await other.page.getByRole("radio", { name: "Torus" }).check();
      await other.button("Play").click();
    },
  ],
  ["plays it to its end", (other) => other.press("p").then(other.finish)],
]) {
  test(`a game that one tab shows unmoved is still listed after another ${what}, and both close`, async ({ game }) => {
    await game.open();
    await game.press("ArrowUp", "p");
    const left = await game.state();
    await game.page.goto("about:blank");
    const [first, second] = [await newTab(game), await newTab(game)];
    for (const tab of [first, second]) await tab.is(left);
    await act(second);
    for (const tab of [second, first]) await tab.page.goto("about:blank");
    const later = await newTab(game, "?mode=console");
    await later.menu("Continue: Classic");
    await later.is(left);
  });
}

test("a closed tab's game stays listed, though another had played it on while storage was full", async ({ game }) => {
  await game.open();
  await game.press("ArrowUp", "p");
  const left = await game.state();
  await expectStored(game, "saves", count).toBe(1);
  const other = await newTab(game);
  await other.is(left);
  await fillStorage(other.page);
  await other.press("p");
  await other.steps(1);
  await other.press("p");
  await expect(other.page.getByRole("alert")).toContainText("Not saved");
  await other.page.evaluate(() => {
    window.hasHeard = new Promise((resolve) => addEventListener("storage", () => resolve()));
  });
  await game.page.goto("about:blank");
  await other.page.evaluate(() => window.hasHeard);
  await fillStorage(other.page, false);
  await other.press("m");
  await expect.poll(() => other.page.evaluate(() => localStorage.length)).toBe(0);
  await expectStored(other, "saves", count).toBe(2);
});

test("of what a tab leaves each time that it is put away, the last stands", async ({ game, page }) => {
  await game.open();
  const other = await newTab(game);
  for (const tab of [game, other]) await fillStorage(tab.page);
  for (const isMuted of [true, false, true]) {
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    await game.press("m");
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
    await expect(other.element).toHaveJSProperty("muted", isMuted);
  }
  await fillStorage(other.page, false);
  await other.press("ArrowUp", "p");
  await expectStored(other, "settings").toEqual({ muted: true });
});

test("an open panel shows the board that another tab has chosen, and Play starts that", async ({ game, page }) => {
  await game.open();
  await game.menu("Twists", "Heist");
  const other = await newTab(game);
  await other.menu("Classic");
  await other.page.getByRole("radio", { name: "Large" }).check();
  await expect(page.getByRole("radio", { name: "Large" })).toBeChecked();
  await expect(page.locator(".foot")).toContainText("32×24");
  await game.button("Play").click();
  await game.is({ columns: 32, rows: 24 });
});

test("a match that two tabs finish counts once", async ({ game }) => {
  await game.open("?players=person,novice&seed=3");
  await game.press("ArrowUp");
  await game.steps(1);
  await game.press("p");
  await expectStored(game, "saves", count).toBe(1);
  const other = await newTab(game, game.page.url());
  for (const player of [game, other]) {
    await player.press("p");
    while ((await player.state()).snakes[1].wins < 3) {
      await player.finish();
      if ((await player.state()).snakes[1].wins === 3) break;
      await player.button("Next round").click();
      await player.press("ArrowUp");
    }
  }
  await expectStored(game, "saves").toBeUndefined();
  expect(await game.stored("tally")).toEqual({ novice: { won: 0, lost: 1 } });
});

test("an element's best stands when another tab writes over it", async ({ game, page }) => {
  await game.embed("storage-key=k seed=7");
  await game.eat(2);
  await game.finish();
  const { bests } = await game.stored("element:k");
  expect(Object.values(bests)).toEqual([2]);
  const other = await page.context().newPage();
  await other.goto(game.server.add("empty"));
  // As a tab would write that had read the key before this best was in it.
  await other.evaluate(() =>
    localStorage.setItem("snake-universe:element:k", JSON.stringify({ version: 1, data: { bests: { theirs: 5 } } })),
  );
  await expectStored(game, "element:k", (kept) => kept.bests).toEqual({ ...bests, theirs: 5 });
});
