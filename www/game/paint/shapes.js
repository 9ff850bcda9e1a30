// Small drawing helpers.

import { Memo } from "./memo.js";

export const TURN = Math.PI * 2;

/** In radians clockwise from right. @param {number} direction A `Direction`, of which 0 is up. */
export const angleOf = (direction) => ((direction - 1) * TURN) / 4;

/** One cell that way. @param {number} direction A `Direction`. */
export function stepOf(direction) {
  return { x: Math.round(Math.cos(angleOf(direction))), y: Math.round(Math.sin(angleOf(direction))) };
}

/** An SVG path. @param {number} x @param {number} y @param {number} radius */
export const disc = (x, y, radius) => `M${x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`;

const paths = new Memo();

/** An SVG path, parsed once. @param {string} data */
const shape = (data) => paths.get(data, () => new Path2D(data));

/** @param {CanvasRenderingContext2D} pen @param {string | CanvasGradient} colour @param {string} data An SVG path. */
export function fill(pen, colour, data) {
  pen.fillStyle = colour;
  pen.fill(shape(data));
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} width @param {string} data */
export function stroke(pen, colour, width, data) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape(data));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} across Half its width.
 */
export function oval(pen, colour, x, y, across, down = across) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, TURN);
  pen.fill();
}

/**
 * Draws a figure that was designed 100 units to the cell, round the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {number} angle
 * @param {() => void} draw
 */
export function figure(pen, x, y, scale, angle, draw) {
  const along = (Math.cos(angle) * scale) / 100;
  const across = (Math.sin(angle) * scale) / 100;
  // Chromium maps the last path through every change of transform, unless it is dropped.
  pen.beginPath();
  pen.save();
  pen.transform(along, across, -across, along, x, y);
  draw();
  pen.restore();
}

/**
 * Draws in device pixels, as fonts and patterns must.
 * @param {CanvasRenderingContext2D} pen With one unit to the cell.
 * @param {number} size A cell's side, in device pixels.
 * @param {() => void} draw
 */
export function inPixels(pen, size, draw) {
  pen.save();
  pen.scale(1 / size, 1 / size);
  draw();
  pen.restore();
}

/** @param {{ rules: { twists?: string[] } }} stage @param {string} name */
export const hasTwist = ({ rules }, name) => !!rules.twists?.includes(name);

/** @param {number} value */
export const clamp = (value, least = 0, most = 1) => Math.min(most, Math.max(least, value));

/** @param {number} cell @param {{ width: number }} board @returns {import("../engine/state.js").Point} In cells. */
export function centreOf(cell, { width }) {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}
