// The three classic looks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, cell, Easel, frameOf, SIZE, snakeOf } from "./paint-easel.js";

const BENT = snakeOf([cell(8, 3), cell(5, 3), cell(5, 3), cell(5, 6)]);

/** The fills of whole cells, each with what its tile is made of. */
const tilesOf = (marks) =>
  marks.filter(({ colour }) => colour?.image).map(({ box, colour }) => ({ box, marks: colour.image.pen.marks }));

const shapesOf = ({ marks }) => marks.map(({ kind, svg, text }) => svg ?? text ?? kind).join(" ");

for (const theme of ["terminal", "lattice", "console"]) {
  test(`${theme}: the head and the food differ from the body in shape, and a corner is drawn once`, () => {
    const frame = frameOf([BENT], { things: [{ cell: cell(12, 3), kind: "food" }] });
    const [food, neck, tail, head] = tilesOf(new Easel(theme).paint(frame));
    assert.deepEqual(
      [neck.box, tail.box, head.box],
      [
        [6, 3, 9, 4],
        [5, 3, 6, 7],
        [8, 3, 9, 4],
      ],
    );
    assert.equal(new Set([food, neck, head].map(shapesOf)).size, 3);
  });
}

test("graph paper has a frame only where its edges kill, and runs on past those that wrap", () => {
  const groundOf = (edges) => {
    const easel = new Easel("lattice", { edges });
    const { marks } = easel.paint(frameOf([BENT])).find(({ kind }) => kind === "image").image.pen;
    const lefts = marks.flatMap(({ kind, points }) => (kind === "rect" ? boxOf(points.map(({ x }) => [x, 0]))[0] : []));
    const hasFrame = marks.some(({ kind, svg }) => kind === "stroke" && !svg);
    return { hasFrame, runsOn: Math.min(...lefts) < easel.margin - SIZE / 4 };
  };
  assert.deepEqual(groundOf("wall"), { hasFrame: true, runsOn: false });
  assert.deepEqual(groundOf("wrap"), { hasFrame: false, runsOn: true });
});
