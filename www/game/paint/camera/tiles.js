// The ground under a camera, as square images that are painted once and then only moved.

import { overlap } from "../boxes.js";
import { isOpaque } from "../colours.js";
import { STONE } from "../ground.js";
import { offscreen } from "../surface.js";
import { grown } from "./cull.js";

/**
 * @typedef {import("../boxes.js").Box} Box
 * @typedef {import("../stage.js").Stage} Stage
 * @typedef {import("../backdrop.js").Stones} Stones
 * @typedef {{ box: Box, pen: CanvasRenderingContext2D, stones: string }} Tile
 */

/** These three are in cells. */
const SIDE = 8;
/** Art that belongs this far outside a tile may reach into it. */
const ART_REACH = 3;
/** Tiles this near to the view are painted ahead of need, one on each frame. */
const AHEAD = 4;

export class Tiles {
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** @type {Stones["stoneChanges"] | undefined} */
  #stoneChanges;

  /**
   * Tiles of an earlier size serve, stretched, until each has had its turn to be painted anew.
   * @param {Stage} stage
   * @param {Stones} ground
   * @param {Box[]} parts Of the board, that are in view.
   */
  prepare(stage, ground, parts) {
    const haveStonesChanged = ground.stoneChanges !== this.#stoneChanges;
    this.#stoneChanges = ground.stoneChanges;
    for (const [key, { box, stones }] of this.#tiles) {
      const isFar = !parts.some((part) => overlap(grown(part, SIDE), box));
      if (isFar || (haveStonesChanged && stones !== `${stonesNear(box, stage, ground)}`)) this.#drop(key);
    }
    let hasSpareTurn = true;
    for (const reach of [0, AHEAD]) {
      for (const box of parts.flatMap((part) => squaresOver(grown(part, reach)))) {
        const key = `${box.left} ${box.top}`;
        const tile = this.#tiles.get(key);
        const isMissed = !tile && reach === 0;
        if (tile?.pen.canvas.width === SIDE * stage.size || !(isMissed || hasSpareTurn)) continue;
        hasSpareTurn = false;
        this.#drop(key);
        this.#tiles.set(key, paintTile(box, stage, ground));
      }
    }
  }

  /** @param {CanvasRenderingContext2D} pen In device pixels. @param {Box} part @param {number} size A cell's side as it is shown. */
  draw(pen, part, size) {
    for (const { box, pen: source } of this.#tiles.values()) {
      if (!overlap(box, part)) continue;
      const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((at) => Math.round(at * size));
      pen.drawImage(source.canvas, left, top, right - left, bottom - top);
    }
  }

  /** An emptied canvas gives its pixels back at once, and a moving view drops several each second. @param {string} key */
  #drop(key) {
    const tile = this.#tiles.get(key);
    if (tile) tile.pen.canvas.width = 0;
    this.#tiles.delete(key);
  }
}

/** @param {Box} box */
function squaresOver(box) {
  const squares = [];
  for (let top = Math.floor(box.top / SIDE) * SIDE; top < box.bottom; top += SIDE) {
    for (let left = Math.floor(box.left / SIDE) * SIDE; left < box.right; left += SIDE) {
      squares.push({ left, top, right: left + SIDE, bottom: top + SIDE });
    }
  }
  return squares;
}

/** @param {Box} box @param {Stage} stage @param {Stones} ground @returns {number[]} Their cells. */
function stonesNear(box, { rules: { width } }, { cells }) {
  const { left, top, right, bottom } = grown(box, ART_REACH);
  const stones = [];
  for (let y = top; y < bottom; y++) {
    for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
      if (cells[y * width + x] === STONE) stones.push(y * width + x);
    }
  }
  return stones;
}

/** @param {Box} box @param {Stage} stage @param {Stones} ground @returns {Tile} */
function paintTile(box, stage, ground) {
  const { size, style, theme } = stage;
  const stones = stonesNear(box, stage, ground);
  const cells = new Uint8Array(ground.cells.length);
  for (const cell of stones) cells[cell] = STONE;
  // An image that is known to be opaque is copied, and not blended.
  const pen = offscreen(SIDE * size, SIDE * size, { alpha: !isOpaque(theme.background) });
  pen.fillStyle = theme.background;
  pen.fillRect(0, 0, SIDE * size, SIDE * size);
  pen.translate(-box.left * size, -box.top * size);
  style.drawGround(pen, { ...stage, part: grown(box, ART_REACH) }, cells, ground);
  return { box, pen, stones: `${stones}` };
}
