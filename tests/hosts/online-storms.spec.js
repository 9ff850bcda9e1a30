// A storm on each screen that needs the server, and on the meadow. STORM_SEEDS="4 5 6" tries other seeds.

import { QUIET } from "../../scripts/lib/browsers.js";
import { levelAttributes } from "../../www/page/campaign/levels.js";
import { BRIEF, codeOf, expect, test } from "../browser/rooms.js";
import { expectStored, Universe } from "../browser/site.js";
import { pinned } from "../browser/support.js";
import { runOf } from "../browser/tables.js";
import { Storm } from "./storm.js";

const SEEDS = (process.env.STORM_SEEDS ?? "1").split(" ").map(Number);
const [SQUALLS, GUSTS_IN_A_SQUALL] = [8, 10];
const ENDLESS = { contest: "arena", edges: "wrap", twists: "peace" };
const FIRST_LEVEL = { level: levelAttributes(1).level, seed: 1 };
/** A link's game, so that leaving a room does not come back to it and let the storm play it out. */
const UNFINISHED = "?mode=torus&seed=77";
/** A player who discards a game, or plays it out, has not lost it. */
const SAVES = ".saves";
/** They wait for the storm's second half, since whoever leaves a room's game does not get their snake back. */
const LEAVE_BUTTONS = [".strip > button:last-child", "[data-key=leave]"];

test.use({
  viewport: { width: 800, height: 600 },
  launchOptions: { executablePath: process.env.CHROMIUM_SHELL, args: QUIET },
});
test.describe.configure({ timeout: 120_000 });

const follow = ({ page }, hash) => page.evaluate((hash) => void Object.assign(location, { hash }), hash);
const clickIfThere = ({ page }, selector) =>
  page.locator(selector).evaluateAll(([first]) => document.querySelector("dialog.question") || first?.click());

/** Resolves to a function that brings back what is being played now. A new page in the history would let Back leave this one. */
async function bookmark(player) {
  const entry = await player.page.evaluate(() => [history.state, "", location.href]);
  return () => player.page.evaluate((entry) => history.replaceState(...entry), entry).then(() => player.reload());
}

async function post(rooms, path, body, secret) {
  const headers = { authorization: `Bearer ${secret.padEnd(16, "-")}` };
  const response = await fetch(`${rooms.url}api/${path}`, { method: "POST", body: JSON.stringify(body), headers });
  expect(response.status).toBe(200);
  return response.json();
}

async function hostRoom(player, rooms, rules) {
  await player.open(`?room=new&${new URLSearchParams(rules)}`);
  const link = `#room=${await codeOf(player)}`;
  const friend = await rooms.visit(link, { viewport: { width: 320, height: 320 } });
  for (const one of [player, friend]) await one.isIn({ members: { length: 2 } });
  const start = () => Promise.all([player.start(), friend.start()]);
  // The friend only ever says that they are ready, so that the storm can start games.
  return { start, comeBack: () => follow(player, link).then(friend.start) };
}

async function openTable(player, rooms) {
  const { code } = await post(rooms, "challenges", { name: "Ann", replay: runOf(3) }, "Ann");
  await post(rooms, `challenges/${code}/runs`, { name: "Bob", replay: runOf(1) }, "Bob");
  await player.open(`#challenge=${code}`);
  await expect(player.page.locator(".table li")).toHaveCount(2);
  return () => follow(player, `#challenge=${code}`);
}

/**
 * Each leads the player to its screen, and fails unless that shows. It resolves to a way back, which the storm takes between
 * squalls, since chance would soon lead it elsewhere. That may come to nothing, as when the storm has locked the room.
 */
const SCREENS = {
  async "the Online panel"(player, rooms) {
    await openTable(player, rooms);
    await player.button("Close").click();
    await player.menu("Online");
    await expect(player.page.locator(".challenges li")).toHaveCount(1);
    return () => clickIfThere(player, ".way-online");
  },
  async "a room's lobby"(player, rooms) {
    const { comeBack } = await hostRoom(player, rooms, {});
    await expect(player.card).toContainClass("room-lobby");
    return comeBack;
  },
  async "a room's game"(player, rooms) {
    const { start, comeBack } = await hostRoom(player, rooms, ENDLESS);
    await start();
    await player.reaches({ status: "running", room: { phase: "playing" } });
    return comeBack;
  },
  async "a room's result"(player, rooms) {
    const { start, comeBack } = await hostRoom(player, rooms, BRIEF);
    await start();
    await player.reaches({ room: { phase: "result" } });
    await player.seeResult();
    return comeBack;
  },
  async "quick play"(player) {
    await player.open("?room=quick");
    await player.reaches({ status: "running", snakes: { length: 32 }, room: { phase: "playing" } });
    return () => follow(player, "#room=quick");
  },
  "a challenge's table": openTable,
  async "a challenge's race"(player, rooms) {
    const showTable = await openTable(player, rooms);
    await player.button("Race").click();
    await expect(player.page.locator(".strip strong")).toHaveText(/^Racing /);
    await player.press("ArrowUp");
    await player.passes(0);
    return () => clickIfThere(player, "dialog[open]:has(.table) .foot .main").then(showTable);
  },
  async Compare(player, rooms) {
    await post(rooms, "world", { replay: runOf(4, FIRST_LEVEL) }, "stranger");
    await player.open();
    await player.menu("Campaign");
    await player.page.locator(".levels [autofocus]").click();
    await player.press("ArrowUp");
    await player.button("Compare with the world").click();
    await expect(player.page.locator(".world")).toContainText("Place 2 of 2");
    const reopen = await bookmark(player);
    return async () => {
      await reopen();
      await player.run((game, replay) => game.load(replay), runOf(1, FIRST_LEVEL));
      await player.layOut();
      await clickIfThere(player, ".result-standing");
    };
  },
  async "the meadow"(player) {
    await player.open("?contest=meadow");
    await player.press("Enter");
    await expect(player.element.locator("[part~=camera]")).toBeVisible();
    await player.page.keyboard.down("Shift");
    const ownSnake = async () => Universe.from_replay(await player.run((game) => game.getReplay())).snakes()[0];
    await expect.poll(ownSnake).toMatchObject({ dashing: true });
    const reopen = await bookmark(player);
    return () => reopen().then(player.start);
  },
};

/** In a tab of its own, which the storm cannot go Back to. */
async function leaveGameUnfinished(player, rooms) {
  const earlier = await rooms.visit(UNFINISHED, { beside: player });
  await earlier.press("ArrowUp", "p");
  await expectStored(earlier, "saves").toHaveLength(1);
  const { seed, steps, head } = await earlier.state();
  await earlier.page.close();
  return { seed, steps, head };
}

async function expectToGoOn(player, unfinished) {
  // A room's next round would close the menu.
  await follow(player, `#replay=${pinned("maze")}`);
  await player.reaches({ room: null });
  await player.element.dispatchEvent("snake-menu");
  // The storm may have changed the language and the keys, and left games of its own, which are listed first.
  await player.page.locator(".saves li").last().getByRole("button").first().click();
  await player.reaches({ status: "paused", ...unfinished });
  await player.run((game) => Object.assign(game, { keys: undefined }).focus());
  const before = await player.pixels();
  await player.press("p", "ArrowLeft");
  await player.reaches({ heading: "left" });
  await expect.poll(player.pixels).not.toBe(before);
}

for (const [place, [screen, arrive]] of Object.entries(SCREENS).entries()) {
  for (const seed of SEEDS) {
    test(`after storm ${seed} on ${screen}, an earlier game is still listed, and plays on`, async ({ rooms }) => {
      const player = await rooms.arrive();
      const unfinished = await leaveGameUnfinished(player, rooms);
      const storm = await Storm.over(player, 100 * seed + place);
      const comeBack = await arrive(player, rooms);
      for (let squall = 0; squall < SQUALLS; squall++) {
        await storm.bar(SAVES, ...(squall < SQUALLS / 2 ? LEAVE_BUTTONS : []));
        if (squall > 0) await comeBack().then(() => storm.lull());
        for (let gust = 0; gust < GUSTS_IN_A_SQUALL; gust++) await storm.gust();
      }
      await storm.dieDown();
      await expectToGoOn(player, unfinished);
    });
  }
}
