// Each engine has an IndexedDB of its own make, and its own rules for a page that is closing, sandboxed or on disk.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../../scripts/lib/run.js";
import { readRows } from "../browser/stored.js";
import { snippet } from "../hosts/support.js";
import { installProbe } from "./probe.js";
import { expect, poll, test } from "./support.js";

const keysLeft = (visitor) => visitor.run(() => Object.keys(localStorage).filter((key) => !key.includes("element:")));

async function storedIds(visitor, table) {
  const rows = await visitor.run(readRows);
  return rows.filter((row) => row.table === table).map(({ id }) => id);
}

async function playThreeSteps(visitor) {
  await visitor.press("ArrowUp");
  return { ...(await visitor.playUntil(3)), status: "paused" };
}

/** Leaves the site, and comes back with nothing of this tab's own. */
async function visitAgain(visitor, url = "") {
  await visitor.run(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await visitor.browser.goto("about:blank");
  await visitor.open(url);
}

test("a game that is running when its page closes is there on the next visit", async ({ visitor }) => {
  await visitor.open();
  const state = await playThreeSteps(visitor);
  await visitAgain(visitor);
  await poll(visitor.state).toEqual(state);
  await poll(() => keysLeft(visitor)).toEqual([]);
  expect(await storedIds(visitor, "saves")).toHaveLength(1);
});

test("what the second release stored comes over, and its keys go", async ({ visitor }) => {
  const left = JSON.parse(readFileSync(fromRoot("tests/data/released/storage-2.json"), "utf8"));
  const itemsIn = (name) =>
    [name, `${name}.2`].flatMap((key) => JSON.parse(left.localStorage[`snake-universe:${key}`]).data);
  await visitor.browser.goto(visitor.server.url + visitor.server.add("empty"));
  await visitor.run((stored) => void Object.assign(localStorage, stored), left.localStorage);
  await visitor.open("?mode=console");
  await poll(() => keysLeft(visitor)).toEqual([]);
  const rows = await visitor.run(readRows);
  for (const table of ["saves", "records"]) {
    const values = rows.filter((row) => row.table === table).map(({ value }) => value);
    expect(values).toHaveLength(itemsIn(table).length);
    expect(values).toEqual(expect.arrayContaining(itemsIn(table)));
  }
  await visitor.reload();
  expect(await visitor.run(() => probe.game().getAttribute("skin"))).toBe("bamboo");
});

test("two pages that are open together hear of each other's writes, and keep both games", async ({ visitor }) => {
  const frames = [1, 2].map((seed) => `<iframe src="./?seed=${seed}" width="600" height="600"></iframe>`);
  await visitor.browser.goto(visitor.server.url + visitor.server.add(frames.join("")));
  const inBoth = (name) => visitor.run((name) => [0, 1].map((at) => window[at].probe?.game()?.[name] ?? null), name);
  await poll(async () => (await inBoth("state")).map((state) => state?.seed)).toEqual([1, 2]);
  await visitor.run(() => {
    for (const { probe } of [window[0], window[1]]) {
      probe.game().turn("up");
      probe.game().start();
      probe.playUntil(2);
      probe.game().pause();
    }
    window[0].probe.game().muted = true;
  });
  await poll(() => inBoth("muted")).toEqual([true, true]);
  await poll(async () => (await storedIds(visitor, "saves")).length).toBe(2);
});

test("where the database is blocked, the game plays and says that it cannot save", async ({ visitor }) => {
  await visitor.openFramed(snippet("A sandboxed frame"));
  await visitor.clickBoard();
  await playThreeSteps(visitor);
  await visitor.press("p");
  await poll(() => visitor.text(".toast")).toContain("not saving");
});

test("snake.html on disk keeps a game and a setting", async ({ visitor }, info) => {
  const page = readFileSync(fromRoot("dist/snake.html"), "utf8");
  const path = info.outputPath("snake.html");
  writeFileSync(
    path,
    page.replace("<head>", () => `<head><script>(${installProbe})()</script>`),
  );
  const url = pathToFileURL(path).href;
  await visitor.open(url);
  await visitor.press("m");
  const state = await playThreeSteps(visitor);
  await visitor.press("p");
  await poll(async () => (await storedIds(visitor, "saves")).length).toBe(1);
  await visitAgain(visitor, url);
  await poll(visitor.state).toEqual(state);
  expect(await visitor.run(() => probe.game().muted)).toBe(true);
});
