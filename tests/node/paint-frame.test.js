// What the painter is told about a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CELL_KINDS } from "../../www/game/engine/cells.js";
import { FrameSource } from "../../www/game/engine/frame.js";
import { Game } from "../../www/game/engine/game.js";
import { Cell, Direction, following, Universe } from "./site-support.js";

function piloted(options) {
  const universe = new Universe({ seed: 7, ...options });
  universe.set_pilot("greedy");
  return universe;
}

function step(universe, source) {
  universe.tick();
  source.noteStep();
}

test("every Cell has its name", () => {
  const names = Object.keys(Cell).filter((name) => Number.isNaN(Number(name)));
  assert.deepEqual(
    names.map((name) => CELL_KINDS[Cell[name]]),
    names.map((name) => name.toLowerCase()),
  );
});

test("a frame is plain data, which later steps leave alone", () => {
  const universe = piloted({ mode: "feast" });
  const source = new FrameSource(following(universe));
  while (!universe.special()) step(universe, source);
  const frame = source.current("running", { showsPlan: true });
  const copy = structuredClone(frame);
  assert.deepEqual(frame.cells, universe.cells());
  assert.deepEqual(frame.snakes[0].runs, universe.runs());
  assert.deepEqual(frame.snakes[0].plan, universe.plan());
  assert.deepEqual(
    frame.things.map(({ cell, kind }) => [cell, kind]),
    [...universe.foods()].map((cell) => [cell, CELL_KINDS[frame.cells[cell]]]),
  );
  assert.equal(frame.things.at(-1).timeLeft, 1);
  step(universe, source);
  assert.deepEqual(frame, copy);
});

test("a frame lasts until a step, a queued turn or a pause", () => {
  const game = Game.deal({ seed: 7 });
  const source = new FrameSource(game);
  const dealt = source.current("running");
  assert.equal(source.current("running"), dealt);
  assert.equal(dealt.snakes[0].hasMoved, false);

  game.turn(0, Direction.Up);
  const { heading, nextHeading } = source.current("running").snakes[0];
  assert.deepEqual([heading, nextHeading], [Direction.Right, Direction.Up]);
  step(game, source);
  assert.equal(source.current("running").snakes[0].hasMoved, true);
  assert.equal(source.current("paused").status, "paused");
});

test("steps that are not shown make no frame, and their events come once with the next", () => {
  const universe = piloted({});
  let copies = 0;
  const cells = universe.cells.bind(universe);
  universe.cells = () => {
    copies++;
    return cells();
  };
  const source = new FrameSource(following(universe));
  const meals = [];
  while (!universe.cause()) {
    step(universe, source);
    if (universe.meal() !== undefined) meals.push(`ate ${universe.steps()} ${universe.head()}`);
  }
  const told = source
    .current("dead")
    .events.map(({ type, step, thing }) => (thing ? `${type} ${step} ${thing.cell}` : type));
  assert.ok(meals.length > 10);
  assert.deepEqual(told, [...meals, "ended"]);
  assert.equal(copies, 1);
  source.noteChange();
  assert.deepEqual(source.current("dead").events, []);
});

test("a ghost is one more snake, which keeps step with the game until its own has ended", () => {
  const recorded = new Universe({ seed: 7 });
  recorded.set_direction(Direction.Down);
  recorded.tick();
  recorded.tick();
  const ghost = Game.watch(recorded.replay());
  const universe = new Universe({ seed: 7 });
  const source = new FrameSource(following(universe));
  const start = universe.head();
  const seen = [1, 2, 3].map(() => {
    step(universe, source);
    const { role, runs, hasMoved, hasStopped } = source.current("running", { ghosts: [{ game: ghost }] }).snakes[1];
    return [role, (runs[0] - start) / universe.width(), hasMoved, hasStopped];
  });
  assert.deepEqual(seen, [
    ["ghost", 1, true, false],
    ["ghost", 2, true, false],
    ["ghost", 2, false, true],
  ]);
  assert.equal(source.current("running").snakes.length, 1);
});

test("after a seek nothing moves into the frame, and nothing has just happened", () => {
  const recorded = piloted({});
  while (recorded.eaten() < 3) recorded.tick();
  const universe = Universe.watch(recorded.replay());
  const source = new FrameSource(following(universe));
  while (universe.eaten() < 2) step(universe, source);
  universe.seek(4);
  source.noteJump();
  const { steps, events, snakes } = source.current("paused");
  assert.deepEqual([steps, events, snakes[0].hasMoved], [4, [], false]);
});
