// What is shared is the game on the card, under the name of whoever played it.

import { chooseFile, crash, playedGame, store } from "./site.js";
import { expect, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(game, button) {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.button(button).click();
  const read = () => game.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return new URL((await read()).split("\n").at(-1)).hash;
}

async function watchToEnd(game) {
  await game.run((game) => game.setAttribute("rate", 1000));
  await game.finish();
}

test("both links are of the game that was on the card, though the next began while the panel was loading @checkout", async ({
  game,
  page,
}) => {
  const held = [];
  await page.route("**/sharing/panel.js", (route) => held.push(route));
  await game.open("?pilot=champion&autoplay&columns=6&rows=6&rate=100000");
  await game.until(({ status }) => status === "won");
  const replay = await game.run((game) => game.getReplay());
  await game.button("Share").click();
  await expect.poll(() => held.length).toBe(1);
  await game.run((game) => game.restart());
  await held[0].continue();
  expect(await copied(game, "Copy link")).toBe(`#replay=${replay}`);
  expect(await copied(game, "Challenge")).toBe(`#race=${replay}`);
  await expect(page.locator(".sharing canvas")).toBeVisible();
});

for (const [whose, path] of [
  ["somebody else's replay", `#replay=${playedGame({ seed: 7 }, 2).replay()}`],
  ["the autopilot's game", "?pilot=champion&columns=6&rows=6"],
]) {
  test(`a challenge from ${whose} does not wear the player's name`, async ({ game, page }) => {
    await store(game, { choices: { name: "Ann" } });
    await game.open(path);
    await game.press("Space");
    await watchToEnd(game);
    await game.button("Share").click();
    expect(await copied(game, "Challenge")).toMatch(/^#race=snk/);
    await expect(page.getByText("your ghost")).toHaveCount(0);
    await expect(page.getByLabel("Your name")).toHaveCount(0);
  });
}

test("a challenge from the player's own replay wears the name that they have just typed", async ({ game, page }) => {
  await game.open("?seed=7");
  await crash(game);
  await game.button("Watch").click();
  await watchToEnd(game);
  await game.button("Share").click();
  await expect(page.locator(".sharing canvas")).toBeVisible();
  await page.getByLabel("Your name").fill("Ann");
  expect(await copied(game, "Challenge")).toMatch(/^#by=Ann&race=snk/);
});

test("a game that came as a file opens from the menu", async ({ game }) => {
  const replay = playedGame({ seed: 7 }, 2).replay();
  await game.open();
  await game.menu();
  await chooseFile(game, "Open a file", replay, "snake-replay.txt");
  await expect(game.element).toHaveAttribute("replay", replay);
});
