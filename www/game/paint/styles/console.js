// Solid blocks in a console's text mode.

import { drawFloor, drawFrame, drawWalls, partOf, stonesOf } from "../ground.js";
import { squares } from "./squares.js";

/** @typedef {import("../ground.js").Site} Site */

/** On smaller cells the dots and the mortar are only noise. */
const LEAST_DETAIL_PIXELS = 8;

/** The console's own pixel, in device pixels. @param {number} size A cell's side. */
const dotOf = (size) => Math.max(1, Math.round(size / 14));

export const textMode = squares({
  drawGround(pen, site, cells) {
    const { theme, rules, size } = site;
    drawFloor(pen, site);
    if (size >= LEAST_DETAIL_PIXELS) drawDots(pen, site);
    if (rules.edges === "wrap") drawFrame(pen, site, { thickness: 0.16, canBeDashed: true });
    else drawDoubleLine(pen, site);
    drawWalls(pen, site, cells, { colour: theme.stone });
    if (size >= LEAST_DETAIL_PIXELS) drawMortar(pen, site, cells);
  },

  drawSegment: drawBlock,
  // Round eyes would blur a small white head into the grey of a stone.
  openEyes: "M-2-32H28V-9H-2ZM-2 9H28V32H-2Z",

  drawFood(pen, colour, size) {
    const dot = dotOf(size);
    drawBlock(pen, colour, size);
    pen.fillStyle = "#fffc";
    pen.fillRect(3 * dot, 3 * dot, 3 * dot, dot);
    pen.fillRect(3 * dot, 4 * dot, dot, 2 * dot);
  },
});

/** @type {import("./squares.js").Square} */
function drawBlock(pen, colour, size) {
  const dot = dotOf(size);
  const gap = Math.ceil(dot / 2);
  const side = size - 2 * gap;
  pen.fillStyle = colour;
  pen.fillRect(gap, gap, side, side);
  pen.fillStyle = "#0004";
  pen.fillRect(gap, gap + side - dot, side, dot);
  pen.fillRect(gap + side - dot, gap, dot, side - dot);
}

/** A dot in each cell lets the eye follow a row to its food. @param {CanvasRenderingContext2D} pen @param {Site} site */
export function drawDots(pen, site) {
  const { size } = site;
  const { left, top, right, bottom } = partOf(site);
  const dot = dotOf(size);
  const inset = Math.round((size - dot) / 2);
  pen.fillStyle = "#8885";
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) pen.fillRect(x * size + inset, y * size + inset, dot, dot);
  }
}

/** As box-drawing characters make it. @param {CanvasRenderingContext2D} pen @param {Site} site */
function drawDoubleLine(pen, { theme, rules, size }) {
  const dot = dotOf(size);
  pen.strokeStyle = theme.frame;
  pen.lineWidth = dot;
  for (const out of [0.5 * dot, 3.5 * dot]) {
    pen.strokeRect(-out, -out, rules.width * size + 2 * out, rules.height * size + 2 * out);
  }
}

/** Stones are bricks, so that none looks like the snake. @param {CanvasRenderingContext2D} pen @param {Site} site @param {Uint8Array} cells */
function drawMortar(pen, { rules, size }, cells) {
  const dot = dotOf(size);
  const half = Math.round(size / 2);
  pen.fillStyle = "#0009";
  for (const { x, y } of stonesOf(cells, rules.width)) {
    for (const course of [0, half]) {
      pen.fillRect(x * size, y * size + course, size, dot);
      pen.fillRect(x * size + course, y * size + course + dot, dot, half - dot);
    }
  }
}
