// What a bot sees, and the copies that it tries moves on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "../../www/game/engine/board.js";
import { Game } from "../../www/game/engine/game.js";
import { Direction, memory, Universe } from "./site-support.js";

const boardOf = (options, seat = 0) => openBoard(Game.deal({ seed: 1, ...options }), seat).board;

/** Steers a copy to its first food, on a board with nothing in the way. */
function foodAfterFirst(start) {
  const copy = start.copy();
  let board = start;
  while (!board.score) {
    const [{ head }, [food]] = [board, board.foods];
    const across = food.x > head.x || board.heading === "right" ? "right" : "left";
    board = copy.step(food.y === head.y ? across : food.y < head.y ? "up" : "down");
  }
  return board.foods[0];
}

test("a board speaks of its own seat, lists the others, and has no seed", () => {
  const game = new Universe({ snakes: 3, seed: 77 });
  const { board } = openBoard(new Game(game), 1);
  const cellOf = ({ x, y }) => y * game.width() + x;
  const bodies = game.snakes().map(({ body }) => body);
  assert.deepEqual([board.seat, board.seed, cellOf(board.head)], [1, 0, bodies[1][0]]);
  assert.deepEqual(board.body.map(cellOf), bodies[1]);
  assert.deepEqual(
    board.others.map(({ seat, head, body }) => [seat, cellOf(head), body.map(cellOf)]),
    [0, 2].map((seat) => [seat, bodies[seat][0], bodies[seat]]),
  );
  assert.deepEqual(structuredClone(board).others, board.others);
});

test("things have their places and their kinds' names", () => {
  const { things, columns } = boardOf({ twists: ["keys"] });
  assert.deepEqual(things.map(({ kind }) => kind).sort(), ["chest", "key"]);
  for (const { x, y, cell } of things) assert.equal(y * columns + x, cell);
});

test("a copy moves every snake as told, branches, and leaves the game alone", () => {
  const game = new Universe({ snakes: 2, seed: 1 });
  const before = game.replay();
  const { board } = openBoard(new Game(game), 0);
  const copy = board.copy();
  const first = copy.step("up", { 1: "down" });
  assert.deepEqual([first.steps, first.heading, first.others[0].heading], [1, "up", "down"]);
  assert.equal(first.copy().step("left").heading, "left");
  assert.deepEqual(copy.step().head, { x: board.head.x, y: board.head.y - 2 });
  assert.equal(game.replay(), before);
  assert.throws(() => first.copy(), /earlier step/);
  assert.throws(() => copy.step("north"), /"north"/);
  assert.throws(() => copy.step("up", { 5: "up" }), /seat/);
});

test("a copy that crashes says so", () => {
  const copy = boardOf({ width: 4, height: 4 }).copy();
  const { status, cause } = [1, 2, 3, 4].map(() => copy.step("up")).at(-1);
  assert.deepEqual([status, cause], ["dead", "wall"]);
});

test("each copy has new food of its own, which the real seed has no part in", () => {
  const options = { edges: "wrap", start_length: 2, width: 8, height: 8 };
  const games = Array.from({ length: 200 }, (_, seed) => new Universe({ ...options, seed }));
  const [one, other] = games.filter((game) => game.text() === games[0].text());
  const foodsOf = (game) => {
    const { board } = openBoard(new Game(game), 0);
    return Array.from({ length: 20 }, () => JSON.stringify(foodAfterFirst(board)));
  };
  assert.deepEqual(foodsOf(one), foodsOf(other));
  assert.ok(new Set(foodsOf(one)).size > 10);
});

test("copies are freed when the bot has answered, and the game is not", () => {
  const game = new Universe({ seed: 1 });
  const think = () => {
    const { board, close } = openBoard(new Game(game), 0);
    const copies = Array.from({ length: 200 }, board.copy);
    copies[0].free();
    close();
    assert.throws(() => copies[1].step(), /freed/);
    assert.throws(board.copy, /earlier step/);
  };
  think();
  const bytes = memory.buffer.byteLength;
  for (let round = 0; round < 100; round++) think();
  assert.equal(memory.buffer.byteLength, bytes);
  assert.ok(game.set_direction(Direction.Up));
});
