// A snake that does not move, with no game round it.

import { Memo } from "./memo.js";
import { Motion } from "./motion/motion.js";
import { makeStage } from "./stage.js";
import { penOf } from "./surface.js";

/**
 * The first seat's snake with no ground under it, and its head to the right.
 * @param {HTMLCanvasElement} canvas It is sized to fit.
 * @param {import("./themes.js").Theme} theme
 * @param {{ width: number, height: number, corners: number[] }} lie The cells of its head, each corner and its tail.
 * @param {number} size A cell's side, in pixels.
 */
export function drawLoneSnake(canvas, theme, { width, height, corners }, size) {
  canvas.width = (width + 1) * size;
  canvas.height = (height + 1) * size;
  const rules = /** @type {any} */ ({ width, height, edges: "wall", snakes: 1 });
  const stage = makeStage(canvas, { ...theme, margin: 0.5 }, rules);
  const pen = penOf(canvas);
  pen.setTransform(size, 0, 0, size, stage.left, stage.top);
  drawSnake(pen, stage, 0, runsThrough(corners));
}

/** A snake's `runs`. @param {number[]} corners The cells of its head, each corner and its tail. */
export const runsThrough = (corners) => corners.slice(1).flatMap((corner, before) => [corners[before], corner]);

/** @param {CanvasRenderingContext2D} pen @param {import("./stage.js").Stage} stage @param {number} seat @param {number[]} runs */
export function drawSnake(pen, stage, seat, runs) {
  const snakes = Array(seat + 1).fill({ runs, joins: [], heading: 1 });
  const scene = /** @type {any} */ ({ stage, frame: { snakes }, motion: new Motion(), memo: new Memo() });
  pen.lineCap = "round";
  for (const piece of stage.style.snake(scene, seat)) piece.draw(pen);
}
