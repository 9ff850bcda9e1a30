// What goes into a chat from a site with no server: words, a picture and a link.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { finishDaily, playedGame, store } from "./site.js";
import { expect, PHONE, test } from "./support.js";

test.use(PHONE);

test.beforeEach(async ({ game, page }) => {
  await store(game, { choices: { name: "Ann", turn: "off" } });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...words }) => {
      const pictures = await Promise.all(files.map((file) => createImageBitmap(file)));
      window.shared = { ...words, pictures: pictures.map(({ width }) => width > 900) };
    };
  });
});

async function sharedBy(game, button) {
  await game.page.evaluate(() => Object.assign(window, { shared: undefined }));
  await game.button(button).tap();
  const read = () => game.page.evaluate(() => window.shared);
  await expect.poll(read).toBeDefined();
  return read();
}

async function score(game, foods) {
  await game.eat(foods);
  await game.finish();
  return game.run((game) => game.getReplay());
}

test("the sheet gets the name and the score, the final board and the link", async ({ game, page }) => {
  await game.open("?seed=7&columns=12&rows=12");
  const replay = await score(game, 2);
  await game.button("Share").tap();
  expect(await sharedBy(game, "Challenge")).toEqual({
    text: "🐍 Snake: Ann scored 2. Can you beat that?",
    url: `${game.server.url}#by=Ann&race=${replay}`,
    pictures: [true],
  });
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await sharedBy(game, "Copy link")).toMatchObject({
    text: "🐍 Snake: Ann scored 2. Watch it here.",
    pictures: [true],
  });
});

test("the picture is of that game's end", async ({ game, page }) => {
  const pictures = [];
  for (const foods of [2, 2, 3]) {
    await game.open("?seed=7&columns=12&rows=12");
    await score(game, foods);
    await game.button("Share").tap();
    const download = page.waitForEvent("download");
    await game.button("Save picture").tap();
    const { data, width } = PNG.sync.read(readFileSync(await (await download).path()));
    // The board, without the line under it.
    pictures.push(data.subarray(0, 4 * width * 900));
  }
  expect([pictures[0].equals(pictures[1]), pictures[0].equals(pictures[2])]).toEqual([true, false]);
});

test("a friend's race can be sent back, and one against the player's own best cannot", async ({ game }) => {
  await game.open(`#by=Bob&race=${playedGame({ seed: 7, width: 12, height: 12 }, 2).replay()}`);
  const replay = await score(game, 3);
  expect(await sharedBy(game, "Send it back")).toEqual({
    text: "🐍 Snake: Ann scored 3. Bob scored 2. Your turn!",
    url: `${game.server.url}#by=Ann&race=${replay}`,
    pictures: [true],
  });
  await game.menu("Records", "Race your best");
  await score(game, 1);
  await expect(game.button("Watch")).toBeVisible();
  await expect(game.button("Send it back")).toHaveCount(0);
});

test("a day's result holds its best run, which a friend races on another day", async ({ game, page }) => {
  await game.open("#daily");
  await page.getByRole("button", { name: /^Challenge/ }).tap();
  await finishDaily(game, 3);
  const best = await game.run((game) => game.getReplay());
  await game.press("Space");
  await finishDaily(game, 2);
  await game.menu("Daily");
  const { text, pictures } = await sharedBy(game, "Copy result");
  expect([text.split("\n")[0], pictures]).toEqual(["🐍 Snake daily 2030-03-04 · 🔥 streak 1 · Ann", [true]]);
  const [, link] = text.match(/Race my run: (\S+)/);
  expect(link).toBe(`${game.server.url}#by=Ann&race=${best}`);
  await page.clock.fastForward("48:00:00");
  await game.open(link);
  await expect(page.locator(".strip strong")).toContainText("Racing Ann, who scored 3");
});
