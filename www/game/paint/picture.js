// What is on the canvas: the ground, and pieces over it. Only the parts where the pieces have changed are drawn again.

import { Backdrop } from "./backdrop.js";
import { contains, emptyBox, overlap } from "./boxes.js";
import { isOpaque } from "./colours.js";
import { Damage } from "./damage.js";

/**
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {import("../engine/state.js").Point} Point
 * @typedef {import("./backdrop.js").Stones} Stones
 *
 * @typedef {object} Piece One thing to draw.
 * @property {Box} box All that it may touch, and its curves' control points, in cells from the board's top left corner.
 * @property {(pen: CanvasRenderingContext2D) => void} draw The pen has one unit to the cell and round line ends. It
 *   must be left so, but for its colours, its line's width and its font.
 * @property {string | number} [key] Unique in its layer, and equal for two pieces that give the same pixels. A piece
 *   without one is drawn again whenever its layer gives a new list.
 * @property {boolean} [isBlocky] It has no curve and no smoothed edge, so a part of it can be redrawn.
 *
 * @typedef {object} Layers Each is a list of pieces, from the lowest to the highest.
 * @property {Piece[][]} onBoard These end at an edge that wraps.
 * @property {Piece[][]} overBoard
 */

/** In cells. This far in from both edges, a point is clear of a rounded corner of the board. */
const CORNER_INSET = 0.1;

export class Picture {
  #pen;
  #stage;
  #ground;
  /** Where the ground hides all that it is drawn over. */
  #solid = emptyBox();
  /** @type {{ layers: Piece[][], shake: Point } | undefined} */
  #shown;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./stage.js").Stage} stage
   * @param {Stones} stones
   */
  constructor(pen, stage, stones) {
    this.#pen = pen;
    this.#stage = stage;
    this.#ground = new Backdrop(pen.canvas, stage, stones);
    const { rules, size, theme } = stage;
    const inset = CORNER_INSET + 1 / size;
    if (isOpaque(theme.board)) {
      this.#solid = { left: inset, top: inset, right: rules.width - inset, bottom: rules.height - inset };
    }
  }

  /**
   * @param {Stones} stones
   * @param {Layers} layers
   * @param {Point} shake How far the whole picture is moved, in whole pixels.
   */
  show(stones, layers, shake) {
    const changedGround = this.#ground.follow(stones);
    const shown = this.#shown;
    this.#shown = { layers: [...layers.onBoard, ...layers.overBoard], shake };
    if (shown?.shake.x !== shake.x || shown.shake.y !== shake.y) return this.#draw(this.#whole(shake), layers, shake);

    const damage = new Damage(this.#stage.size);
    for (const [place, pieces] of this.#shown.layers.entries()) damage.addChanges(shown.layers[place], pieces);
    if (changedGround) damage.addGround(changedGround);
    damage.coverCurves(this.#shown.layers);
    for (const area of damage.areas) this.#draw(area, layers, shake);
  }

  /** All of the canvas. @param {Point} shake @returns {Box} */
  #whole(shake) {
    const { size, left, top } = this.#stage;
    const { width, height } = this.#pen.canvas;
    const x = left + shake.x;
    const y = top + shake.y;
    return { left: -x / size, top: -y / size, right: (width - x) / size, bottom: (height - y) / size };
  }

  /** @param {Box} area @param {Layers} layers @param {Point} shake */
  #draw(area, { onBoard, overBoard }, shake) {
    const pen = this.#pen;
    const { size, left, top, rules } = this.#stage;
    const x = left + shake.x + Math.round(area.left * size);
    const y = top + shake.y + Math.round(area.top * size);
    const width = Math.round((area.right - area.left) * size);
    const height = Math.round((area.bottom - area.top) * size);
    pen.save();
    pen.resetTransform();
    clipTo(pen, x, y, width, height);
    if (!contains(this.#solid, area)) pen.clearRect(x, y, width, height);
    pen.drawImage(this.#ground.canvas, shake.x, shake.y);

    pen.setTransform(size, 0, 0, size, left + shake.x, top + shake.y);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    const board = { left: 0, top: 0, right: rules.width, bottom: rules.height };
    if (rules.edges === "wrap" && !contains(board, area)) {
      pen.save();
      clipTo(pen, 0, 0, Math.ceil(rules.width * size) / size, Math.ceil(rules.height * size) / size);
      drawWithin(pen, area, onBoard);
      pen.restore();
    } else {
      drawWithin(pen, area, onBoard);
    }
    drawWithin(pen, area, overBoard);
    pen.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function clipTo(pen, x, y, width, height) {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** @param {CanvasRenderingContext2D} pen @param {Box} area @param {Piece[][]} layers */
export function drawWithin(pen, area, layers) {
  for (const pieces of layers) {
    for (const piece of pieces) {
      if (overlap(area, piece.box)) piece.draw(pen);
    }
  }
}
