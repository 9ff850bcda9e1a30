// The garden's four boards and eight foods.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast } from "../../www/game/paint/colours.js";
import { Memo } from "../../www/game/paint/memo.js";
import { seatColour } from "../../www/game/paint/seats.js";
import { partsOf } from "../../www/game/paint/sprites/parts.js";
import { SPRITES } from "../../www/game/paint/sprites/sprites.js";
import { makeStage } from "../../www/game/paint/stage.js";
import { rimOf, smooth } from "../../www/game/paint/styles/smooth.js";
import { resolveTheme } from "../../www/game/paint/themes.js";
import { checkColour } from "../../www/game/paint/wardrobe/boards/draw-board.js";
import { surveyStones } from "../../www/game/paint/wardrobe/boards/plot.js";
import { hasArt, WARDROBE } from "../../www/game/paint/wardrobe/wardrobe.js";
import { BOARD, boxes, cell, Easel, frameOf, images, snakeOf } from "./paint-easel.js";
import { recordingCanvas } from "./paint-pen.js";
import { Cell } from "./site-support.js";

const themeOf = (looks, isDark) => resolveTheme(looks, isDark, { getPropertyValue: () => "" });
const cellsOf = (rows) => Uint8Array.from(rows.join(""), (sign) => (sign === "#" ? Cell.Stone : Cell.Empty));
const placesOf = (stones) => stones.map(({ x, y }) => [x, y]);

function groundOf(theme, rows, { size = 40, edges = "wall" } = {}) {
  const { pen } = recordingCanvas(0, 0);
  smooth.drawGround(pen, { theme, size, rules: { width: rows[0].length, height: rows.length, edges } }, cellsOf(rows));
  return pen.marks;
}

for (const board of WARDROBE.board) {
  for (const isDark of [false, true]) {
    const name = `${board}, ${isDark ? "dark" : "light"}`;
    const theme = themeOf({ board }, isDark);

    test(`${name}: foods, snakes and stones stand out 3:1 from both colours of cell`, () => {
      const foodIn = (theme, feast) => smooth.thingColour({ theme, rules: { feast } }, { kind: "food" });
      const colours = [
        theme.stone,
        foodIn(theme, true),
        ...WARDROBE.food.map((food) => foodIn(themeOf({ board, food }, isDark), false)),
        ...[0, 1, 2, 3, 4, 5, 6, 7].map((seat) => seatColour(theme, seat)),
      ];
      const gold = SPRITES.gold.colour();
      for (const floor of [theme.board, checkColour(theme)]) {
        for (const colour of [...colours, isDark ? gold : rimOf(theme, gold)]) {
          assert.ok(contrast(colour, floor) >= 3, `${colour} on ${floor}: ${contrast(colour, floor)}`);
        }
      }
    });

    test(`${name}: text and accent stand out 4.5:1, and the cells can be counted`, () => {
      for (const colour of [theme.text, theme.accent]) assert.ok(contrast(colour, theme.background) >= 4.5, colour);
      assert.ok(contrast(theme.board, checkColour(theme)) >= 1.05);
    });
  }

  test(`${board}: a wall is a thick frame, and an edge that wraps is a thin line`, () => {
    const theme = themeOf({ board }, false);
    const widthOf = (edges) =>
      groundOf(theme, ["...", "..."], { edges }).find(({ colour }) => colour === theme.frame).width;
    assert.ok(widthOf("wall") >= 16 && widthOf("wall") <= theme.margin * 40);
    assert.equal(widthOf("wrap"), 2);
  });

  test(`${board}: stones take a host's colour, and are plain where it is translucent or cells are tiny`, () => {
    const theme = { ...themeOf({ board }, false), stone: "#123456" };
    const rows = ["##..#", "##..."];
    const addedBy = (theme, size) =>
      groundOf(theme, rows, { size }).length - groundOf(theme, [".....", "....."], { size }).length;
    for (const rows of [["##."], [".#."]]) assert.ok(groundOf(theme, rows).some(({ colour }) => colour === "#123456"));
    assert.ok(addedBy(theme, 40) > 30);
    // A front and a top for each of five stones.
    assert.equal(addedBy(theme, 6), 10);
    assert.equal(addedBy({ ...theme, stone: "#12345680" }, 40), 10);
  });
}

test("every board has its own food, and every food its own outline", () => {
  assert.ok(WARDROBE.board.every((board) => WARDROBE.food.every((food) => hasArt({ board, food }))));
  const own = WARDROBE.board.map((board) => themeOf({ board }).season.food);
  assert.deepEqual(own, ["peach", "lychee", "persimmon", "tangerine"]);
  const foods = WARDROBE.food.map((food) => themeOf({ food }).foodSprite);
  const others = [SPRITES.red, SPRITES.gold, SPRITES.colour, SPRITES.toadstool];
  assert.equal(new Set([...foods, ...others].map(({ outline }) => outline)).size, 12);
});

test("Feast's green food lies on a plate where the floor is green too", () => {
  const kindsOn = (board, feast) => {
    const stage = { rules: { feast }, theme: themeOf({ board }), style: smooth };
    return partsOf({ stage }, { thing: { kind: "food" }, x: 1, y: 1, scale: 1 }).map(({ kind }) => kind);
  };
  assert.deepEqual(kindsOn("spring", {}), ["plate", "food"]);
  assert.deepEqual([kindsOn("spring", undefined), kindsOn("autumn", {})], [["food"], ["food"]]);
});

test("a stone with no neighbour is an ornament, and only four that stand alone carry a lantern", () => {
  const rows = ["##.##..#", "##.###..", "..#....#", "#...##..", "....##.."];
  const { lone, blocks, joined } = surveyStones(cellsOf(rows), 8);
  assert.equal(placesOf(lone).join(" "), "7,0 2,2 7,2 0,3");
  assert.equal(placesOf(blocks).join(" "), "0,0 4,3");
  assert.equal(joined.length, 13);
});

/** The column of each ripple after some steps to the right, in which the tail leaves (1, 3) and the cells after it. */
function ripplesAfter(steps, looks, isCalm = false) {
  const stage = makeStage({ width: 840, height: 520 }, themeOf(looks), { ...BOARD, snakes: 1 });
  const motion = { isLively: !isCalm };
  let pieces;
  for (let step = 1; step <= steps; step++) {
    const snake = snakeOf([cell(step + 4, 3), cell(step + 1, 3)], { vacated: cell(step, 3) });
    pieces = stage.theme.season.layer?.({ stage, motion, frame: frameOf([snake], { steps: step }), memo: new Memo() });
  }
  return pieces?.map(({ box }) => Math.floor((box.left + box.right) / 2));
}

test("in summer alone the last five cells that a tail has left ripple, unless motion is reduced", () => {
  assert.deepEqual(ripplesAfter(2, { board: "summer" }), [1, 2]);
  assert.deepEqual(ripplesAfter(9, { board: "summer" }), [5, 6, 7, 8, 9]);
  assert.deepEqual(ripplesAfter(9, { board: "summer" }, true), []);
  assert.equal(ripplesAfter(9, { board: "spring" }), undefined);
});

test("the painter draws a ripple once, and not again while the snake slides", () => {
  const easel = new Easel({ board: "summer" });
  const frameAt = (step) =>
    frameOf([snakeOf([cell(step + 4, 3), cell(step + 1, 3)], { vacated: cell(step, 3) })], { steps: step });
  const oldest = (marks) => boxes(images(marks)).filter(([left]) => left === 0.7);
  for (const step of [1, 2, 3, 4]) easel.paint(frameAt(step), 0, step * 100);
  const last = frameAt(5);
  assert.deepEqual(oldest(easel.paint(last, 0, 500)), [[0.7, 2.7, 2.3, 4.3]]);
  assert.deepEqual(oldest(easel.paint(last, 0.5, 550)), []);
});
