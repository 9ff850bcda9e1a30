// Where the painter puts things. The frames are written by hand, and no browser is involved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameSource } from "../../www/game/engine/frame.js";
import { caption } from "../../www/game/paint/layers/caption.js";
import {
  BOARD,
  boxes,
  boxOf,
  cell,
  curves,
  Easel,
  frameOf,
  heads,
  images,
  isGround,
  round,
  SHORT,
  SIZE,
  snakeOf,
} from "./paint-easel.js";
import { Cell, Direction, following, Universe } from "./site-support.js";

test("a gliding snake slides from the last step's cells to this one's", () => {
  const easel = new Easel("jade");
  const frame = frameOf([SHORT]);
  for (const progress of [0, 0.25, 1]) {
    const marks = easel.paint(frame, progress);
    assert.deepEqual(
      heads(marks, easel.theme.body).map(({ origin, angle }) => [origin, angle]),
      [[[5.5 + progress, 3.5], 0]],
    );
    const [left, top, , bottom] = curves(marks, easel.theme.body)[0].box;
    assert.deepEqual([left, top, bottom], [round(2.35 + progress), 3.1, 3.9]);
  }
});

test("a snake stands on its cells after a seek, and where keys make the steps", () => {
  const jumped = new Easel("jade").paint(frameOf([{ ...SHORT, hasMoved: false }]), 0.25);
  const stepwise = new Easel("jade");
  stepwise.painter.paint(frameOf([SHORT]), { now: 0, progress: undefined });
  assert.deepEqual(heads(jumped, stepwise.theme.body)[0].origin, [6.5, 3.5]);
  assert.deepEqual(heads(stepwise.takeMarks(), stepwise.theme.body)[0].origin, [6.5, 3.5]);
});

test("the head swings toward a queued turn on the next paint", () => {
  const easel = new Easel("jade");
  easel.paint(frameOf([SHORT]), 0.1, 0);
  const marks = easel.paint(frameOf([{ ...SHORT, nextHeading: Direction.Up }]), 0.2, 16);
  const { angle } = heads(marks, easel.theme.body)[0];
  assert.ok(angle < -0.3 && angle > -Math.PI / 2, `${angle}`);
});

test("the neck, the trunk and the tail of a long snake meet", () => {
  const easel = new Easel("jade");
  const runs = [cell(15, 2), cell(9, 2), cell(9, 2), cell(9, 6), cell(9, 6), cell(1, 6)];
  const marks = easel.paint(frameOf([snakeOf(runs)]));
  assert.deepEqual(boxes(curves(marks, easel.theme.body)), [
    [14, 2.1, 15.5, 2.9],
    [1.35, 6.1, 7, 6.9],
  ]);
  assert.deepEqual(boxes(images(marks)), [
    [10, 2, 14, 3],
    [9, 2, 10, 3],
    [9, 3, 10, 6],
    [9, 6, 10, 7],
    [7, 6, 9, 7],
  ]);
});

test("a snake that crosses an edge shows on both sides, and ends at the board", () => {
  const easel = new Easel("jade", { edges: "wrap" });
  const snake = snakeOf([cell(0, 3), cell(0, 3), cell(19, 3), cell(17, 3)], {
    joins: Uint32Array.of(4 + Direction.Right),
    vacated: cell(16, 3),
  });
  const drawn = heads(easel.paint(frameOf([snake]), 0.5), easel.theme.body);
  assert.deepEqual(
    drawn.map(({ origin }) => origin),
    [
      [0, 3.5],
      [20, 3.5],
    ],
  );
  assert.deepEqual(drawn[0].clip, [0, 0, 20, 12]);
});

test("a dye colours a lone snake", () => {
  const marks = new Easel("jade").paint(frameOf([{ ...SHORT, dye: 0 }]));
  assert.deepEqual([heads(marks, "#3b82f6").length, curves(marks, "#3b82f6").length], [1, 1]);
});

test("a ghost is faint, lies under the snake, and fades once it has stopped", () => {
  const ghost = snakeOf([cell(4, 8), cell(4, 5)], { role: "ghost", vacated: cell(4, 4) });
  const easel = new Easel("jade");
  const isFaint = ({ opacity }) => opacity < 1;
  const marks = easel.paint(frameOf([SHORT, ghost]), 0.5);
  assert.deepEqual(boxes(marks.filter(isFaint).slice(0, 2)), [
    [4.5, 5, 4.5, 8],
    [4.08, 7.58, 4.92, 8.42],
  ]);
  assert.ok(marks.findLastIndex(isFaint) < marks.indexOf(curves(marks, easel.theme.body)[0]));

  const stopped = easel.paint(frameOf([SHORT, { ...ghost, hasMoved: false, hasStopped: true }]), 0.5).find(isFaint);
  assert.deepEqual(stopped.box, [4.5, 5.5, 4.5, 8.5]);
  assert.ok(stopped.opacity < marks.find(isFaint).opacity);
});

test("a plan is three dots to a cell, and goes over an edge rather than across the board", () => {
  const snake = snakeOf([cell(18, 3), cell(16, 3)], { plan: Uint32Array.of(cell(19, 3), cell(0, 3), cell(0, 4)) });
  const dots = images(new Easel("jade", { edges: "wrap" }).paint(frameOf([snake])));
  const thirds = dots.map(({ box }) => [box[0] + box[2], box[1] + box[3]].map((sum) => Math.floor((sum / 2) * 3)));
  assert.equal(thirds.join(" "), "56,10 57,10 58,10 59,10 0,10 1,10 1,11 1,12 1,13");
});

test("a thing lies on its cell, and a ring round it shows the time that it has left", () => {
  const things = [
    { cell: cell(12, 1), kind: "food" },
    { cell: cell(3, 9), kind: "gold", timeLeft: 0.25 },
  ];
  const marks = new Easel("jade", { feast: {} }).paint(frameOf([SHORT], { things }));
  assert.deepEqual(boxes(images(marks)), [
    [12, 1, 13, 2],
    [3, 9, 4, 10],
  ]);
  assert.deepEqual(marks.find(({ kind, svg }) => kind === "stroke" && !svg).box, [3.5, 8.88, 4.12, 9.5]);
});

test("an eaten food stays until the head reaches it, and then crumbles", () => {
  const easel = new Easel("jade");
  const events = [{ type: "ate", step: 9, snake: 0, thing: { cell: cell(6, 3), kind: "food" } }];
  const frame = frameOf([{ ...SHORT, vacated: undefined }], { events });
  const before = easel.paint(frame, 0.4, 0);
  assert.deepEqual(boxes(images(before)), [[6.1, 3.1, 6.9, 3.9]]);
  const crumbsIn = (marks) => marks.filter(({ svg, colour }) => svg && colour === easel.theme.food);
  assert.equal(crumbsIn(before).length, 0);

  const after = easel.paint(frame, 0.6, 16);
  assert.deepEqual(images(after), []);
  const crumbs = crumbsIn(after);
  assert.equal(crumbs.length, 8);
  for (const { origin } of crumbs) assert.ok(Math.hypot(origin[0] - 6.5, origin[1] - 3.5) < 1);
});

test("a crash leaves a star where the head struck, and then all is still", () => {
  const easel = new Easel("jade");
  const frame = frameOf([{ ...SHORT, hasMoved: false, isDead: true }], { status: "dead", events: [{ type: "ended" }] });
  easel.paint(frame, 0, 1000);
  easel.paint(frame, 0, 1100);
  assert.equal(easel.isMoving, true);
  assert.deepEqual(easel.paint(frame, 0, 1500).at(-1).origin, [7.05, 3.5]);
  assert.equal(easel.isMoving, false);
  assert.deepEqual(easel.paint(frame, 0, 1516), []);
});

test("stones are drawn where the cells have them", () => {
  const frame = frameOf([SHORT]);
  frame.cells[cell(8, 5)] = Cell.Stone;
  const easel = new Easel("console");
  const ground = easel.paint(frame).find(({ kind }) => kind === "image").image;
  const stones = ground.pen.marks.filter(({ colour }) => colour === easel.theme.stone);
  assert.deepEqual(
    stones.map(({ points }) => boxOf(points.map(({ x, y }) => [(x - easel.margin) / SIZE, (y - easel.margin) / SIZE]))),
    [[8, 5, 9, 6]],
  );
});

test("the terminal shows the engine's own text on every step of a game", () => {
  const universe = new Universe({ mode: "feast", width: 9, height: 7, edges: "wrap", seed: 5 });
  universe.set_pilot("champion");
  const source = new FrameSource(following(universe));
  const easel = new Easel("terminal", source.rules);
  const screen = Array.from({ length: 7 }, () => Array(9).fill("?"));
  const shown = new Set();
  while (universe.eaten() < 40) {
    universe.tick();
    source.noteStep();
    for (const { kind, box, clip, colour } of easel.paint(source.current("running"))) {
      if (kind !== "image" && kind !== "rect") continue;
      const glyph = kind === "image" ? " " : colour.image.pen.marks.findLast(({ text }) => text).text;
      const holds = ([left, top, right, bottom], x, y) => left < x && x < right && top < y && y < bottom;
      for (const [y, row] of screen.entries()) {
        for (const x of row.keys()) if (holds(box, x + 0.5, y + 0.5) && holds(clip, x + 0.5, y + 0.5)) row[x] = glyph;
      }
      shown.add(glyph);
    }
    const rows = universe.text().trimEnd().split("\n").slice(1, -1);
    assert.deepEqual(
      screen.map((row) => row.join("")),
      rows.map((row) => row.slice(1, -1)),
    );
  }
  assert.equal([...shown].sort().join(""), " CHORX");
});

for (const theme of ["terminal", "lattice", "console"]) {
  test(`${theme} draws nothing between steps`, () => {
    const easel = new Easel(theme);
    const frame = frameOf([SHORT]);
    assert.notDeepEqual(easel.paint(frame, 0.1, 0), []);
    assert.deepEqual(easel.paint(frame, 0.6, 50), []);
  });
}

test("between steps the middle of a long snake, and a far food, are left alone", () => {
  const rows = [1, 2, 3, 4, 5, 6, 7, 8];
  const corners = rows.flatMap((y) => (y % 2 ? [cell(18, y), cell(1, y)] : [cell(1, y), cell(18, y)]));
  const runs = corners.slice(1).flatMap((corner, before) => [corners[before], corner]);
  const frame = frameOf([snakeOf(runs, { vacated: cell(19, 8) })], { things: [{ cell: cell(2, 11), kind: "food" }] });
  const easel = new Easel("jade");
  easel.paint(frame, 0.2, 0);
  const cleared = easel
    .paint(frame, 0.4, 16)
    .filter(isGround)
    .map(({ clip }) => clip);
  const isRedrawn = (row) => cleared.some(([, top, , bottom]) => top < row + 0.5 && row + 0.5 < bottom);
  assert.deepEqual([...Array(BOARD.height).keys()].filter(isRedrawn), [1, 8]);
});

test("between steps a bulge in the trunk is left alone", () => {
  const easel = new Easel("jade", { snakes: 2 });
  const snakes = [snakeOf([]), snakeOf([cell(18, 3), cell(1, 3)], { vacated: cell(0, 3) })];
  const events = [{ type: "ate", step: 3, snake: 1, thing: { cell: cell(12, 3), kind: "food" } }];
  const frame = frameOf(snakes, { events });
  const isBulge = ({ kind, svg, box }) => kind === "fill" && !svg && box[0] === 11 && box[2] === 14 && box[1] < 3.1;
  assert.ok(easel.paint(frame, 0.1, 0).some(isBulge));
  easel.paint(frame, 0.2, 1000);
  assert.ok(!easel.paint(frame, 0.4, 1016).some(isBulge));
});

test("a caption keeps to the half of the board that the head is not in", () => {
  const rowOfCaption = (headRow) => {
    const frame = frameOf([snakeOf([cell(6, headRow), cell(3, headRow)])], { status: "paused" });
    return new Easel("jade", {}, [caption]).paint(frame).find(({ text }) => text === "Paused").box[1];
  };
  assert.deepEqual([rowOfCaption(2), rowOfCaption(10)], [9, 3]);
});
