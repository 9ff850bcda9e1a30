// Still pictures: a maze as it will be played, and a seat's snake.

import { h, makeStage, showWarps, thingsLayer } from "../../game/site-api.js";
import { drawMaze, drawSnakeChip } from "../../game/site-api-later.js";
import { paintedOnce } from "../shell/dialog/pictures.js";
import { stillLooks, stillTheme } from "../shell/pictures/looks.js";
import { asPlayed, fromText } from "./maze.js";
import { warpsIn } from "./warps.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./maze.js").Maze} maze
 * @param {number} side The longer side, in CSS pixels.
 * @param {import("../../game/site-api.js").Theme} [theme]
 * @returns {CanvasRenderingContext2D} One unit to the cell.
 */
export function picture(canvas, maze, side, theme = stillTheme()) {
  const { cells, heads } = asPlayed(maze);
  const edges = maze.header.edges === "wrap" ? "wrap" : "wall";
  const width = maze.rows[0].length;
  const height = maze.rows.length;
  const pen = drawMaze(canvas, { width, height, edges, cells, heads }, theme, side);

  const size = pen.getTransform().a;
  const rules = /** @type {any} */ ({ width, height, edges });
  const stage = makeStage({ width: width * size, height: height * size }, { ...theme, margin: 0 }, rules);
  const scene = { stage, memo: stage.memo, motion: { things: showWarps(warpsIn(maze.rows), rules) } };
  for (const piece of thingsLayer(/** @type {any} */ (scene))) piece.draw(pen);
  return pen;
}

/**
 * It stays blank for a stored maze that cannot be read.
 * @param {string} text
 * @param {number} side
 * @param {import("../../game/site-api.js").Looks} [looks] Over the player's own.
 */
export function thumbnail(text, side, looks = {}) {
  const canvas = paintedOnce([text, side, stillLooks(), looks], () => {
    const original = h("canvas");
    const theme = stillTheme(looks);
    try {
      picture(original, fromText(text), side, theme);
    } catch {
      // Opening it says what is wrong.
    }
    return original;
  });
  canvas.className = "thumbnail";
  return canvas;
}

/** @param {number} seat */
export function snakeChip(seat) {
  const canvas = h("canvas", { class: "snake", width: 132, height: 44, "aria-hidden": "true" });
  drawSnakeChip(canvas, stillTheme(), seat);
  return canvas;
}
