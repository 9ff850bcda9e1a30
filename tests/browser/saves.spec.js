import {
  chooseFile,
  downloaded,
  dropFile,
  everything,
  expectStored,
  fillStorage,
  playedGame,
  playOnFrom,
  SAMPLE,
  store,
} from "./site.js";
import { readRows } from "./stored.js";
import { expect, test } from "./support.js";

const PARTS = ["settings", "saves", "records", "campaign", "daily", "mazes"];
const sample = () => JSON.parse(SAMPLE);
const blockStorage = () => {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get: () => window.refuse() });
};
const refuseEveryRow = () =>
  Object.assign(IDBObjectStore.prototype, {
    put() {
      throw new DOMException("", "QuotaExceededError");
    },
  });
const best = (game) => game.element.locator(".best b");

test("the menu previews each choice on the board and remembers it", async ({ game, page }) => {
  await game.open();
  await game.menu("Classic");
  for (const name of ["Torus", "Fast", "Small", "Walls"]) await page.getByRole("radio", { name }).check();
  await game.is({ columns: 10, rows: 10, length: 2 });
  await page.getByRole("radio", { name: "Custom" }).check();
  for (const [label, value] of [
    ["Columns", "12"],
    ["Foods at once", "3"],
    ["Rows", "999"],
  ]) {
    await page.getByLabel(label).fill(value);
    await game.press("Enter");
  }
  await expect(page.getByRole("alert")).toHaveText("Rows must be a whole number from 4 to 256, not 999.");
  for (const name of ["Back", "Wardrobe"]) await game.button(name).click();
  await page.getByRole("radio", { name: "Contrast" }).check();
  for (const name of ["Back", "Settings"]) await game.button(name).click();
  await page.getByLabel("Music").check();
  await game.reload();
  await game.is({ columns: 12, rows: 18 });
  expect(await game.run(({ speed, edges, theme, foods, music }) => [speed, edges, theme, foods, music])).toEqual([
    "fast",
    "wall",
    "contrast",
    "3",
    true,
  ]);
});

test("keys can be remapped, and stay so", async ({ game, page }) => {
  await game.open();
  await game.menu("Help");
  await page.getByRole("button", { name: /^Up/ }).click();
  await game.press("p");
  await game.reload();
  await game.press("p");
  await game.is({ status: "running", heading: "up" });
});

test("a reload comes back to the same position, and a URL costs no saved game or setting", async ({ game }) => {
  await game.open();
  await game.press("ArrowUp");
  await game.steps(2);
  const own = { ...(await game.state()), status: "paused" };
  await game.open("?mode=torus&theme=console&muted");
  await game.is({ status: "ready", rows: 20 });
  await game.press("ArrowDown");
  const linked = { ...(await game.state()), status: "paused" };
  await game.reload();
  await game.is(linked);
  await game.open("?lang=zh");
  await game.is(own);
  expect(await game.stored("settings")).toBeUndefined();
  await game.press("p");
  await game.finish();
  await game.open();
  await game.is({ status: "ready" });
});

test("a game that was handed to the pilot, or rewound, comes back; a watched one does not", async ({ game }) => {
  await game.open("?seed=7");
  await game.press("t");
  await game.steps(3);
  const piloted = await game.state();
  await game.reload();
  await game.is({ ...piloted, status: "paused" });
  await game.press("p");
  await game.finish();
  await game.button("Rewind").click();
  const rewound = await game.state();
  await game.reload();
  await game.is(rewound);

  await game.open();
  await game.menu("Watch");
  await game.steps(3);
  await game.reload();
  await game.is({ status: "ready" });
});

test("a best that the bar has shown is kept, though the game is restarted or handed to the pilot", async ({ game }) => {
  await game.open("?seed=7");
  await playOnFrom(game, playedGame({ seed: 7 }, 1, { ends: false }));
  await game.finish();
  for (const [foods, keys] of [
    [5, ["p", "r"]],
    [7, ["t", "p", "r"]],
  ]) {
    await playOnFrom(game, playedGame({ seed: 7 }, foods, { ends: false }));
    await game.press(...keys);
    await game.is({ status: "ready" });
    await expect(best(game)).toHaveText(String(foods));
  }
  await game.reload();
  await expect(best(game)).toHaveText("7");
  await playOnFrom(game, playedGame({ seed: 7 }, 9, { ends: false }));
  await game.press("p");
  await game.reload();
  await game.press("p");
  await game.finish();
  await expect(game.element.locator(".card")).toContainText("New best!");
  await expectStored(game, "records", (results) => results.map(({ score }) => score)).toEqual([1, 9]);
});

for (const [name, sabotage, message] of [
  ["blocked", blockStorage, "not saving"],
  ["full", refuseEveryRow, "Not saved"],
]) {
  test(`with ${name} storage it plays, and says each time that nothing is saved`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.open("?seed=7");
    for (let round = 0; round < 2; round++) {
      await game.eat(1);
      await game.finish();
      await expect(page.getByRole("alert")).toContainText(message);
      await page.getByRole("alert").evaluate((toast) => toast.remove());
      await game.press("Space");
    }
    await expect(best(game)).toHaveText("1");
  });
}

test("a database that never answers holds the game up for four seconds, and no longer", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      window.hasAsked = true;
      return Object.assign(open.apply(this, args), { addEventListener() {} });
    };
  });
  await page.goto(game.server.url);
  await expect.poll(() => page.evaluate(() => window.hasAsked)).toBe(true);
  await game.wait(4000);
  await game.settle();
  await game.press("ArrowUp", "p");
  await game.is({ status: "paused", steps: 1 });
  await expect
    .poll(() => game.wait(1000).then(() => page.getByRole("alert").allTextContents()))
    .toContainEqual(expect.stringContaining("not saving"));
});

test("a page that holds the database holds this one up no longer, and its game is saved later", async ({
  game,
  page,
}) => {
  await game.open();
  const holder = await page.context().newPage();
  await holder.goto(game.server.add("empty"));
  await holder.evaluate(async () => {
    const request = indexedDB.open("snake-universe");
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const rows = request.result.transaction("rows", "readwrite").objectStore("rows");
    const hold = () => Object.assign(rows.count(), { onsuccess: () => window.isDone || hold() });
    hold();
  });
  await page.reload();
  await expect.poll(() => game.wait(1000).then(async () => (await game.state())?.status)).toBe("ready");
  await holder.evaluate(() => Object.assign(window, { isDone: true }) && undefined);
  await game.press("ArrowUp", "p");
  await expectStored(game, "saves").toHaveLength(1);
});

test("a page that is put away for Back writes nothing until it returns, and then warns of nothing", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("ArrowUp");
  await game.run(async (game) => {
    game.pause();
    // Its write begins, and cannot finish, within these.
    for (let turn = 0; turn < 50; turn++) await undefined;
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  });
  expect(await game.stored("saves")).toBeUndefined();
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expectStored(game, "saves").toHaveLength(1);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("when storage is full nothing goes, the player is told, and the game is saved once there is room", async ({
  game,
  page,
}) => {
  const { data: records } = sample().records;
  await store(game, { records });
  await game.open();
  await expectStored(game, "records").toEqual(records);
  await fillStorage(page);
  await game.press("ArrowUp", "p");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await fillStorage(page, false);
  await game.press("m");
  await expectStored(game, "saves", (saves) => saves?.length).toBe(1);
  expect(await game.stored("records")).toEqual(records);
});

test("a game that the database refused comes back after a reload", async ({ game, page }) => {
  await game.open();
  await fillStorage(page);
  await game.press("ArrowUp", "p");
  const state = await game.state();
  await game.reload();
  await game.is(state);
  await expectStored(game, "saves", (saves) => saves?.length).toBe(1);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("while the database stays full, a game goes on from visit to visit, and each leaves only its own changes", async ({
  game,
  page,
}) => {
  await page.addInitScript(refuseEveryRow);
  await game.open();
  await game.press("ArrowUp", "p");
  for (let visit = 0; visit < 3; visit++) {
    const state = await game.state();
    await game.reload();
    await game.is(state);
    await game.press("p");
    await game.steps(1);
    await game.press("p");
  }
  const left = await page.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text).length));
  // A new position, and the removal of the one before.
  expect(left.sort()).toEqual([1, 2, 2]);
});

test("a choice that is made while an import is being written outlasts it @checkout", async ({ game, page }) => {
  await game.open();
  await page.evaluate(async () => {
    const { store } = await import("./www/page/store/store.js");
    const speed = (value) => ({ table: "settings", id: "speed", value });
    await store.keep();
    const importing = store.commit([speed("slow")]);
    // Its write begins, and cannot finish, within these.
    for (let turn = 0; turn < 50; turn++) await undefined;
    await Promise.all([importing, store.keep(speed("fast"))]);
    await store.keep();
  });
  expect(await game.stored("settings")).toEqual({ speed: "fast" });
});

test("what a later release left stays where it is, and undoes no choice on the way Back", async ({ game, page }) => {
  const left = JSON.stringify([
    { table: "settings", id: "muted", value: true },
    { table: "later", id: "thing", value: 1 },
  ]);
  await page.addInitScript((left) => localStorage.setItem("snake-universe:left:1 a", left), left);
  await game.open();
  await expectStored(game, "settings").toEqual({ muted: true });
  await game.press("m");
  await expectStored(game, "settings").toEqual({ muted: false });
  await page.evaluate(() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await expect(game.element).not.toHaveAttribute("muted");
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual([left]);
});

test("an unreadable item costs no other, and is kept", async ({ game, page }) => {
  const { records, settings, saves } = sample();
  const unreadable = [null, { kind: "from a later release" }];
  await store(game, {
    records: [...unreadable, ...records.data],
    settings: { ...settings.data, speed: "warp", skin: "koi" },
    saves: [...unreadable, ...saves.data],
    mazes: { list: ["?", 7] },
  });
  await game.open();
  await game.is({ status: "paused", steps: 3, rows: 20 });
  await game.press("r", "m", "x", "p");
  await game.is({ status: "paused", steps: 1, rows: 20 });
  await expectStored(game, "settings").toMatchObject({ muted: false, speed: "warp" });
  const kept = (await page.evaluate(readRows)).filter(({ table }) => table === "unreadable");
  expect(kept.map(({ id }) => JSON.parse(id))).toEqual([
    ["mazes", 7],
    ...["records", "saves"].flatMap((name) => unreadable.map((item) => [name, item])),
    ["settings", ["skin", "koi"]],
  ]);
  await game.menu("Records");
  await expect(page.getByRole("button", { name: "Best 25: watch" })).toBeVisible();
  await expect(page.getByText("cannot read: 6.")).toBeVisible();
  await game.button("Back").click();
  await game.button("Maze editor").click();
  await game.button("Untitled").click();
  await expect(page.getByRole("alert")).toContainText("level");
});

for (const bad of ["{broken", '{"version":99,"data":{}}', '{"version":1,"data":7}']) {
  test(`stored ${bad} is set aside, never overwritten`, async ({ game, page }) => {
    await game.open();
    await page.evaluate(
      ([parts, bad]) => {
        for (const part of parts) localStorage.setItem(`snake-universe:${part}`, bad);
      },
      [PARTS, bad],
    );
    await game.reload();
    await expect(page.getByRole("alert")).toContainText("set aside");
    await game.press("m", "ArrowUp", "p", "p");
    await game.finish();
    await game.reload();
    await expect(game.element).toHaveAttribute("muted");
    await expect(page.getByRole("alert")).toBeHidden();
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(
      Object.fromEntries(PARTS.map((part) => [`snake-universe:${part}`, bad])),
    );
  });
}

test("version 1 of everything stored opens whole", async ({ game, page }) => {
  await store(game, Object.fromEntries(PARTS.map((part) => [part, sample()[part].data])));
  await game.open();
  await game.is({ status: "paused", steps: 3, rows: 20 });
  await expect(game.element).toHaveAttribute("theme", "contrast");
  await game.menu("Campaign");
  await expect(page.getByRole("button", { name: /^2\. / })).toBeEnabled();
  await game.button("Back").click();
  await game.button("Records").click();
  for (const part of PARTS) expect(await game.stored(part)).toEqual(sample()[part].data);
  const { rows } = JSON.parse(await downloaded(game, "Export"));
  expect(new Set(rows)).toEqual(new Set(await page.evaluate(readRows)));
});

test("a backup that is bad, or does not fit, changes nothing and says why", async ({ game, page }) => {
  await store(game, { records: sample().records.data.map((result) => ({ ...result, at: 1 })) });
  await game.open();
  await game.menu("Records");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await fillStorage(page);
  const before = await everything(page);
  for (const [content, reason] of [
    [SAMPLE.slice(0, 200), "damaged"],
    [JSON.stringify({ ...sample(), version: 3 }), "newer version"],
    [await page.screenshot(), "not a backup"],
    ['{"app":"snake-universe","version":1}', "nothing"],
    [SAMPLE, "does not fit"],
    ["Dear diary", "not a backup"],
  ]) {
    await chooseFile(game, "Import", content, "file");
    await expect(page.getByRole("alert").last()).toContainText(reason);
    expect(await everything(page)).toEqual(before);
  }
  await expect(page.getByText("Backup imported.")).toBeHidden();
});

test("a backup merges in: its best shows at once, and its unfinished game is offered", async ({ game, page }) => {
  await game.open("?mode=classic");
  const damaged = SAMPLE.replace("CpFq", "CpFr");
  await dropFile(page, `\ufeff${damaged}`, "backup.json");
  await expect(page.getByText("Backup imported. It holds unfinished games")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Damaged replays left out: 1.");
  await chooseFile(game, "Import", SAMPLE);
  await expect(game.button("Best 25: watch")).toBeVisible();
  expect(await game.stored("mazes")).toEqual(sample().mazes.data);
  expect((await game.button("Export").boundingBox()).y).toBeLessThan(200);
  await game.button("Close").click();
  await expect(best(game)).toHaveText("25");

  await game.open();
  await game.is({ steps: 3 });
  await game.press("r");
  await expectStored(game, "saves").toBeUndefined();
  await game.press("x", "p");
  await dropFile(page, SAMPLE, "backup.json");
  await game.button("Continue: Torus").click();
  await game.is({ status: "paused", steps: 3 });
  await expectStored(game, "saves").toHaveLength(2);
});

test("a game that ended while storage was full is not saved once there is room", async ({ game, page }) => {
  await game.open();
  await fillStorage(page);
  await game.press("ArrowUp", "p");
  await game.menu("Daily", "Play", "Leave");
  await game.press("p");
  await game.finish();
  await fillStorage(page, false);
  await game.press("m");
  await expectStored(game, "records", (results) => results?.length).toBe(1);
  expect(await game.stored("saves")).toBeUndefined();
});
