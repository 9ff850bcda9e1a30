// Going from one thing on the site to another, and in two tabs.

import { expect, PHONE, Player, pinned, test } from "./support.js";

async function secondTab(game, context) {
  const other = new Player(await context.newPage(), game.server);
  await other.open();
  return other;
}

async function paintCell(game, ...moves) {
  await game.page.locator(".easel canvas").focus();
  await game.press(...moves, "Space");
}

const startLevel = async (game) => {
  await game.menu("Campaign");
  await game.page.getByRole("button", { name: /^1\. / }).click();
};

test("a second tab neither rolls back nor deletes a saved game", async ({ game, context }) => {
  await game.open();
  const fresh = await secondTab(game, context);
  await game.press("x", "p");
  const copy = await secondTab(game, context);
  await game.press("p");
  await game.steps(2);
  await game.press("p");
  await copy.page.goto("about:blank");
  await fresh.press("ArrowUp");
  await fresh.finish();
  await game.reload();
  await game.is({ status: "paused", steps: 3 });
});

test("a second tab's editor keeps the first one's draft", async ({ game, context }) => {
  await game.open();
  const other = await secondTab(game, context);
  for (const player of [game, other]) await player.menu("Maze editor");
  await game.page.getByLabel("Name").fill("Mine");
  await paintCell(other);
  expect((await game.stored("mazes")).list).toEqual([expect.stringContaining("name: Mine")]);
});

test("trying out mazes does not push out the saved game", async ({ game }) => {
  await game.open();
  await game.press("x");
  await game.menu("Maze editor");
  for (let round = 0; round < 13; round++) {
    await paintCell(game, "ArrowRight");
    await game.button("Play").click();
    await game.press("x");
    await game.button("Edit").click();
  }
  await game.button("Close").click();
  await game.button("Leave").click();
  await game.is({ status: "paused", steps: 1 });
  expect(await game.stored("saves")).toHaveLength(13);
});

test("a game taken over from Watch is the player's: the board stays put, it is saved, and its result waits", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Watch");
  await page.getByText("Path").click();
  const box = await game.board.boundingBox();
  await game.press("ArrowUp", "p");
  expect(await game.board.boundingBox()).toEqual(box);
  const state = await game.state();
  await game.reload();
  await game.is({ ...state, status: "paused" });
  await game.press("p");
  await game.finish();
  await game.wait(5000);
  await game.is({ status: "dead" });
});

test("a replay plays once, and Leave goes back to the race that it came from", async ({ game, page }) => {
  await game.open(`#race=${pinned("classic")}`);
  await game.press("x");
  await game.finish();
  await game.button("Watch").click();
  await page.getByRole("slider").click();
  await game.press("Space");
  await game.is({ status: "running" });
  await game.finish();
  await game.wait(5000);
  await game.is({ status: "dead" });
  await game.button("Leave").click();
  await expect(page.getByText("Racing a ghost")).toBeVisible();
  expect(page.url()).toContain("#race=");
});

test("a reload stays with what is being played", async ({ game, page }) => {
  await game.open();
  await startLevel(game);
  await game.reload();
  await expect(page.getByText("Level 1")).toBeVisible();
  await game.press("x");
  await game.button("Leave").click();
  await game.reload();
  await expect(game.element).not.toHaveAttribute("level");
  await startLevel(game);
  await game.is({ status: "paused", steps: 1 });
  await game.run((game) => game.setAttribute("rate", 100));
  await game.press("t");
  await game.finish();
  await expect(page.getByText("does not count")).toBeVisible();
});

test("changing a rule leaves the link's hidden ones, and a refused number shows the true one", async ({
  game,
  page,
}) => {
  await game.open("?seed=5&goal=2&speed=fast&pilot=greedy");
  await game.menu();
  for (const value of ["5", "100", ""]) {
    await page.getByLabel("Foods at once").fill(value);
    await game.press("Enter");
    await expect(page.getByLabel("Foods at once")).toHaveValue("5");
  }
  expect(new URL(page.url()).search).toBe("?speed=fast");
});

test("the editor's shortcuts work after a click on plain text", async ({ game, page }) => {
  await game.open();
  await game.menu("Maze editor");
  await paintCell(game);
  await page.getByRole("heading", { name: "Maze editor" }).click();
  await game.press("Control+z");
  expect((await game.stored("mazes")).draft).not.toContain("#");
});

test("a decoration that was taken over and left goes back to its pilot", async ({ game, page }) => {
  await game.embed('pilot=champion autoplay controls=none style="width:300px"', "<textarea></textarea>");
  await game.press("ArrowUp");
  expect(await game.run((game) => game.piloted)).toBe(false);
  await page.locator("textarea").focus();
  await game.steps(30);
  await game.is({ status: "running" });
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the result card leaves the whole board visible", async ({ game }) => {
    await game.open("?columns=32&rows=24");
    await game.press("x");
    await game.finish();
    await expect(game.button("Play again")).toBeVisible();
    const [board, card] = await Promise.all([game.board.boundingBox(), game.element.locator(".card").boundingBox()]);
    expect(card.y).toBeGreaterThanOrEqual(board.y + board.height);
  });
});
