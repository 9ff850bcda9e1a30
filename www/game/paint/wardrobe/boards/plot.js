// Where things go on a garden's board. Stones come and go in mid-game and only their surroundings are shown afresh, so
// nothing here depends on more than a cell's place and its neighbours.

import { partOf, STONE, stonesOf } from "../../ground.js";
import { figure, TURN } from "../../shapes.js";

/**
 * @typedef {import("../../ground.js").Site & { isNight: boolean, band: number }} Plot `band` is the frame's thickness,
 *   in cells.
 *
 * @typedef {object} Stone
 * @property {number} x
 * @property {number} y
 * @property {boolean[]} joins Whether another lies that way, by `Direction`.
 */

/** From 0 to 1, and always the same for the same three whole numbers. @param {number} x @param {number} y */
export function luck(x, y, salt = 0) {
  let bits = Math.imul(x + 71, 0x9e3779b1) ^ Math.imul(y + 37, 0x85ebca6b) ^ Math.imul(salt + 11, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >>> 0) / 2 ** 32;
}

/** @template Item @param {Item[]} items @param {number} share From 0 to 1. */
export const pick = (items, share) => items[Math.floor(share * items.length)];

/**
 * Draws once in each patch of the floor, at a place that is off the cells' centres, where pieces lie.
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {number} spacing A patch's side, in cells. Each kind of thing has its own, so that they do not pile up.
 * @param {(share: number) => void} draw 100 units to the cell. `share` is its own luck.
 */
export function scatter(pen, plot, spacing, draw) {
  const { size } = plot;
  const part = partOf(plot);
  for (let top = part.top - (part.top % spacing); top < part.bottom; top += spacing) {
    for (let left = part.left - (part.left % spacing); left < part.right; left += spacing) {
      const [across, down, share] = [0, 1, 2].map((salt) => luck(left, top, 3 * spacing + salt));
      const x = left + Math.floor(across * spacing) + 0.75 + share / 2;
      const y = top + Math.floor(down * spacing) + 0.75 + ((share * 7) % 0.5);
      figure(pen, x * size, y * size, size, 0, () => draw(share));
    }
  }
}

/**
 * Draws in the middle of the frame beside each cell of the edge, turned so that the board lies below.
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {(share: number) => void} draw 100 units to the cell along the frame, and 40 across all of it.
 */
export function alongFrame(pen, plot, draw) {
  const { rules, size, band } = plot;
  const { width, height } = rules;
  const { left, top, right, bottom } = partOf(plot);
  for (const [side, [x, y, from, to, gap]] of [
    [0, 0, left, right, top],
    [width, 0, top, bottom, width - right],
    [width, height, width - right, width - left, height - bottom],
    [0, height, height - bottom, height - top, left],
  ].entries()) {
    if (gap > 0) continue;
    figure(pen, x * size, y * size, size, (side * TURN) / 4, () => {
      pen.translate(50 + 100 * from, -50 * band);
      pen.scale(1, band / 0.4);
      for (let place = from; place < to; place++) {
        draw(luck(place, side));
        pen.translate(100, 0);
      }
    });
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {() => void} draw 40 units to the frame's thickness. */
export function atCorners(pen, { rules: { width, height }, size, band }, draw) {
  for (const x of [-band / 2, width + band / 2]) {
    for (const y of [-band / 2, height + band / 2]) figure(pen, x * size, y * size, (size * band) / 0.4, 0, draw);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {Stone[]} stones
 * @param {(stone: Stone, share: number) => void} draw Round the stone's centre, 100 units to the cell.
 */
export function onEach(pen, { size }, stones, draw) {
  for (const stone of stones) {
    figure(pen, (stone.x + 0.5) * size, (stone.y + 0.5) * size, size, 0, () => draw(stone, luck(stone.x, stone.y)));
  }
}

/**
 * Sorts the stones into those that stand alone and the rest. A block is the top left of four that stand alone.
 * @param {Uint8Array} cells
 * @param {number} columns
 */
export function surveyStones(cells, columns) {
  /** @param {number} x @param {number} y */
  const isStone = (x, y) => x >= 0 && x < columns && cells[y * columns + x] === STONE;
  /** @param {number} x @param {number} y */
  const joinsOf = (x, y) => [isStone(x, y - 1), isStone(x + 1, y), isStone(x, y + 1), isStone(x - 1, y)];
  /** @param {Stone} stone */
  const startsBlock = ({ x, y, joins: [up, right, down, left] }) =>
    right &&
    down &&
    !up &&
    !left &&
    isStone(x + 1, y + 1) &&
    ![isStone(x + 1, y - 1), isStone(x + 2, y), isStone(x + 2, y + 1)].includes(true) &&
    ![isStone(x - 1, y + 1), isStone(x, y + 2), isStone(x + 1, y + 2)].includes(true);

  const stones = stonesOf(cells, columns).map(({ x, y }) => ({ x, y, joins: joinsOf(x, y) }));
  const lone = stones.filter(({ joins }) => !joins.includes(true));
  const joined = stones.filter(({ joins }) => joins.includes(true));
  const joinedCells = cells.slice();
  for (const { x, y } of lone) joinedCells[y * columns + x] = 0;
  return { lone, joined, joinedCells, blocks: joined.filter(startsBlock) };
}
