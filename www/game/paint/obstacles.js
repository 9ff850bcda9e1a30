// What an obstacle is called. The rules know only "stone" and "body"; a player sees a bush, a closing wall or a twin.

import { CELL_KINDS, cellsAlong } from "../engine/cells.js";
import { pointOf } from "../engine/state.js";
import { stepOf } from "./shapes.js";

/**
 * @typedef {"stone" | "bush" | "hedge" | "lantern" | "gardenWall"} StoneName
 * @typedef {{ lone: StoneName, joined: StoneName }} StoneNames What a look draws for a stone, alone and beside another.
 *
 * @typedef {object} Surroundings
 * @property {Uint8Array} cells
 * @property {Pick<import("../engine/wasm.js").RulesInfo, "width" | "height" | "twists">} rules
 * @property {number} [closedRings] How many of a duel's had turned to stone.
 * @property {StoneNames} [stoneNames] None for a look that draws plain stones.
 */

/**
 * @param {string} cause The engine's name for what kills.
 * @param {{ runs: Uint32Array, heading: number }} snake
 * @param {Surroundings} surroundings
 * @param {number} [distance] How many cells ahead of the head it lies.
 * @returns {string} A more exact name, or else the cause.
 */
export function nameObstacle(cause, { runs, heading }, surroundings, distance = 1) {
  const { cells, rules, stoneNames, closedRings = 0 } = surroundings;
  const ahead = cellAhead(runs[0], heading, distance, rules);
  const hasTwin = rules.twists.includes("mirror");
  if (cause === "body") return hasTwin && !cellsAlong(runs, rules.width).includes(ahead) ? "twin" : cause;
  if (cause !== "stone") return cause;

  const reached = hasTwin ? [ahead, cells.length - 1 - ahead] : [ahead];
  const stone = reached.find((cell) => CELL_KINDS[cells[cell]] === "stone");
  // A warp or an arrow led elsewhere, and most stones are part of a row.
  if (stone === undefined) return stoneNames?.joined ?? cause;
  if (ringOf(stone, rules) < closedRings) return "closingWall";
  return stoneNames?.[isBesideStone(stone, surroundings) ? "joined" : "lone"] ?? cause;
}

/** Across an edge, as if it wrapped. @param {number} cell @param {number} heading @param {number} distance @param {Surroundings["rules"]} rules */
function cellAhead(cell, heading, distance, { width, height }) {
  const { x, y } = pointOf(cell, width);
  const step = stepOf(heading);
  /** @param {number} place @param {number} size */
  const wrapped = (place, size) => ((place % size) + size) % size;
  return wrapped(y + step.y * distance, height) * width + wrapped(x + step.x * distance, width);
}

/** @param {number} cell @param {Surroundings} surroundings */
function isBesideStone(cell, { cells, rules: { width } }) {
  const { x } = pointOf(cell, width);
  const neighbours = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
  return neighbours.some((neighbour) => CELL_KINDS[cells[neighbour]] === "stone");
}

/** From 0 at the edge. @param {number} cell @param {Surroundings["rules"]} rules */
function ringOf(cell, { width, height }) {
  const { x, y } = pointOf(cell, width);
  return Math.min(x, y, width - 1 - x, height - 1 - y);
}
