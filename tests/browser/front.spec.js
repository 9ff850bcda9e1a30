// The first screen: the name, the tiles and the small buttons round the board.

import { findViolations } from "./axe.js";
import { crash, newTab, playedGame, playOnFrom, store } from "./site.js";
import { expect, PHONE, test } from "./support.js";

const WAYS = ["Classic", "Twists", "Versus", "Online", "Daily", "Campaign", "Meadow"];
const TOOLS = ["Wardrobe", "Records", "Maze editor", "Help", "Settings"];

const front = ({ page }) => page.locator(".front");
const standings = (game) => front(game).locator(".way small");
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("each tile and small button opens its panel", async ({ game, page }) => {
  await game.open();
  for (const name of [...WAYS, ...TOOLS]) {
    await front(game).getByRole("button", { name, exact: true }).click();
    await expect(page.locator("dialog h2")).toContainText(name);
    await game.button("Close").click();
  }
});

test("each tile gets its picture, which is drawn again for another look and for nothing else", async ({
  game,
  page,
}) => {
  const pictures = () =>
    front(game)
      .locator(".way canvas")
      .evaluateAll((canvases) =>
        canvases.map((canvas) => {
          const isBare = !canvas.getContext("2d").getImageData(99, 99, 1, 1).data[3];
          return isBare ? "bare" : (canvas.dataset.age ?? "new");
        }),
      );
  const all = (word) => WAYS.map(() => word);
  await game.open();
  await expect.poll(pictures).toEqual(all("new"));
  await page.locator(".way canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) canvas.dataset.age = "old";
  });
  await crash(game);
  expect(await pictures()).toEqual(all("old"));
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(pictures).toEqual(all("new"));
});

test("one key plays, from a tile too, and the tiles leave while the game runs", async ({ game }) => {
  await game.open();
  await game.button("Daily").focus();
  await game.press("w");
  await game.is({ status: "running", heading: "up" });
  await expect(front(game)).toBeHidden();
  await game.press("p");
  await game.is({ status: "paused" });
  await expect(front(game)).toBeVisible();
});

test("a mouse that slips on a tile still clicks it", async ({ game, page }) => {
  await game.open();
  await game.button("Daily").dragTo(game.button("Daily"), {
    sourcePosition: { x: 20, y: 30 },
    targetPosition: { x: 70, y: 30 },
  });
  await expect(page.getByRole("dialog")).toBeVisible();
  await game.is({ status: "ready" });
});

test("the arrow keys move among the tiles, and start nothing", async ({ game }) => {
  await game.open();
  await game.button("Classic").focus();
  for (const [key, name] of [
    ["ArrowDown", "Twists"],
    ["ArrowRight", "Daily"],
    ["ArrowUp", "Online"],
    ["ArrowLeft", "Classic"],
  ]) {
    await game.press(key);
    await expect(game.button(name)).toBeFocused();
  }
  await game.is({ status: "ready" });
});

test("a panel that is dismissed gives the focus back to its button, and one that starts a game to the board", async ({
  game,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const openBy = async (button) => {
    await button.focus();
    await game.press("Enter");
    await expect(dialog).toBeVisible();
  };
  const tile = (name) => front(game).getByRole("button", { name, exact: true });
  await game.open();
  for (const [button, dismiss] of [
    [tile("Daily"), () => game.press("Escape")],
    [tile("Help"), () => page.goBack()],
    [game.element.getByRole("button", { name: "Menu" }), () => game.press("Escape")],
    [
      tile("Classic"),
      async () => {
        // This draws the tiles afresh.
        await page.getByRole("radio", { name: "Torus" }).check();
        await game.button("Close").click();
      },
    ],
  ]) {
    await openBy(button);
    await dismiss();
    await expect(dialog).toBeHidden();
    await expect(button).toBeFocused();
  }
  await game.press("ArrowDown");
  await expect(tile("Twists")).toBeFocused();
  await openBy(tile("Daily"));
  await game.button("Play").click();
  await expect(game.board).toBeFocused();
});

test("after a tile was clicked and its panel shut, the next key is still the game's", async ({ game }) => {
  for (const key of ["ArrowUp", "Space"]) {
    await game.open(`?seed=${key.length}`);
    await game.button("Versus").click();
    await game.button("Close").click();
    await expect(game.button("Versus")).toBeFocused();
    await game.press(key);
    await game.is({ status: "running", steps: 1 });
  }
});

for (const lang of ["en", "zh"]) {
  test(`in ${lang} no button's name leaves out the label that it shows`, async ({ game, page }) => {
    await game.open(`?lang=${lang}`);
    await page.clock.resume();
    expect(await findViolations(page, { runOnly: ["label-content-name-mismatch"] })).toEqual([]);
  });
}

test("the tiles say where the player stands, in this tab and another", async ({ game }) => {
  await game.open();
  const other = await newTab(game);
  await expect(standings(game)).toHaveText(["5 modes", "17 to try", "Duels", "Friends", "New", "★ 0/108", "31 rivals"]);
  await playOnFrom(game, playedGame({ seed: 7 }, 3, { ends: false }));
  await game.finish();
  for (const tab of [game, other]) await expect(standings(tab).first()).toHaveText("Best 3");
});

test("old progress shows on the tiles, and a streak ends with a missed day", async ({ game, page }) => {
  const day = { score: 4, helped: false };
  await store(game, {
    daily: { "2030-03-02": day, "2030-03-03": day },
    campaign: { 1: { cleared: true, score: 8 } },
    tally: { novice: { won: 2, lost: 5 } },
    choices: { "hint mice": "seen" },
  });
  await game.open();
  await expect(standings(game)).toHaveText([
    "5 modes",
    "1/17 tried",
    "Won 2",
    "Friends",
    "New · 🔥2",
    "★ 1/108",
    "31 rivals",
  ]);
  await page.clock.setSystemTime("2030-03-05T12:00:00Z");
  await game.setHidden(false);
  await expect(standings(game).nth(4)).toHaveText("New");
  await expect(front(game).locator(".day")).toHaveText("5");
});

for (const [width, height, device] of [
  [1280, 800],
  [900, 600],
  [600, 900],
  [390, 844, PHONE],
  [390, 664, PHONE],
  [360, 640, PHONE],
  [820, 1180, PHONE],
  [320, 568, PHONE],
  [844, 390, PHONE],
  [667, 375, PHONE],
  [1180, 820, PHONE],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...device, viewport: { width, height }, reducedMotion: "reduce" });

    test("the name and the buttons are whole, and clear of the board, its buttons and its result", async ({ game }) => {
      await game.open();
      await crash(game);
      const card = game.element.locator(".card");
      await expect(card).toBeVisible();
      await expect(front(game).locator(".name")).toBeVisible();
      const ownParts = game.element.locator("[part=board], .card, .bar button:visible, .pad button:visible");
      const taken = await Promise.all((await ownParts.all()).map((part) => part.boundingBox()));
      const buttons = await front(game).locator("button:visible").all();
      expect(buttons.length).toBeGreaterThanOrEqual(8);
      for (const button of buttons) {
        const box = await button.boundingBox();
        const faults = {
          isSmall: Math.min(box.width, box.height) < 44,
          isCutOff: box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height,
          covers: taken.some((other) => overlap(box, other)),
          spills: await button.evaluate((button) => button.scrollWidth > button.clientWidth),
        };
        expect(faults, await button.getAttribute("class")).toEqual({
          isSmall: false,
          isCutOff: false,
          covers: false,
          spills: false,
        });
        taken.push(box);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tiles and the steering buttons take turns, and the board stays put", async ({ game }) => {
    await game.open();
    const pad = game.element.locator(".pad");
    const place = await game.board.boundingBox();
    await expect(pad).toBeHidden();
    await game.board.tap();
    await expect(pad).toBeVisible();
    await expect(front(game)).toBeHidden();
    expect(await game.board.boundingBox()).toEqual(place);
    await game.finish();
    await expect(front(game)).toBeVisible();
    await expect(pad).toBeHidden();
    expect(await game.board.boundingBox()).toEqual(place);
  });
});

test("with no records yet, their panel leads back to the board, and the backup is still there", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Records").click();
  await expect(page.locator("dialog .body button")).toHaveText(["Play", "Export", "Import"]);
  await game.button("Play").click();
  await crash(game);
  await game.menu("Records");
  await expect(page.locator("dialog .body button").first()).toHaveText("Export");
});
