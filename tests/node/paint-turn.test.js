// A board that is shown turned a quarter, and a ghost's face and name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameSource } from "../../www/game/engine/frame.js";
import { addQuarterTurn } from "../../www/game/paint/painter.js";
import { turnBack, turnFrame, turnRules } from "../../www/game/paint/quarter-turn.js";
import { isBead } from "../../www/game/paint/serpent/beads.js";
import { cell, Easel, frameOf, SHORT, snakeOf } from "./paint-easel.js";
import { Direction, following, Universe } from "./site-support.js";

test("the left edge goes to the bottom, with every heading, shield and portal", () => {
  const food = { cell: cell(0, 0), kind: "food", to: cell(19, 11), heading: Direction.Up, shields: 0b0011 };
  const { snakes, things } = turnFrame(frameOf([SHORT], { things: [food] }), { width: 20, height: 12 });
  const at = (x, y) => y * 12 + x;
  assert.deepEqual([...snakes[0].runs, snakes[0].vacated], [at(3, 13), at(3, 16), at(3, 17)]);
  assert.equal(snakes[0].heading, Direction.Up);
  assert.equal(turnBack(Direction.Up), Direction.Right);
  const turned = { cell: at(0, 19), to: at(11, 0), from: undefined, heading: Direction.Left, shields: 0b1001 };
  assert.deepEqual(things, [{ kind: "food", ...turned }]);
});

test("a turned painter draws the head where the turned board has it", () => {
  const easel = new Easel("jade");
  const { canvas } = easel;
  Object.assign(canvas, { width: canvas.height, height: canvas.width });
  addQuarterTurn({ turnFrame, turnRules });
  easel.painter.isTurned = true;
  const [head] = easel.paint(frameOf([SHORT])).filter(({ svg }) => svg?.startsWith("M-48 0"));
  assert.deepEqual(head.origin, [3.5, 13.5]);
});

test("four turns give every frame of a busy arena back", () => {
  const twists = ["portals", "wings", "shields", "mines"];
  const universe = new Universe({ snakes: 4, contest: "arena", edges: "wrap", width: 15, height: 10, twists, seed: 3 });
  for (const seat of [0, 1, 2, 3]) universe.set_pilot_of(seat, "novice");
  const source = new FrameSource(following(universe));
  const kinds = new Set();
  while (universe.steps() < 300) {
    universe.tick();
    source.noteStep();
    const frame = source.current("running", { showsPlan: true });
    let { rules } = source;
    let turned = frame;
    for (let quarter = 0; quarter < 4; quarter++) {
      turned = turnFrame(turned, rules);
      rules = turnRules(rules);
    }
    assert.deepEqual(JSON.parse(JSON.stringify(turned)), JSON.parse(JSON.stringify(frame)));
    for (const { type } of frame.events) kinds.add(type);
  }
  assert.ok(kinds.has("died") && kinds.has("ate"));
});

test("beads stay on the cells that are solid, on a board of even or odd width", () => {
  for (const width of [20, 21]) {
    const rules = { width, height: 12 };
    // The top left cell is solid, and goes to the bottom left.
    assert.ok(isBead({ rules }, { x: 0.5, y: 0.5 }));
    assert.ok(isBead({ rules: turnRules(rules) }, { x: 0.5, y: width - 0.5 }));
  }
});

test("a ghost has eyes on its head and its name above, under the player's own snake", () => {
  const easel = new Easel("jade");
  const ghost = snakeOf([cell(12, 8), cell(9, 8)], { role: "ghost", label: { name: "Ann 7" } });
  const marks = easel.paint(frameOf([SHORT, ghost]));
  const name = marks.findIndex(({ text }) => text === "Ann 7");
  const [x, y] = marks[name].box;
  assert.ok(x === 12.5 && y > 7 && y < 8, `${x}, ${y}`);
  assert.ok(marks.some(({ colour, origin }) => colour === "#fffdf5" && origin.join() === "12.5,8.5"));
  assert.ok(name < marks.findIndex(({ svg }) => svg?.startsWith("M-48 0")));
});
