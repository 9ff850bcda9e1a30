// Bots in the element's seats, and steps that wait for an answer.

import { expect, test } from "./support.js";

/** Each question waits in `game.asked` for the test to answer it. */
const seatSlowBot = (game, property = "bots") =>
  game.run((game, property) => {
    game.asked = [];
    const steer = (board) => new Promise((answer) => game.asked.push({ board, answer }));
    game[property] = property === "bots" ? [steer] : steer;
  }, property);
const answer = (game, heading) => game.run((game, heading) => game.asked.at(-1).answer(heading), heading);
const errorsOf = async (game) => (await game.events()).filter(({ name }) => name === "error");

test("the example's module plays a person, round after round, and is no help @checkout", async ({ game }) => {
  await game.open("www/examples/bots/index.html");
  await game.element.focus();
  for (const wins of [1, 2]) {
    await game.press("Space");
    await game.finish();
    const end = (await game.events()).findLast(({ name }) => name === "end");
    expect(end).toMatchObject({ winner: 1, helps: [], snakes: [{}, { wins }] });
  }
  await expect(game.element.getByText("Bot wins the round").first()).toBeVisible();
});

test("each bot gets its own seat and no seed, where steer still gets the seed", async ({ game }) => {
  await game.embed('players="bot person rival bot" seed=5');
  await game.run((game) => {
    game.seen = [];
    const spy = (name) => (board) => {
      if (!board.steps) game.seen.push([name, board.seat, board.seed, board.others.length, board.copy().step().steps]);
    };
    Object.assign(game, { bots: [spy("first"), spy("second")], steer: spy("steer") }).start();
  });
  expect(await game.run((game) => game.seen)).toEqual([
    ["steer", 1, 5, 3, 1],
    ["first", 0, 0, 3, 1],
    ["second", 3, 0, 3, 1],
  ]);
  expect(await game.run((game) => game.state.steps)).toBe(1);
});

for (const [attributes, property] of [
  ["", "steer"],
  ["players=bot", "bots"],
]) {
  test(`a step waits for an async function in ${property}, which can still look ahead`, async ({ game }) => {
    await game.embed(attributes);
    await seatSlowBot(game, property);
    await game.run((game) => game.start());
    await game.wait(400);
    await game.is({ status: "running", steps: 0 });
    expect(await game.run((game) => game.asked[0].board.copy().step("down").heading)).toBe("down");
    await answer(game, "up");
    await game.is({ steps: 1, heading: "up" });
    await game.wait(400);
    await answer(game, "left");
    await game.wait(32);
    await game.is({ steps: 2, heading: "left" });
    expect(await errorsOf(game)).toEqual([]);
  });
}

test("a late bot pauses the game by name, its answer is dropped, and it is asked again", async ({ game }) => {
  await game.embed('players="rival bot"');
  await seatSlowBot(game);
  await game.run((game) => game.start());
  await game.wait(499);
  await game.is({ status: "running" });
  await game.wait(1);
  await game.is({ status: "paused", steps: 0 });
  const message = "bots[0] failed. (no answer within 500 ms)";
  expect(await errorsOf(game)).toEqual([{ name: "error", code: "bot_failed", message }]);
  await answer(game, "up");
  await game.run((game) => game.resume());
  await answer(game, "down");
  await game.is({ steps: 1, snakes: [{}, { heading: "down" }] });
});

test("a question is forgotten with its game, and when the player takes over", async ({ game }) => {
  await game.embed("stepwise");
  await seatSlowBot(game, "steer");
  await game.run((game) => {
    game.start();
    game.restart();
    game.start();
    game.asked[0].answer("up");
  });
  await game.is({ steps: 0 });
  await game.press("ArrowDown");
  await answer(game, "left");
  await game.wait(1000);
  await game.is({ status: "running", steps: 1, heading: "down" });
  await game.press("ArrowDown");
  await game.is({ steps: 2, heading: "down" });
  expect(await errorsOf(game)).toEqual([]);
});

test("step by step, a key's step is played once the bot has answered", async ({ game }) => {
  await game.embed('players="person bot" stepwise');
  await seatSlowBot(game);
  await game.press("ArrowUp", "ArrowLeft");
  await game.is({ steps: 0 });
  await answer(game);
  await game.is({ steps: 1, heading: "up" });
  await game.press("ArrowUp");
  await answer(game);
  await game.is({ steps: 2, heading: "up" });
});

test("a seat with no function says so, and plays once it has one", async ({ game }) => {
  await game.embed('players="bot rival" autoplay');
  await expect(game.element.getByRole("alert")).toContainText("bots[0] must be a function");
  await expect(game.run((game) => Object.assign(game, { bots: () => "up" }))).rejects.toThrow("a list of functions");
  await game.run((game) => Object.assign(game, { bots: [() => "up"] }).state);
  await game.steps(2);
  await game.is({ status: "running", heading: "up" });
});

test("a bot keeps its seat in a game that is loaded", async ({ game }) => {
  await game.embed('players="person bot"');
  await game.run((game) => {
    game.bots = [({ steps }) => (steps > 1 ? "down" : undefined)];
    game.start();
  });
  await game.steps(1);
  await game.run((game) => {
    game.load(game.getReplay());
    game.resume();
  });
  await game.steps(2);
  await game.is({ snakes: [{}, { heading: "down" }] });
});

test("once a bot has paused the game no other is asked, and a removed element stays piloted", async ({ game }) => {
  await game.embed('players="bot bot"');
  const seen = await game.run(async (game) => {
    let questions = 0;
    game.bots = [() => game.pause(), () => void questions++];
    game.start();
    game.remove();
    await Promise.resolve();
    return { questions, piloted: game.piloted };
  });
  expect(seen).toEqual({ questions: 0, piloted: true });
});
