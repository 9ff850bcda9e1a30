import { expect, test } from "./support.js";

test("a decoration plays game after game, ignores focus, and rests while unseen", async ({ game, page }) => {
  await game.host(
    '<snake-game pilot=champion autoplay columns=4 rows=4 style="width:300px"></snake-game><input><div style="height:5000px"></div>',
  );
  await page.getByRole("textbox").focus();
  await game.steps(2);
  await page.evaluate(() => scrollTo(0, 3000));
  await game.layOut();
  await game.wait(16);
  const { steps } = await game.state();
  expect(await game.wakeUps()).toBe(0);
  await game.is({ status: "running", steps });
  await page.evaluate(() => scrollTo(0, 0));
  await game.layOut();
  await game.run((game) => game.setAttribute("rate", 50));
  await game.wait(5000);
  expect((await game.events()).filter(({ name }) => name === "end").map(({ status }) => status)).toEqual([
    "won",
    "won",
    "won",
  ]);
});

test("under reduced motion autoplay waits behind a play button @checkout", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("www/examples/decoration.html");
  await game.wait(1000);
  await game.is({ status: "ready" });
  await game.button("Start").click();
  await game.steps(5);
});

test("one key or button hands the snake over, and any turn takes it back", async ({ game }) => {
  await game.open("?seed=1");
  for (const handOver of [() => game.press("t"), () => game.button("Autopilot").click()]) {
    await handOver();
    await game.wait(8000);
    await game.is({ status: "running" });
    await expect(game.button("Autopilot")).toHaveAttribute("aria-pressed", "true");
    await game.press("ArrowUp");
    expect(await game.run((game) => game.piloted)).toBe(false);
  }
  await game.finish();
  await expect(game.element.locator(".best b")).toHaveText("0");
});

test("the terminal's ready screen offers the greedy pilot, which eats and dies", async ({ game }) => {
  await game.embed("mode=terminal seed=7 rate=100");
  await game.button("Watch it steer itself").click();
  await game.finish();
  await game.is({ status: "dead" });
  expect((await game.state()).score).toBeGreaterThan(5);
});

test("Watch on the site has a path overlay and speeds up to a full board", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.menu("Watch");
  await game.steps(2);
  await game.press("p");
  await game.wait(1000);
  const withPath = await game.pixels();
  await page.getByLabel("Path").uncheck();
  await game.wait(16);
  expect(await game.pixels()).not.toBe(withPath);
  await page.getByRole("slider", { name: "Speed" }).fill("8");
  await game.button("Resume").click();
  await game.finish();
  await game.is({ status: "won", length: 320 });
  await game.button("Leave").click();
  await game.is({ status: "ready" });
});

test("the steering example eats @checkout", async ({ game }) => {
  await game.open("www/examples/steer.html");
  await game.until(({ score }) => score >= 3);
});

test("a host's function is asked once before each step, and given the board", async ({ game }) => {
  await game.embed("seed=1 columns=8 rows=6");
  await game.run((game) => {
    game.boards = [];
    game.steer = (board) => ["down", undefined, "right"][game.boards.push(board) - 1];
    game.start();
  });
  await game.steps(2);
  await game.is({ head: { x: 3, y: 5 } });
  const boards = await game.run((game) => game.boards.map((board) => ({ ...board, cells: board.cells.length })));
  expect(boards.map(({ steps }) => steps)).toEqual([0, 1, 2, 3]);
  expect(boards[0]).toMatchObject({
    cells: 48,
    edges: "wall",
    body: [
      { x: 2, y: 3 },
      { x: 1, y: 3 },
      { x: 0, y: 3 },
    ],
  });
});

for (const [body, message] of [
  ["throw new Error('oops')", "oops"],
  ["return 'sideways'", '"sideways"'],
  ["return { up: true }", "an object"],
  ["return Promise.reject(new Error('later'))", "later"],
  ["return Promise.resolve('sideways')", '"sideways"'],
  ["return new Promise(() => {})", "no answer within 500 ms"],
]) {
  test(`a steering function that does ${body} pauses the game with an error`, async ({ game }) => {
    await game.embed();
    await game.run((game, body) => {
      game.steer = new Function("board", `if (board.steps === 2) { ${body} }`);
      game.start();
    }, body);
    await game.wait(1000);
    await game.is({ status: "paused", steps: 2 });
    await expect(game.element.getByRole("alert")).toContainText(message);
    expect((await game.events()).filter(({ name }) => name === "error")).toHaveLength(1);
    await game.run((game) => Object.assign(game, { steer: undefined }).resume());
    await game.steps(1);
  });
}
