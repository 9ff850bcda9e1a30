import { readFileSync } from "node:fs";
import { expectStored, playOnFrom, Universe } from "./site.js";
import { expect, pinned, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(game, button) {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.button(button).click();
  const read = () => game.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

async function playShortGame(game) {
  await game.eat(2);
  await game.finish();
  return game.state();
}

test("a finished game is a link that plays it again, whatever the query says", async ({ game }) => {
  await game.open("?seed=7");
  const end = await playShortGame(game);
  await game.button("Share").click();
  const link = await copied(game, "Copy link");
  await game.button("Close").click();
  await game.button("Watch").click();
  await game.is({ status: "running", steps: 1 });
  await game.open(link.replace("#", "?mode=torus#").replace(/(.{20})$/, "%20%0A$1"));
  await game.press("Space");
  await game.finish();
  await game.is(end);
  expect(await game.stored("records")).toHaveLength(1);
});

test("a challenge races a ghost on the same rules and seed, again and again @checkout", async ({ game, page }) => {
  await game.open("?seed=7&columns=12");
  await playShortGame(game);
  await game.button("Share").click();
  await game.open((await copied(game, "Challenge")).split("\n")[1]);
  await expect(page.getByText("Racing a ghost that scored 2")).toBeVisible();
  for (let round = 0; round < 2; round++) {
    await game.is({ steps: 0, seed: 7, columns: 12 });
    // The picture with and without the ghost, which has gone another way.
    await game.press("ArrowDown");
    await game.wait(600);
    await game.press("p");
    await game.wait(600);
    const [withGhost, differs] = [await game.pixels(), []];
    for (const isDrawn of [false, true]) {
      await game.run(async (_, isDrawn) => {
        const { hook } = await import("./www/page/shell/site.js");
        const { playing } = await import("./www/page/play/director.js");
        hook.showGhosts(isDrawn ? [{ game: playing.checked }] : []);
      }, isDrawn);
      await game.wait(16);
      differs.push((await game.pixels()) !== withGhost);
    }
    expect(differs).toEqual([true, false]);
    await game.press("p");
    await game.finish();
    await game.press("Space");
  }
  expect((await game.stored("records")).flatMap(({ helps }) => helps)).toEqual([]);
});

test("a cut link says so, and a new fragment is followed", async ({ game, page }) => {
  await game.open(`#race=${pinned("classic").slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("Its end is missing");
  await page.evaluate((replay) => Object.assign(location, { hash: `replay=${replay}` }), pinned("console"));
  await expect.poll(async () => (await game.state()).columns).toBe(32);
});

/** A game in which every step is a turn, which makes a long replay soon. */
function circling(options, steps) {
  const universe = new Universe(options);
  for (let step = 0; step < steps; step++) {
    universe.set_direction((universe.heading() + 1) % 4);
    universe.tick();
  }
  return universe;
}

test("a game too long for a link downloads as a file that opens again", async ({ game, page }) => {
  await game.open("?columns=44&rows=44");
  await playOnFrom(game, circling({ width: 44, height: 44, seed: 1 }, 20_000));
  await game.finish();
  const download = page.waitForEvent("download");
  await game.button("Share").click();
  await game.button("Copy link").click();
  const path = await (await download).path();
  await game.open();
  await game.menu("Settings");
  const chooser = page.waitForEvent("filechooser");
  await game.button("Open a file").click();
  await (await chooser).setFiles(path);
  await expect(game.element).toHaveAttribute("replay", readFileSync(path, "utf8"));
  await game.is({ columns: 44, seed: 1 });
});

test("rewinding goes on from before the death, and sets no best", async ({ game, page }) => {
  await game.open("?seed=7");
  await game.eat(3);
  await game.finish();
  const end = await game.state();
  await game.button("Rewind").click();
  await game.is({ status: "paused", steps: end.steps - 22 });
  await expect(page.getByText("From here it is practice, and does not count.")).toBeVisible();
  await game.press("p");
  await game.eat(4);
  await game.finish();
  await expectStored(game, "records", (results) => results.map(({ helps }) => helps)).toEqual([[], ["rewind"]]);
  await game.menu("Records");
  await expect(page.getByRole("button", { name: "Best 3: watch" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^4, .*rewind/ })).toBeVisible();
  expect(await copied(game, "Challenge")).toContain("#race=snk1");
  await game.button("Race your best").click();
  await expect(page.getByText("Racing a ghost that scored 3")).toBeVisible();
});

test("a portrait board shares its records with the landscape one", async ({ game, page }) => {
  await game.open("?seed=7");
  await playShortGame(game);
  await game.open();
  await page.setViewportSize({ width: 400, height: 800 });
  await expect.poll(async () => (await game.state()).columns).toBe(16);
  await expect(game.element.locator(".best b")).toHaveText("2");
});

test("without a clipboard the link is shown to copy by hand", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await game.open();
  await game.press("ArrowUp");
  await game.finish();
  await game.button("Share").click();
  await game.button("Copy link").click();
  await expect(page.getByRole("textbox")).toHaveValue(/#replay=snk1/);
});

test("a maze is a link, and a cut one is refused", async ({ game, page }) => {
  await game.open();
  await game.menu("Maze editor");
  await page.getByLabel("Name").fill("<img src=x onerror=alert(1)> 迷宫");
  const link = await copied(game, "Copy link");
  await game.open(`${link}).`);
  await expect(page.locator(".strip strong")).toHaveText("<img src=x onerror=alert(1)> 迷宫");
  await game.open(link.slice(0, -28));
  await expect(page.getByRole("alert")).toContainText("cut short");
});
