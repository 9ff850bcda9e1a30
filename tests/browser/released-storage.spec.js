// A browser's whole storage as a release left it, and that release's backup. All of it is checked as a player sees it.

import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { chooseFile, downloaded, expectStored, store } from "./site.js";
import { expect, Player, test } from "./support.js";

test.use({ timezoneId: "UTC" });

const released = (name) => readFileSync(fromRoot("tests/data/released", name), "utf8");
const oldKeys = ({ page }) => page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes("element:")));
const wins = async (game) => (await game.state()).snakes.map(({ wins }) => wins);

/** Puts the storage in place with no script of ours running, and then loads the site in the same history entry. */
async function comeBack(game, name, { isSameTab = true } = {}) {
  const left = JSON.parse(released(name));
  await game.page.goto(game.server.add("empty"));
  await game.page.evaluate(
    ([left, isSameTab]) => {
      Object.assign(localStorage, left.localStorage);
      if (isSameTab) Object.assign(sessionStorage, left.sessionStorage);
      history.replaceState(isSameTab ? left.historyState : null, "", `./${left.address}`);
    },
    [left, isSameTab],
  );
  await game.reload();
}

/** Opens a panel from the menu, and closes it after `look`. */
async function inPanel(game, name, look) {
  await game.menu(name);
  await look(game.page.getByRole("dialog"));
  await game.button("Close").click();
}

async function goOnWith(game, name) {
  await game.menu();
  await game.page.getByRole("button", { name: new RegExp(`^Continue: ${name}`) }).click();
  await game.layOut();
}

async function expectMatchToGoOn(game) {
  await game.is({ status: "paused", steps: 3, seed: 2812782504, head: { x: 4, y: 10 } });
  expect(await wins(game)).toEqual([0, 1]);
  await expect(game.page.locator(".strip strong")).toContainText("Duel against Rival");
  await game.element.focus();
  await game.press("p");
  await game.steps(1);
  expect((await game.state()).snakes[1].body[0]).not.toBe(148);
  await game.press("ArrowLeft");
  await game.finish();
  expect(await wins(game)).toEqual([0, 2]);
}

async function expectOtherGames(game) {
  for (const [name, state] of [
    ["Level 2", { score: 1, steps: 10, head: { x: 10, y: 5 } }],
    ["Torus", { score: 1, steps: 8, head: { x: 14, y: 14 } }],
    ["Twists", { score: 1, steps: 11, head: { x: 12, y: 12 } }],
    ["Classic", { score: 2, steps: 4, head: { x: 8, y: 7 } }],
  ]) {
    await goOnWith(game, name);
    await expect.poll(game.state, { message: name }).toMatchObject({ status: "paused", ...state });
  }
  await goOnWith(game, "Daily duel 2030-03-04");
  await expect.poll(() => wins(game)).toEqual([1, 0]);
}

async function expectProgress(game) {
  await inPanel(game, "Records", async (panel) => {
    for (const [title, best] of [
      [/^Classic · 20×16$/, 2],
      [/^Classic · 20×16 · slow/, 2],
      [/^Stones \+ Portals/, 2],
      [/^Torus/, 1],
      [/^Four lanterns/, 8],
      [/^Two benches/, 1],
      [/^Daily mix 2030-03-04/, 15],
      [/^Daily challenge 2030-03-04/, 1],
    ]) {
      const record = panel.locator(".record", { has: game.page.getByRole("heading", { name: title }) });
      await expect(record.getByRole("button", { name: `Best ${best}: watch` })).toBeVisible();
    }
  });
  await inPanel(game, "Campaign", (panel) =>
    expect(panel.locator('[data-level="1"]')).toHaveAccessibleName(/Best 100 .* Stars: 3 of 3/),
  );
  await inPanel(game, "Daily", async (panel) => {
    for (const name of [/^Challenge.*best: 1 /, /^Mix.*best: 15\/15.*Gold at 15: won/, /^Duel.*Bronze at 1: won/]) {
      await expect(panel.getByRole("button", { name })).toBeVisible();
    }
    await expect(panel).toContainText("Streak 1");
  });
  await inPanel(game, "Versus", (panel) =>
    expect(panel.getByRole("button", { name: /^Novice/ })).toContainText("won 0, lost 1"),
  );
}

async function expectChoices(game) {
  await expect(game.element).toHaveAttribute("skin", "bamboo");
  await inPanel(game, "Settings", async (panel) => {
    await expect(panel.getByLabel(/^Sound/)).not.toBeChecked();
    await expect(panel.getByLabel(/^Timer/)).toBeChecked();
    await expect(panel.getByLabel(/^Your name/)).toHaveValue("Jade 蛇");
  });
  await inPanel(game, "Twists", (panel) =>
    expect(panel.locator(".twists [aria-pressed=true] strong")).toHaveText(["Stones", "Portals"]),
  );
  await inPanel(game, "Classic", (panel) => expect(panel.getByRole("radio", { name: /^Slow/ })).toBeChecked());
}

const expectMazes = (game) =>
  inPanel(game, "Maze editor", async (panel) => {
    for (const [name, drawn] of [
      [undefined, /^name: Half done\n.*\n##\.{18}\n/],
      ["Gates", "twists: mice\nwarps: on\n.1....\n"],
      ["两间屋", "#.>......#\n#...#....#\n"],
    ]) {
      if (name) await game.button(name).click();
      await expect(panel.getByLabel("Name")).toHaveValue(name ?? "Half done");
      expect(await downloaded(game, "Download")).toMatch(drawn);
    }
  });

async function expectAllFromAnotherTab(game) {
  await expectChoices(game);
  await expectProgress(game);
  await expectMazes(game);
  await expectOtherGames(game);
  await goOnWith(game, "Duel against Rival");
  await expectMatchToGoOn(game);
}

test.describe("the second release", () => {
  test.beforeEach(({ game }) => game.page.clock.setSystemTime(new Date("2030-03-04T12:00Z")));

  test("a reloaded tab goes on with its match, and has its draft and its other games", async ({ game }) => {
    await comeBack(game, "storage-2.json");
    await expectMatchToGoOn(game);
    await expectMazes(game);
    await expectOtherGames(game);
  });

  test("a new tab has everything", async ({ game }) => {
    await comeBack(game, "storage-2.json", { isSameTab: false });
    await game.open("?mode=console");
    await expectAllFromAnotherTab(game);
  });

  for (const [when, interrupt] of [
    [
      "before the rows are committed",
      () => {
        const { put } = IDBObjectStore.prototype;
        let count = 0;
        IDBObjectStore.prototype.put = function (row) {
          if (++count > 5) this.transaction.abort();
          return put.call(this, row);
        };
      },
    ],
    [
      "while the old keys are being removed",
      () => {
        const { removeItem } = Storage.prototype;
        let count = 0;
        Storage.prototype.removeItem = function (key) {
          if (this !== localStorage || ++count <= 3) removeItem.call(this, key);
        };
      },
    ],
  ]) {
    test(`a first visit that is cut off ${when} loses and doubles nothing`, async ({ game, context }) => {
      const cutOff = new Player(await context.newPage(), game.server);
      await cutOff.page.addInitScript(interrupt);
      await comeBack(cutOff, "storage-2.json", { isSameTab: false });
      await expectChoices(cutOff);
      expect(await oldKeys(cutOff)).toContain("snake-universe:records");
      await cutOff.page.close();
      await game.open("?mode=console");
      await expect.poll(() => oldKeys(game)).toEqual([]);
      expect(await game.stored("saves")).toHaveLength(6);
      await expectAllFromAnotherTab(game);
    });
  }

  test("what a tab of that release writes later is merged in at the next start", async ({ game }) => {
    await comeBack(game, "storage-2.json", { isSameTab: false });
    await expect.poll(() => oldKeys(game)).toEqual([]);
    const [first, ...rest] = await game.stored("records");
    const late = { ...first, id: "late", at: Date.parse("2030-03-05") };
    await store(game, { records: [late], stars: { 1: 1, 2: 2 } });
    await game.open();
    await expectStored(game, "records").toEqual([first, ...rest, late]);
    expect(await game.stored("stars")).toEqual({ 1: 3, 2: 2 });
  });

  test("its backup brings everything to another browser", async ({ game, page }) => {
    await game.open("?mode=console");
    await game.menu("Records");
    await chooseFile(game, "Import", released("backup-2.json"));
    await expect(page.locator(".record")).toHaveCount(8);
    await game.button("Close").click();
    await expectAllFromAnotherTab(game);
  });

  test("an element has its game and its best", async ({ game }) => {
    await comeBack(game, "storage-2.json", { isSameTab: false });
    await game.embed("storage-key=mine twists=walls seed=7");
    await expect.poll(game.state).toMatchObject({ status: "paused", score: 1, steps: 10, head: { x: 12, y: 5 } });
    expect(await game.run((game) => game.best)).toBe(2);
  });
});

test.describe("the first release", () => {
  const DAILY = { status: "paused", score: 1, steps: 15, head: { x: 15, y: 0 } };

  async function expectAll(game) {
    await inPanel(game, "Records", (panel) =>
      expect(panel.getByRole("button", { name: /^Best \d+: watch/ })).toHaveText(["8", "2", "2"]),
    );
    await inPanel(game, "Campaign", (panel) =>
      expect(panel.locator('[data-level="1"]')).toHaveAccessibleName(/Best 86 .* Stars: 3 of 3/),
    );
    await inPanel(game, "Daily", (panel) =>
      expect(panel.getByRole("button", { name: /^Challenge.*best: 2 / })).toBeVisible(),
    );
    await inPanel(game, "Settings", (panel) => expect(panel.getByLabel(/^Sound/)).not.toBeChecked());
    await inPanel(game, "Maze editor", async (panel) => {
      await expect(panel.getByLabel("Name")).toHaveValue("Half done");
      await expect(game.button("两间屋")).toBeVisible();
    });
    for (const [name, state] of [
      ["Level 2", { steps: 2, head: { x: 3, y: 6 } }],
      ["Torus", { score: 1, steps: 8, head: { x: 14, y: 14 } }],
      ["Classic", { score: 2, steps: 22, head: { x: 19, y: 0 } }],
      ["Daily challenge 2030-03-04", DAILY],
    ]) {
      await goOnWith(game, name);
      await expect.poll(game.state, { message: name }).toMatchObject({ status: "paused", ...state });
    }
  }

  test.beforeEach(({ game }) => game.page.clock.setSystemTime(new Date("2030-03-04T12:00Z")));

  test("a reloaded tab has its daily and everything else, and an element its game", async ({ game }) => {
    await comeBack(game, "storage-1.json");
    await game.is(DAILY);
    await expectAll(game);
    await game.embed("storage-key=mine mode=torus seed=7");
    await expect.poll(game.state).toMatchObject({ status: "paused", score: 2, steps: 27 });
  });

  test("its backup brings everything to another browser", async ({ game, page }) => {
    await game.open("?mode=console");
    await game.menu("Records");
    await chooseFile(game, "Import", released("backup-1.json"));
    await expect(page.locator(".record")).toHaveCount(3);
    await game.button("Close").click();
    await expectAll(game);
  });
});
