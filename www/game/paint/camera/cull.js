// A frame without what lies far from the view, so that a picture costs the same however large the board is.

import { boxAround, overlap, union } from "../boxes.js";
import { centreOf, hasTwist } from "../shapes.js";

/**
 * @typedef {import("../boxes.js").Box} Box
 * @typedef {import("../../engine/frame.js").Frame} Frame
 * @typedef {import("../stage.js").Stage} Stage
 */

const NO_RUNS = new Uint32Array();

/** @param {Box} box @param {number} x @param {number} y @returns {Box} */
export const moved = ({ left, top, right, bottom }, x, y) => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

/** @param {Box} box @param {number} reach @returns {Box} */
export const grown = ({ left, top, right, bottom }, reach) =>
  union(boxAround(left, top, reach), boxAround(right, bottom, reach));

/** A box as it lies on each copy of the board that it touches. Walls leave only one. @param {Box} box @param {Stage["rules"]} rules */
export function copiesIn(box, { width, height, edges }) {
  if (edges !== "wrap") return [box];
  const copies = [];
  for (let y = Math.floor(box.top / height) * height; y < box.bottom; y += height) {
    for (let x = Math.floor(box.left / width) * width; x < box.right; x += width) copies.push(moved(box, -x, -y));
  }
  return copies;
}

/** @param {Frame} frame @param {Stage} stage @param {Box} kept @returns {Frame} */
export function cull(frame, stage, kept) {
  // Twins are made later, from snakes on the far side of the board.
  if (hasTwist(stage, "mirror")) return frame;
  const { rules } = stage;
  const parts = copiesIn(kept, rules);
  /** @param {number} cell @param {number} [other] With it, all the cells between the two. */
  const isNear = (cell, other = cell) => {
    const [from, to] = [centreOf(cell, rules), centreOf(other, rules)];
    const box = union(boxAround(from.x, from.y, 0.5), boxAround(to.x, to.y, 0.5));
    return parts.some((part) => overlap(part, box));
  };
  /** @param {{ runs: Uint32Array }} lie */
  const liesNear = ({ runs }) => runs.some((cell, end) => end % 2 === 0 && isNear(cell, runs[end + 1]));
  return {
    ...frame,
    snakes: frame.snakes.map((one) => (one.role === "ghost" || liesNear(one) ? one : { ...one, runs: NO_RUNS })),
    // The others are few, and are numbered by which of them there are.
    things: frame.things.filter(({ kind, cell, to }) => kind !== "food" || to !== undefined || isNear(cell)),
    events: frame.events.filter((event) => {
      if (event.type === "died") return liesNear(event);
      return !("thing" in event) || isNear(event.thing.cell);
    }),
  };
}
