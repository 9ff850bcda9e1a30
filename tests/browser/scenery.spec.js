// The plants beside the board.

import { WARDROBE } from "../../www/game/paint/wardrobe/wardrobe.js";
import { expect, PHONE, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const pictures = ({ page }) => page.locator(".scenery svg");
const markup = ({ page }) => page.locator(".scenery").innerHTML();

test("each season has its own, which shows only while the tiles are away", async ({ game }) => {
  await game.open();
  await expect(pictures(game)).toHaveCount(0);
  await game.press("ArrowUp");
  await expect(pictures(game)).toHaveCount(4);
  const seen = new Set();
  for (const board of WARDROBE.board) {
    await game.run((game, board) => game.setAttribute("board", board), board);
    await expect(pictures(game)).toHaveCount(4);
    seen.add(await markup(game));
  }
  expect(seen.size).toBe(4);
  await expect(pictures(game).first()).not.toHaveCSS("opacity", "0");
  await game.press("p");
  await expect(pictures(game).first()).toHaveCSS("opacity", "0");
  await game.run((game) => game.setAttribute("theme", "contrast"));
  await game.press("p");
  await game.steps(1);
  await expect(pictures(game)).toHaveCount(0);
});

test("it keeps clear of the widest board", async ({ game, page }) => {
  await game.open("?columns=60&rows=10");
  await game.press("Space");
  await expect(pictures(game)).toHaveCount(4);
  for (const [width, height] of [
    [700, 600],
    [1280, 800],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    await game.layOut();
    const board = await game.board.boundingBox();
    for (const picture of await pictures(game).all()) {
      const box = await picture.boundingBox();
      expect(Math.max(board.x - box.x - box.width, box.x - board.x - board.width)).toBeGreaterThanOrEqual(0);
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is not fetched @checkout", async ({ game, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await game.open();
    await game.press("ArrowUp");
    await expect(page.locator(".scenery")).toBeAttached();
    await game.steps(2);
    expect(fetched.filter((url) => /scenery\/.*js/.test(url))).toEqual([expect.stringContaining("scenery.js")]);
  });
});
