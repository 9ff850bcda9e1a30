// Squares of ink on graph paper.

import { drawFloor, drawFrame, drawWalls, stonesOf } from "../ground.js";
import { figure, fill, stroke, TURN } from "../shapes.js";
import { squares } from "./squares.js";

/** @typedef {import("../ground.js").Site} Site */

/** A square that was filled in by hand, and the strokes of the pen that show in it. */
const BLOT = "M-43-44Q0-48 44-45 48 0 45 43 0 48-44 45-48 0-43-44Z";
const STROKES = "M-34 2 0-35M-33 32 33-33M4 35 35 4";
const OUTLINE = "M-38-35Q0-41 37-37 41 0 36 37 0 40-37 36-40 0-35-41";
const SCRIBBLE = "M-34-14-16-34-34 10 8-34-32 32 32-32-8 34 34-8 16 34 34 18";
const CHEVRON = "M-9-17 9 0-9 17";
/**
 * The rulings, from the finest: how many cells apart they are, and how strong. Each is left out where it would crowd
 * into a grey.
 */
const RULINGS = [
  { apart: 0.25, opacity: 0.05 },
  { apart: 1, opacity: 0.2 },
  { apart: 5, opacity: 0.25 },
];
const LEAST_PIXELS_APART = 5;
/** In cells: how far the rulings run on past an edge that wraps. */
const OVERRUN = 0.55;

export const ink = squares({
  drawGround(pen, site, cells) {
    const { theme, rules, size } = site;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    drawFloor(pen, site);
    drawRulings(pen, site);
    if (rules.edges === "wrap") drawJoins(pen, site);
    else drawFrame(pen, site, { thickness: 0.12, canBeDashed: false });
    drawWalls(pen, site, cells, { colour: theme.stone });
    for (const { x, y } of stonesOf(cells, rules.width)) {
      inCell(pen, size, () => stroke(pen, "#fff7", 5, "M-50 0 0-50M-50 50 50-50M0 50 50 0"), x, y);
    }
  },

  drawSegment: (pen, colour, size) =>
    inCell(pen, size, () => {
      fill(pen, colour, BLOT);
      stroke(pen, "#fff2", 5, STROKES);
    }),

  drawFood: (pen, colour, size) =>
    inCell(pen, size, () => {
      stroke(pen, colour, 11, OUTLINE);
      stroke(pen, colour, 10, SCRIBBLE);
    }),
});

/** @param {CanvasRenderingContext2D} pen @param {number} size @param {() => void} draw 100 units to the cell. */
function inCell(pen, size, draw, x = 0, y = 0) {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  figure(pen, (x + 0.5) * size, (y + 0.5) * size, size, 0, draw);
}

/** @param {CanvasRenderingContext2D} pen @param {Site} site */
function drawRulings(pen, { theme, rules: { width, height, edges }, size }) {
  const thickness = Math.max(1, Math.round(size / 40));
  const overrun = edges === "wrap" ? Math.round(OVERRUN * size) : 0;
  pen.save();
  pen.fillStyle = theme.frame;
  for (const { apart, opacity } of RULINGS.filter(({ apart }) => apart * size >= LEAST_PIXELS_APART)) {
    const past = apart < 1 ? 0 : overrun;
    pen.globalAlpha = opacity;
    for (let x = 0; x <= width; x += apart) {
      pen.fillRect(Math.round(x * size), -past, thickness, height * size + 2 * past);
    }
    for (let y = 0; y <= height; y += apart) {
      pen.fillRect(-past, Math.round(y * size), width * size + 2 * past, thickness);
    }
  }
  pen.restore();
}

/** Arrows lead off the paper on every side, between the rulings. @param {CanvasRenderingContext2D} pen @param {Site} site */
function drawJoins(pen, { theme, rules: { width, height }, size }) {
  /** @param {number} x @param {number} y @param {number} turns */
  const arrow = (x, y, turns) =>
    figure(pen, x * size, y * size, size, turns * TURN, () => stroke(pen, theme.frame, 6, CHEVRON));
  const out = OVERRUN / 2;
  for (let x = 2.5; x < width; x += 5) {
    arrow(x, -out, -1 / 4);
    arrow(x, height + out, 1 / 4);
  }
  for (let y = 2.5; y < height; y += 5) {
    arrow(-out, y, 1 / 2);
    arrow(width + out, y, 0);
  }
}
