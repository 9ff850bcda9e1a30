// What lies under all that moves: the parts from which each style builds its floor, frame and stones.
//
// Every pen here is in device pixels from the board's top left corner, and every measure in an argument is in cells.

import { CELL_KINDS } from "../engine/cells.js";
import { pointOf } from "../engine/state.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {Pick<Stage, "theme" | "size"> & { rules: Pick<Stage["rules"], "width" | "height" | "edges" | "isCheckerSwapped">, margin?: number, part?: import("./boxes.js").Box }} Site
 *   `margin` is the room round the board, where that is not the theme's. Nothing outside `part` need be drawn.
 */

export const STONE = CELL_KINDS.indexOf("stone");
/** On smaller cells a pattern on the floor is only noise. */
const LEAST_PATTERN_PIXELS = 5;

/** The cells of the board that are to be drawn. @param {Site} site */
export function partOf({ rules: { width, height }, part }) {
  const { left = 0, top = 0, right = width, bottom = height } = part ?? {};
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Site} site
 * @param {number} rounding
 * @param {number} outset In pixels.
 */
export function traceBoard(pen, { rules, size }, rounding, outset) {
  const radius = rounding > 0 ? rounding * size + outset : 0;
  pen.beginPath();
  pen.roundRect(-outset, -outset, rules.width * size + 2 * outset, rules.height * size + 2 * outset, radius);
}

/** @param {CanvasRenderingContext2D} pen @param {Site} site @param {number} [rounding] The radius of its corners. */
export function drawFloor(pen, site, rounding = 0) {
  traceBoard(pen, site, rounding, 0);
  pen.fillStyle = site.theme.board;
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {Site} site @param {number} rounding @param {string} colour */
export function drawChecks(pen, site, rounding, colour) {
  const { rules, size } = site;
  if (size < LEAST_PATTERN_PIXELS) return;
  pen.save();
  traceBoard(pen, site, rounding, 0);
  pen.clip();
  pen.fillStyle = colour;
  const { left, top, right, bottom } = partOf(site);
  for (let y = top; y < bottom; y++) {
    for (let x = left + ((left + y + Number(!!rules.isCheckerSwapped)) % 2); x < right; x += 2)
      pen.fillRect(x * size, y * size, size, size);
  }
  pen.restore();
}

/**
 * A solid frame kills; a thin or broken one wraps.
 * @param {CanvasRenderingContext2D} pen
 * @param {Site} site
 * @param {{ thickness: number, rounding?: number, canBeDashed: boolean }} look
 */
export function drawFrame(pen, site, { thickness, rounding = 0, canBeDashed }) {
  const { theme, rules, size } = site;
  const wraps = rules.edges === "wrap";
  const solidWidth = Math.max(1, Math.round(size * thickness));
  pen.save();
  pen.lineWidth = wraps ? Math.ceil(solidWidth / 2) : solidWidth;
  pen.strokeStyle = theme.frame;
  if (wraps && canBeDashed) pen.setLineDash([size / 4, size / 4]);
  traceBoard(pen, site, rounding, pen.lineWidth / 2);
  pen.stroke();
  pen.restore();
}

/** @param {Uint8Array} cells @param {number} columns */
export function stonesOf(cells, columns) {
  const stones = [];
  for (let cell = cells.indexOf(STONE); cell >= 0; cell = cells.indexOf(STONE, cell + 1)) {
    stones.push(pointOf(cell, columns));
  }
  return stones;
}

/**
 * Stones that touch merge into one wall.
 * @param {CanvasRenderingContext2D} pen
 * @param {Site} site
 * @param {Uint8Array} cells
 * @param {{ colour: string, inset?: number, rounding?: number, raise?: number }} look `raise` lifts the lower edge.
 */
export function drawWalls(pen, { rules, size }, cells, { colour, inset = 0, rounding = 0, raise = 0 }) {
  const gap = Math.round(inset * size);
  const raised = Math.round(raise * size);
  /** @param {number} x @param {number} y */
  const isStone = (x, y) => x < rules.width && cells[y * rules.width + x] === STONE;
  /** @param {number} x @param {number} y @param {number} across @param {number} down */
  const traceBlock = (x, y, across, down) =>
    pen.roundRect(
      x * size + gap,
      y * size + gap,
      across * size - 2 * gap,
      down * size - 2 * gap - raised,
      rounding * size,
    );

  pen.fillStyle = colour;
  for (const { x, y } of stonesOf(cells, rules.width)) {
    const joinsRight = isStone(x + 1, y);
    const joinsBelow = isStone(x, y + 1);
    pen.beginPath();
    if (joinsRight && joinsBelow && isStone(x + 1, y + 1)) {
      traceBlock(x, y, 2, 2);
    } else {
      traceBlock(x, y, joinsRight ? 2 : 1, 1);
      traceBlock(x, y, 1, joinsBelow ? 2 : 1);
    }
    pen.fill();
  }
}
