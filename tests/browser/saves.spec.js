import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, Player, test } from "./support.js";

const SAMPLE = readFileSync(fromRoot("tests/data/backup-1.json"), "utf8");
const PARTS = ["settings", "saves", "records", "campaign", "daily", "mazes"];
const everything = (page) => page.evaluate(() => ({ ...localStorage }));

async function openFile(game, text) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Import").click();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("the menu previews each choice on the board and remembers it", async ({ game, page }) => {
  await game.open();
  await game.menu();
  for (const name of ["Torus", "Fast", "Small", "Walls", "Contrast"]) await page.getByRole("radio", { name }).check();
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
  await expect(page.getByRole("alert")).toContainText("from 4 to 256, not 999");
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

test("a pilot's game is not saved", async ({ game }) => {
  await game.open();
  await game.press("t");
  await game.steps(3);
  await game.reload();
  await game.is({ status: "ready" });
});

test("two tabs keep each other's results", async ({ game, context }) => {
  const other = new Player(await context.newPage(), game.server);
  await game.open();
  await other.open("?mode=console");
  for (const player of [game, other]) {
    await player.press("ArrowUp");
    await player.finish();
  }
  expect((await game.stored("records")).map(({ rules }) => rules.mode)).toEqual(["classic", "console"]);
});

for (const [name, sabotage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => window.refuse() })],
  ["full", () => Object.assign(Storage.prototype, { setItem: () => window.refuse() })],
]) {
  test(`with ${name} storage it plays, and says once that nothing is saved`, async ({ game, page }) => {
    await page.addInitScript(() => {
      window.refuse = () => {
        throw new DOMException("refused", "QuotaExceededError");
      };
      window.told = 0;
      new MutationObserver((changes) => {
        window.told += changes
          .flatMap(({ addedNodes }) => [...addedNodes])
          .filter((node) => node.role === "alert" && /not saving/.test(node.textContent)).length;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.addInitScript(sabotage);
    await game.open("?seed=7");
    for (let round = 0; round < 2; round++) {
      await game.eat(1);
      await game.finish();
      await game.press("Space");
    }
    expect(await page.evaluate(() => window.told)).toBe(1);
    await expect(game.element.locator(".best b")).toHaveText("1");
  });
}

test("when storage fills up, old replays go and records stay", async ({ game, page }) => {
  await game.open();
  await page.evaluate((sample) => {
    const { records } = JSON.parse(sample);
    for (const result of records.data) result.replay = "x".repeat(20_000);
    localStorage.setItem("snake-universe:records", JSON.stringify(records));
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  }, SAMPLE);
  const before = await game.stored("records");
  await game.press("ArrowUp", "p");
  expect(await game.stored("saves")).toHaveLength(1);
  const after = await game.stored("records");
  expect(after.map(({ score }) => score)).toEqual(before.map(({ score }) => score));
  expect(after.filter(({ replay }) => replay).length).toBeLessThan(before.length);
});

for (const bad of ["{broken", '{"version":99,"data":{}}', '{"version":1,"data":{"mode":"x","list":7,"1":null}}']) {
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
    expect(await everything(page)).toMatchObject(
      Object.fromEntries(PARTS.map((part) => [`snake-universe:${part}`, bad])),
    );
  });
}

test("version 1 of everything stored opens whole", async ({ game, page }) => {
  await page.goto(game.server.add("empty"));
  await page.evaluate(
    ([parts, sample]) => {
      for (const part of parts) localStorage.setItem(`snake-universe:${part}`, JSON.stringify(sample[part]));
    },
    [PARTS, JSON.parse(SAMPLE)],
  );
  await game.open();
  await game.is({ status: "paused", steps: 3, rows: 20 });
  await expect(game.element).toHaveAttribute("theme", "contrast");
  await game.menu("Campaign");
  await expect(page.getByRole("button", { name: /^2\. / })).toBeEnabled();
  await game.button("Back").click();
  await game.button("Records").click();
  const download = page.waitForEvent("download");
  await game.button("Export").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(JSON.parse(SAMPLE));
});

test("a backup merges in, twice is as once, and a bad one changes nothing", async ({ game, page }) => {
  await game.open("?mode=console");
  await game.press("ArrowUp");
  await game.finish();
  await game.menu("Records");
  const before = await everything(page);
  const sample = JSON.parse(SAMPLE);
  for (const [text, reason] of [
    [SAMPLE.slice(0, 200), "damaged"],
    [JSON.stringify({ ...sample, version: 2 }), "newer version"],
    [JSON.stringify({ ...sample, mazes: { version: 1, data: { list: ["?"] } } }), "(mazes)"],
  ]) {
    await openFile(game, text);
    await expect(page.getByRole("alert").last()).toContainText(reason);
    expect(await everything(page)).toEqual(before);
  }
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => document.querySelector("dialog .toasts").replaceChildren());
    await openFile(game, `\ufeff${SAMPLE}`);
    await expect(page.getByText("Backup imported.")).toBeVisible();
    expect(await game.stored("records")).toHaveLength(sample.records.data.length + 1);
  }
  expect(await game.stored("mazes")).toEqual(sample.mazes.data);
});
