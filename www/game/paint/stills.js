// Pictures that do not move, in the game's own art, for menus and the editor.

import { drawSnake } from "./lone-snake.js";
import { AT_REST } from "./motion/pose.js";
import { seatColour } from "./seats.js";
import { drawHead } from "./serpent/face.js";
import { angleOf, centreOf, figure } from "./shapes.js";
import { spriteOf } from "./sprites/sprites.js";
import { makeStage } from "./stage.js";
import { styleOf } from "./styles/styles.js";
import { penOf, windowOf } from "./surface.js";

/**
 * @typedef {object} Plan A maze to draw.
 * @property {number} width
 * @property {number} height
 * @property {"wall" | "wrap"} edges
 * @property {Uint8Array} cells `Cell.Stone` or `Cell.Empty`.
 * @property {{ cell: number, heading: number }[]} heads By seat.
 */

/** Cells of frame round a maze. */
export const MAZE_MARGIN = 0.25;

/**
 * @param {HTMLCanvasElement} canvas It is sized to fit.
 * @param {Plan} plan
 * @param {import("./themes.js").Theme} theme
 * @param {number} side The longer side, in CSS pixels.
 * @returns {CanvasRenderingContext2D} One unit to the cell.
 */
export function drawMaze(canvas, { width, height, edges, cells, heads }, theme, side) {
  const size = Math.ceil((side * windowOf(canvas).devicePixelRatio) / Math.max(width, height));
  const margin = Math.round(MAZE_MARGIN * size);
  canvas.width = width * size + 2 * margin;
  canvas.height = height * size + 2 * margin;

  const pen = penOf(canvas);
  const style = styleOf(theme);
  pen.translate(margin, margin);
  style.drawGround(pen, { theme, rules: { width, height, edges }, size, margin: MAZE_MARGIN }, cells);
  pen.scale(size, size);
  pen.lineCap = "round";
  for (const [seat, { cell, heading }] of heads.entries()) {
    const { x, y } = centreOf(cell, { width });
    const colour = seatColour(theme, seat);
    const skin = style.skin(theme, { body: colour, head: colour });
    figure(pen, x, y, 1, angleOf(heading), () => drawHead(pen, skin, AT_REST));
  }
  return pen;
}

/**
 * @param {HTMLCanvasElement} canvas It becomes 100 pixels square.
 * @param {import("../engine/cells.js").ThingKind} kind
 * @param {import("./themes.js").Theme} theme
 * @param {import("../engine/wasm.js").RulesInfo} rules
 */
export function drawFood(canvas, kind, theme, rules) {
  canvas.width = 100;
  canvas.height = 100;
  const pen = penOf(canvas);
  pen.translate(50, 50);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  const style = styleOf(theme);
  style.drawSprite(pen, theme, spriteOf({ kind }, theme), style.thingColour({ theme, rules }, { kind }));
}

/**
 * A short piece of a seat's snake, with its head to the right. It suits a canvas three times as wide as it is high.
 * @param {HTMLCanvasElement} canvas It is cleared, and keeps its size.
 * @param {import("./themes.js").Theme} theme
 * @param {number} seat
 * @param {string} [ground] A colour to lay under it.
 */
export function drawSnakeChip(canvas, theme, seat, ground = "transparent") {
  const rules = { width: 12, height: 1, edges: "wall", snakes: 2 };
  const { width, height } = canvas;
  // The snake is longer than the canvas, so that the part in view is as wide as its pattern.
  const stage = makeStage({ width: Infinity, height }, { ...theme, margin: 0.06 }, /** @type {any} */ (rules));
  const { size, top } = stage;
  const pen = penOf(canvas);
  pen.save();
  pen.clearRect(0, 0, width, height);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, width, height);
  pen.setTransform(size, 0, 0, size, width - Math.round((rules.width + 0.35) * size), top);
  drawSnake(pen, stage, seat, [rules.width - 1, 0]);
  pen.restore();
}
