import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, test } from "./support.js";

test.use({ isCheckout: true });

const EXAMPLE = "www/examples/universe.html";

/** The cells of each kind, read back from the picture. */
function readBoard(canvas) {
  const kinds = { "0,100,0": "heads", "46,139,87": "body", "255,99,71": "foods", "255,255,240": "empty" };
  const board = { heads: [], body: [], foods: [], empty: [] };
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 20; x++) {
      const { data } = canvas.getContext("2d").getImageData(x * 20 + 10, y * 20 + 10, 1, 1);
      board[kinds[data.slice(0, 3).join()]]?.push({ x, y });
    }
  }
  return board;
}

test("the example of a bare Universe steers, eats and grows, with nothing but the engine", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(game.server.url, "")));
  await page.goto(game.server.url + EXAMPLE);
  const nextFrame = async () => {
    await game.wait(16);
    return page.locator("canvas").evaluate(readBoard);
  };
  await expect.poll(async () => (await nextFrame()).heads).toHaveLength(1);
  const start = await nextFrame();
  expect(Object.values(start).flat()).toHaveLength(20 * 16);
  const [food] = start.foods;

  // The edges wrap, so going right and then up reaches any cell.
  let board = start;
  for (let frames = 0; frames < 1000 && board.body.length === start.body.length; frames++) {
    if (board.heads[0].x === food.x) await game.press("ArrowUp");
    board = await nextFrame();
  }
  expect(food.y, "the food takes a turn to reach").not.toBe(start.heads[0].y);
  expect(board.body).toHaveLength(start.body.length + 1);
  expect(board.foods).not.toContainEqual(food);
  expect(requests.filter((path) => !/^(pkg\/|www\/game\/engine)/.test(path))).toEqual([EXAMPLE]);
});

test("the README shows that example as it is", () => {
  const read = (path) => readFileSync(fromRoot(path), "utf8");
  expect(read("README.md")).toContain(`\`\`\`html\n${read(EXAMPLE)}\`\`\``);
});
