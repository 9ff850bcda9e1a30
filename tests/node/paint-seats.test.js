// Where the painter puts the parts of a game of several snakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distance } from "../../www/game/paint/colours.js";
import { seatColour } from "../../www/game/paint/seats.js";
import { drawSnakeChip } from "../../www/game/paint/stills.js";
import { resolveTheme, THEME_NAMES } from "../../www/game/paint/themes.js";
import { WARDROBE } from "../../www/game/paint/wardrobe/wardrobe.js";
import { boxes, cell, curves, Easel, frameOf, heads, images, isGround, SHORT, snakeOf } from "./paint-easel.js";
import { recordingCanvas } from "./paint-pen.js";
import { Cell, Direction } from "./site-support.js";

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];
/** It has just moved down to (10, 9). */
const RIVAL = snakeOf([cell(10, 9), cell(10, 6)], { heading: Direction.Down, vacated: cell(10, 5) });
const AWAY = snakeOf([], { isDead: true, hasMoved: false });
const ENDED = [{ type: "ended" }];

const themeOf = (name, isDark) => resolveTheme({ theme: name }, isDark, { getPropertyValue: () => "" });

function duel(themeName = "jade") {
  const easel = new Easel(themeName, { snakes: 2 });
  return { easel, colours: SEATS.map((seat) => seatColour(easel.theme, seat)) };
}

function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const name of THEME_NAMES) {
  test(`${name}: the seats' colours differ, and each rival's stands out 3:1 from the board`, () => {
    for (const theme of [themeOf(name, false), themeOf(name, true)]) {
      const colours = SEATS.map((seat) => seatColour(theme, seat));
      assert.equal(colours[0], theme.body);
      assert.equal(new Set([...colours, theme.food, theme.board]).size, 10);
      for (const colour of colours.slice(1)) {
        const [darker, lighter] = [colour, theme.board].map(luminance).sort((a, b) => a - b);
        assert.ok((lighter + 0.05) / (darker + 0.05) >= 3, colour);
      }
    }
  });

  test(`${name}: without their colours, no two seats' chips are alike`, () => {
    const shapeOf = ({ kind, svg, text, width, image, colour }) => {
      const within = (image ?? colour?.image)?.pen.marks.map(shapeOf);
      return [kind, svg, text, width, within];
    };
    const shapes = SEATS.map((seat) => {
      const canvas = recordingCanvas(90, 30);
      drawSnakeChip(canvas, themeOf(name, false), seat);
      return JSON.stringify(canvas.pen.marks.map(shapeOf));
    });
    assert.equal(new Set(shapes).size, 8);
  });
}

test("no rival wears nearly the colour of the player's skin, or that of another rival", () => {
  for (const skin of WARDROBE.skin) {
    for (const isDark of [false, true]) {
      const theme = resolveTheme({ skin }, isDark, { getPropertyValue: () => "" });
      const [own, ...rivals] = SEATS.map((seat) => seatColour(theme, seat));
      for (const rival of rivals) assert.ok(distance(own, rival) > 50, `${skin}: ${own} and ${rival}`);
      assert.equal(new Set(rivals).size, 7);
    }
  }
});

test("a snake slides on while the first is off the board", () => {
  const { easel, colours } = duel();
  const marks = easel.paint(frameOf([AWAY, RIVAL]), 0.25);
  assert.deepEqual(heads(marks, colours[0]), []);
  const [{ origin, angle }] = heads(marks, colours[1]);
  assert.deepEqual([origin, angle], [[10.5, 8.75], Math.PI / 2]);
});

test("a pattern has a mark on every cell behind the head, the trunk's too", () => {
  const { easel } = duel();
  const marks = easel.paint(frameOf([AWAY, snakeOf([cell(15, 2), cell(3, 2)])]));
  const isBand = ({ svg }) => svg?.startsWith("M-6-33");
  assert.deepEqual(
    marks.filter(isBand).map(({ origin }) => origin[0]),
    [14.5, 8.5, 7.5, 6.5, 5.5, 4.5],
  );
  const [trunk] = images(marks);
  assert.deepEqual([trunk.box, trunk.copied.filter(isBand).length], [[9, 2, 14, 3], 5]);
});

test("among several snakes a dye colours only the head", () => {
  const { easel, colours } = duel();
  const marks = easel.paint(frameOf([SHORT, RIVAL].map((snake) => ({ ...snake, dye: 0 }))));
  assert.equal(heads(marks, "#3b82f6").length, 2);
  assert.deepEqual([curves(marks, colours[0]).length, curves(marks, colours[1]).length], [1, 1]);
});

test("the winner finishes its slide while the loser crashes", () => {
  const { easel, colours } = duel();
  const snakes = [
    { ...SHORT, hasWon: true },
    { ...RIVAL, isDead: true, hasMoved: false },
  ];
  const frame = frameOf(snakes, { status: "dead", events: ENDED });
  assert.deepEqual(heads(easel.paint(frame, 0, 0), colours[0])[0].origin, [5.5, 3.5]);
  const marks = easel.paint(frame, 0, 500);
  assert.deepEqual(heads(marks, colours[0])[0].origin, [6.5, 3.5]);
  assert.ok(heads(marks, colours[1])[0].origin[1] < 9.5);
  const stars = marks.filter(({ svg }) => svg?.startsWith("M0-46"));
  assert.deepEqual(
    stars.map(({ origin }) => origin),
    [[10.5, 10.05]],
  );
});

test("a game that the clock ends has no crash", () => {
  const { easel } = duel();
  const frame = frameOf([AWAY, RIVAL], { status: "dead", events: ENDED });
  assert.ok(!easel.paint(frame, 0, 0).some(({ svg }) => svg?.startsWith("M0-46")));
  easel.paint(frame, 0, 100);
  assert.equal(easel.isMoving, false);
});

test("two foods that are eaten on one step both stay until the heads reach them", () => {
  const events = [cell(6, 3), cell(10, 9)].map((cell, snake) => ({
    type: "ate",
    step: 9,
    snake,
    thing: { cell, kind: "food" },
  }));
  assert.deepEqual(boxes(images(duel().easel.paint(frameOf([SHORT, RIVAL], { events }), 0.4))), [
    [6.1, 3.1, 6.9, 3.9],
    [10.1, 9.1, 10.9, 9.9],
  ]);
});

for (const theme of ["jade", "console"]) {
  test(`${theme}: a snake that leaves the board fades where it lay`, () => {
    const { easel, colours } = duel(theme);
    const frame = frameOf([SHORT, AWAY], { events: [{ type: "died", step: 9, snake: 1, runs: RIVAL.runs }] });
    const remainsAt = (now) =>
      easel.paint(frame, 1, now).find(({ kind, colour }) => kind === "stroke" && colour === colours[1]);
    assert.deepEqual(remainsAt(0).box, [10.5, 6.5, 10.5, 9.5]);
    assert.equal(remainsAt(250).opacity, 0.5);
    assert.equal(remainsAt(500), undefined);
    assert.equal(easel.isMoving, false);
  });
}

test("a place of return is marked in the snake's colour, and points the way", () => {
  const { easel, colours } = duel();
  const returning = { cell: cell(12, 7), heading: Direction.Down, stepsLeft: 4 };
  const marks = easel.paint(frameOf([SHORT, { ...AWAY, returning, label: { name: "You" } }]));
  const { origin, angle } = marks.find(({ colour }) => colour === colours[1]);
  assert.deepEqual([origin, angle], [[12.5, 7.5], Math.PI / 2]);
  assert.equal(Math.floor(marks.find(({ text }) => text === "You").box[1]), 7);
});

test("a label stays on the board, and off the head and the way ahead", () => {
  const label = { name: "Player 2", keys: "W A S D" };
  for (const [heading, [dx, dy]] of [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ].entries()) {
    for (const [x, y] of [
      [0, 0],
      [19, 0],
      [0, 11],
      [19, 11],
      [1, 5],
      [9, 6],
    ]) {
      const { easel, colours } = duel("console");
      const marks = easel.paint(frameOf([AWAY, snakeOf([cell(x, y), cell(x, y)], { heading, label })]));
      const [left, top, right, bottom] = curves(marks, colours[1])[0].box;
      assert.ok(left >= 0 && top >= 0 && right <= 20 && bottom <= 12);
      const covers = (ahead) =>
        left < x + dx * ahead + 1 && right > x + dx * ahead && top < y + dy * ahead + 1 && bottom > y + dy * ahead;
      assert.deepEqual([0, 1, 2, 3].filter(covers), [], `${x}, ${y} heading ${heading}`);
    }
  }
});

test("the closing ring covers each of its cells once", () => {
  const ringOf = (ring, rules) => {
    const marks = new Easel("jade", rules).paint(frameOf([AWAY], { closing: { ring, stepsLeft: 9 } }));
    return boxes(marks.filter(({ kind }) => kind === "rect"));
  };
  assert.deepEqual(ringOf(1), [
    [1, 1, 19, 2],
    [1, 10, 19, 11],
    [1, 2, 2, 10],
    [18, 2, 19, 10],
  ]);
  assert.deepEqual(ringOf(2, { width: 5, height: 5 }), [[2, 2, 3, 3]]);
});

test("a stone that comes or goes is redrawn with its neighbours alone", () => {
  const { easel } = duel("console");
  const redrawn = (frame) =>
    easel
      .paint(frame)
      .filter(isGround)
      .map(({ clip }) => clip);
  easel.paint(frameOf([SHORT], { stoneChanges: 0 }));
  const stony = frameOf([SHORT], { stoneChanges: 1 });
  stony.cells[cell(12, 8)] = Cell.Stone;
  assert.deepEqual(redrawn(stony), [[11, 7, 14, 10]]);
  assert.deepEqual(redrawn({ ...stony, stoneChanges: 2 }), []);
  assert.deepEqual(redrawn(frameOf([SHORT], { stoneChanges: 3 })), [[11, 7, 14, 10]]);
});
