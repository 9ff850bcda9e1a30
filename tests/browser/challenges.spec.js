// One link for a group, on the real server.

import { chooseFile, downloaded, expectStored, finishDaily, playedGame } from "./site.js";
import { DEAL, expect, runOf, test } from "./tables.js";

const FREE_PLAY = "?seed=7&columns=12&rows=12";
const names = async (tables, code) =>
  (await tables.api(`challenges/${code}`)).runs.map(({ name, score }) => [name, score]);

async function makeChallenge(player, name, foods) {
  await player.scores(foods);
  await player.button("Share").click();
  await player.page.getByLabel("Your name").fill(name);
  const message = await player.copiedBy("Challenge");
  return { message, code: message.split("/c/")[1] };
}

async function race(player, name, foods) {
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Race").click();
  await player.scores(foods);
}

/** From now on `written` gathers the words that are drawn on the board, less any score after them. */
const noteWriting = (player) =>
  player.page.evaluate(() => {
    window.written = new Set();
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      window.written.add(text.replace(/ \d+$/, ""));
      fillText.call(this, text, ...rest);
    };
  });

test("one link gathers a group's runs, and tells a player who has passed them", async ({ tables }) => {
  const ann = await tables.visit(FREE_PLAY);
  expect(ann.asked).toEqual([]);
  const { message, code } = await makeChallenge(ann, "<b>Ann</b> 安", 2);
  expect(message).toBe(`🐍 Snake: <b>Ann</b> 安 scored 2. Can you beat that?\n${tables.url}c/${code}`);
  await ann.showsTable(["1 <b>Ann</b> 安 You 2"]);
  await ann.button("Close").click();

  const bob = await tables.visit(`c/${code.toLowerCase()}).`);
  await bob.showsTable(["1 <b>Ann</b> 安 2"]);
  await bob.reload();
  await race(bob, "Bob", 3);
  await expect(bob.element).toContainText("You beat <b>Ann</b> 安!");
  await expect(bob.standing).toHaveText("Place 1 of 2 · Table");
  await bob.press("Space");
  await expect(bob.page.locator(".strip strong")).toHaveText("Racing your own best");
  await bob.scores(1);
  await bob.standing.click();
  await bob.showsTable(["1 Bob You 3", "2 <b>Ann</b> 安 2"]);

  await ann.page.clock.fastForward("24:00:00");
  await ann.reload();
  await expect(ann.page.locator(".way-online")).toContainText("Passed!");
  await ann.button("Online").click();
  await ann.page.getByRole("button", { name: /^Bob has passed you Place 2 of 2 · Bob leads with 3/ }).click();
  await ann.showsTable(["1 Bob passed you 3", "2 <b>Ann</b> 安 You 2"]);
  await expect(ann.page.locator(".way-online")).toContainText("Friends");
  await ann.button("Watch Bob").click();
  await ann.finish();
  await ann.is({ score: 3 });
  await ann.button("Race it").click();
  await ann.scores(4);
  await expect(ann.standing).toHaveText("Place 1 of 2 · Table");
});

test("a newcomer races the lowest three, and then those just above their best", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 9, Bob: 7, Cy: 5, Di: 3, Ed: 2, Flo: 0 });
  const player = await tables.visit(`c/${code}`);
  await player.button("Race").click();
  const ghostsSeen = async (foods) => {
    await noteWriting(player);
    await player.scores(foods);
    return (await player.page.evaluate(() => [...window.written])).filter((text) => /^[A-F][a-z]+$/.test(text)).sort();
  };
  expect(await ghostsSeen(4)).toEqual(["Di", "Ed", "Flo"]);
  await expect(player.standing).toHaveText("Place 4 of 7 · Add your name");
  await player.press("Space");
  await expect(player.page.locator(".strip strong")).toHaveText("Racing Cy, who scored 5");
  expect(await ghostsSeen(8)).toEqual(["Ann", "Bob", "Cy"]);
});

test("a race that is left half way comes back, though the table has changed", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 5 });
  const player = await tables.visit(`c/${code}`);
  await player.button("Race").click();
  await player.eat(2);
  await player.press("p");
  const { steps } = await player.state();
  await expect
    .poll(() => names(tables, code))
    .toEqual([
      ["Ann", 5],
      ["", 2],
    ]);
  // Only someone who comes after the page has seen its own row has passed it.
  await expectStored(player, "challenges", (all) => all[code].runs.length).toBe(2);
  await tables.api(`challenges/${code}/runs`, { name: "Bob", replay: runOf(3) });
  await player.reload();
  await player.is({ status: "paused", steps });
  await player.button("Table").click();
  await player.showsTable(["1 Ann 5", "2 Bob passed you 3", "3 You 2"]);
  await player.page.getByLabel("Your name").fill("Cy");
  await player.button("Race").click();
  await expect(player.page.locator(".strip strong")).toHaveText("Racing Bob, who scored 3");
  await player.is({ status: "paused", steps });
  await expect.poll(() => names(tables, code)).toContainEqual(["Cy", 2]);
});

test("a run made offline is sent later, once, by one of two tabs", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 2 });
  const bob = await tables.visit(`c/${code}`);
  await race(bob, "Bob", 0);
  await expect(bob.standing).toHaveText("Place 2 of 2 · Table");
  const other = await tables.visit("", { beside: bob });
  await other.button("Online").click();
  await bob.setOffline(true);
  for (const foods of [3, 1]) {
    await bob.press("Space");
    await bob.scores(foods);
    await expect(bob.standing).toHaveText("Kept, and will be sent later");
  }
  await expectStored(bob, "outbox", (parcels) => Object.values(parcels).map(({ replay }) => replay)).toEqual([
    runOf(3),
  ]);
  bob.asked.length = other.asked.length = 0;
  await bob.setOffline(false);
  await expect
    .poll(() => names(tables, code))
    .toEqual([
      ["Bob", 3],
      ["Ann", 2],
    ]);
  await expectStored(bob, "outbox").toBeUndefined();
  await expect(bob.standing).not.toContainText("later");
  await bob.reload();
  await bob.button("Table").click();
  await bob.showsTable(["1 Bob You 3", "2 Ann 2"]);
  expect([...bob.asked, ...other.asked].filter((request) => request.startsWith("POST"))).toHaveLength(1);
});

test("what was acknowledged outlives a crash, and a run made meanwhile goes when the server is back", async ({
  tables,
}) => {
  const ann = await tables.visit(FREE_PLAY);
  const { code } = await makeChallenge(ann, "Ann", 0);
  await tables.kill();
  await ann.button("Race").click();
  await ann.scores(2);
  await expect(ann.standing).toHaveText("Kept, and will be sent later");
  await ann.standing.click();
  await expect(ann.page.getByRole("alert")).toHaveText(
    "The server cannot be reached. This is the table as you last saw it.",
  );
  await tables.startAgain();
  expect(await names(tables, code)).toEqual([["Ann", 0]]);
  await ann.page.clock.fastForward(15_000);
  await ann.showsTable(["1 Ann You 2"]);
  await expect(ann.page.getByRole("alert")).toHaveCount(0);
});

test("without its server, Challenge gives the link that holds the run, and says why", async ({ tables }) => {
  const ann = await tables.visit(FREE_PLAY);
  await ann.scores(2);
  await ann.button("Share").click();
  await ann.button("Challenge").waitFor();
  await tables.kill();
  expect(await ann.copiedBy("Challenge")).toBe(
    `🐍 Snake: I scored 2. Can you beat that?\n${tables.url}#race=${runOf(2)}`,
  );
  await expect(ann.page.getByRole("alert")).toContainText("The server cannot be reached.");
});

test("a game with help opens a table with the player's best without it, and is never ranked", async ({ tables }) => {
  const ann = await tables.visit(FREE_PLAY);
  await ann.scores(2);
  await ann.button("Rewind").click();
  await ann.press("p");
  const { code } = await makeChallenge(ann, "Ann", 5);
  await ann.showsTable(["1 Ann You 2"]);
  await ann.button("Race").click();
  await ann.scores(3);
  await expect(ann.standing).toHaveText("Place 1 of 1 · Table");
  ann.asked.length = 0;
  await ann.button("Rewind").click();
  await ann.press("p");
  await ann.scores(6);
  await expect(ann.element).toContainText("so it is not on the table");
  expect(ann.asked.filter((request) => request.endsWith("/runs"))).toEqual([]);
  expect(await names(tables, code)).toEqual([["Ann", 3]]);
});

test("an empty table can be raced, and a better game on its deal lands there from anywhere", async ({ tables }) => {
  const { code } = await tables.api("challenges", { name: "", replay: runOf(0, DEAL, { ends: false }) });
  const player = await tables.visit(`c/${code}`);
  await expect(player.page.getByText("Nobody is on the table yet.")).toBeVisible();
  await race(player, "Ann", 1);
  await expect(player.standing).toHaveText("Place 1 of 1 · Table");
  await expect(player.element).not.toContainText("ghost");
  await player.open(FREE_PLAY);
  await player.scores(3);
  await expect.poll(() => names(tables, code)).toEqual([["Ann", 3]]);
});

test("a backup carries the secret: its browser owns the rows, and the maker's removes another's", async ({
  tables,
}) => {
  const ann = await tables.visit(FREE_PLAY);
  const { code } = await makeChallenge(ann, "Ann", 2);
  await tables.api(`challenges/${code}/runs`, { name: "Rude", replay: runOf(4) });
  await ann.button("Close").click();
  await ann.menu("Records");
  const backup = await downloaded(ann, "Export");

  // It has a secret and a row of its own already.
  const phone = await tables.visit(`c/${await tables.challenge({ Bob: 2 })}`);
  await race(phone, "Ann", 3);
  await expect(phone.standing).toContainText("Place 1 of 2");
  await phone.menu("Records");
  await chooseFile(phone, "Import", backup);
  await expect(phone.page.getByText("Backup imported.")).toBeVisible();
  await phone.open(`#challenge=${code}`);
  await phone.button("Remove Rude").click();
  await phone.button("Remove").click();
  await phone.showsTable(["1 Ann You 2"]);
  await phone.button("Race").click();
  await phone.scores(3);
  await expect.poll(() => names(tables, code)).toEqual([["Ann", 3]]);
  await phone.standing.click();
  await phone.button("Leave this challenge").click();
  await phone.button("Leave this challenge").click();
  await expect.poll(() => names(tables, code)).toEqual([]);
  await phone.reload();
  await phone.button("Online").click();
  await expect(phone.page.locator(".challenges li")).toHaveCount(1);
  await phone.page.locator(".challenges button").click();
  await expect(phone.button("Remove your run")).toBeVisible();
  await expect(phone.button("Remove Bob")).toHaveCount(0);
});

test("a challenge that is left stays left, though a race in it was under way in two tabs", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 5, Bob: 4, Cy: 3 });
  const first = await tables.visit(`c/${code}`);
  await race(first, "Di", 2);
  await expect(first.standing).toContainText("Place 4 of 4");
  const second = await tables.visit(`c/${code}`, { beside: first });
  await second.button("Race").click();
  await second.eat(1);
  await second.button("Table").click();
  await second.button("Leave this challenge").click();
  await second.button("Leave this challenge").click();
  await expectStored(second, "challenges").toBeUndefined();
  await expectStored(second, "saves").toBeUndefined();
  await first.button("Play again").click();
  await first.scores(6);
  expect((await names(tables, code)).map(([name]) => name)).toEqual(["Ann", "Bob", "Cy"]);
  expect(first.asked.filter((request) => request.startsWith("POST"))).toHaveLength(1);
});

test("a second press while the server is slow, or a later one, makes no second challenge", async ({ tables }) => {
  const ann = await tables.visit(FREE_PLAY);
  const held = [];
  await ann.page.route("**/api/challenges", (route) => held.push(route));
  await ann.scores(2);
  await ann.button("Share").click();
  for (const _ of [1, 2]) await ann.button("Challenge").click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await ann.showsTable(["1 You 2"]);
  await ann.button("Back").click();
  await ann.copiedBy("Challenge");
  expect(held).toHaveLength(1);
});

test("with no network, a short link that was opened before still leads to its table", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 2 });
  const player = await tables.visit(`c/${code}`, { serviceWorkers: "allow" });
  await player.showsTable(["1 Ann 2"]);
  await expect.poll(() => player.page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await tables.kill();
  await player.open(`c/${code}`);
  await player.showsTable(["1 Ann 2"]);
});

test("behind a link's table lies its game, and the table keeps up while it is open", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 2 });
  const player = await tables.visit(`c/${code}?lang=zh`);
  await expect(player.page.locator(".strip strong")).toHaveText("与Ann比赛，对方得分 2");
  await tables.api(`challenges/${code}/runs`, { name: "Bob", replay: runOf(3) });
  await player.page.clock.fastForward(20_000);
  await player.showsTable(["1 Bob 3", "2 Ann 2"]);
  await player.button("关闭").click();
  player.asked.length = 0;
  await player.page.clock.fastForward(20_000);
  await player.scores(4);
  await expect(player.standing).toContainText("第 1 名（共 3 人）");
  expect(player.asked).toEqual([`POST challenges/${code}/runs`, `GET challenges/${code}`]);
});

test("a challenge on the day's course counts for it, on that day alone", async ({ tables }) => {
  const ann = await tables.visit("#daily");
  await ann.button("Play").click();
  await finishDaily(ann);
  await ann.button("Share").click();
  const bob = await tables.visit((await ann.copiedBy("Challenge")).split("\n")[1]);
  await expect(bob.page.locator(".challenge-deal")).toContainText("Daily challenge 2030-03-04");
  await bob.button("Race").click();
  await finishDaily(bob, 3);
  await expect(bob.page.locator("main")).not.toContainText("no stars or medals");
  await bob.page.clock.fastForward("24:00:00");
  await bob.button("Play again").click();
  await finishDaily(bob, 4);
  await expect(bob.standing).toContainText("Place 1 of 2");
  expect(await bob.stored("daily")).toEqual({ "2030-03-04": { score: 3, helped: false } });
});

test("a link with a wrong code says so, and Back from a table does not open it again", async ({ tables }) => {
  const player = await tables.visit("c/BCDFGHJKMN");
  await expect(player.page.getByRole("alert")).toContainText("There is no such challenge.");
  await player.open(`#challenge=${await tables.challenge({ Ann: 2 })}`);
  await player.showsTable(["1 Ann 2"]);
  await player.button("Race").click();
  await player.button("Table").click();
  await player.showsTable(["1 Ann 2"]);
  await player.page.goBack();
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await expect(player.page.locator(".strip strong")).toHaveText("Racing Ann, who scored 2");
});

test("a maze that is too long for a link gets a short one, and so does a challenge in it", async ({ tables }) => {
  const rows = Array.from({ length: 100 }, (_, y) => (y === 50 ? "#..>" : y % 7 ? "#..." : "#.#.").padEnd(100, "."));
  const maze = `name: Vast 迷宫\n${rows.join("\n")}\n`;
  const ann = await tables.visit("");
  await ann.menu();
  await chooseFile(ann, "Open a file", maze, "vast.txt");
  const link = await ann.copiedBy("Copy link");
  expect(link).toMatch(new RegExp(`^${tables.url}m/\\w{16}$`));
  expect(await (await fetch(link)).text()).toContain('content="Vast 迷宫 · A Snake maze"');
  const bob = await tables.visit(link);
  await expect(bob.page.locator(".strip strong")).toHaveText("Vast 迷宫");
  await bob.reload();
  await bob.is({ columns: 100, rows: 100 });
  await bob.page.goBack();
  await expect(bob.page).toHaveURL("about:blank");
  await bob.open(link);
  await expect(bob.page.locator(".strip strong")).toHaveText("Vast 迷宫");

  const { code } = await tables.api("challenges", {
    name: "Ann",
    replay: playedGame({ level: maze, seed: 1 }, 1).replay(),
  });
  await bob.open(`#challenge=${code}`);
  await expect(bob.page.locator(".challenge-deal")).toContainText("Vast 迷宫");
  await bob.button("Race").click();
  await bob.is({ columns: 100, seed: 1 });
});

test("a table and the list of challenges are accessible", async ({ tables }) => {
  const player = await tables.visit(`c/${await tables.challenge({ Ann: 3, Bob: 2, Cy: 1, Di: 0 })}`);
  await race(player, "Ed", 1);
  await player.standing.click();
  await expect(player.rows).toHaveCount(5);
  await player.isAccessible();
  await player.button("Close").click();
  await player.menu("Online");
  await expect(player.page.locator(".challenges li")).toHaveCount(1);
  await player.isAccessible();
});

test("the focus ring of the strip's button is whole, between the game and the window's edge", async ({ tables }) => {
  const player = await tables.visit(`c/${await tables.challenge({ Ann: 2 })}`);
  await player.button("Race").click();
  await player.press("Tab");
  await player.button("Table").focus();
  const ring = await player.button("Table").evaluate((button) => {
    const { outlineWidth, outlineOffset } = getComputedStyle(button);
    const reach = Number.parseFloat(outlineWidth) + Number.parseFloat(outlineOffset);
    const { top, bottom } = button.getBoundingClientRect();
    return { top: top - reach, bottom: bottom + reach };
  });
  const { y, height } = await player.element.boundingBox();
  expect(ring.top).toBeGreaterThanOrEqual(y + height);
  expect(ring.bottom).toBeLessThanOrEqual(player.page.viewportSize().height);
});

test("a challenge's link opens from the field for a code", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 2 });
  const player = await tables.visit("");
  await player.button("Online").click();
  await player.page.getByLabel("Room code").fill(`Can you beat that? ${tables.url}c/${code}`);
  await player.button("Join").click();
  await player.showsTable(["1 Ann 2"]);
});

test("a name that is changed in Settings changes on the table", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 9 });
  const player = await tables.visit(`c/${code}`);
  await race(player, "Zed", 1);
  await expect(player.standing).toHaveText("Place 2 of 2 · Table");
  const { score } = await player.state();
  await player.menu("Settings");
  await player.page.getByLabel("Your name").fill("Zoe");
  await player.button("Close").click();
  await expect.poll(() => names(tables, code)).toContainEqual(["Zoe", score]);
});

test("a race counts as far as it got before the autopilot took over", async ({ tables }) => {
  const code = await tables.challenge({ Ann: 5 });
  const player = await tables.visit(`c/${code}`);
  await player.page.getByLabel("Your name").fill("Zed");
  await player.button("Race").click();
  await player.eat(1);
  await player.press("t");
  await player.steps(30);
  await expect.poll(() => names(tables, code)).toContainEqual(["Zed", 1]);
});
