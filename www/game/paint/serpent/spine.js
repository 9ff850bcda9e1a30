// Where a snake lies in one frame, as straight lines from the centre of one cell to the centre of another.
//
// A place along it is a depth, in cells behind the head's cell. Its coordinates do not wrap: a snake that has crossed an
// edge or jumped carries straight on, and each lap says how to shift one stretch of it to where it lies on the board.

import { centreOf, stepOf } from "../shapes.js";

/**
 * @typedef {object} Joint An end of the spine, or a corner.
 * @property {number} x
 * @property {number} y
 * @property {number} depth
 * @property {number} dx With `dy`, one cell onward from here, toward the tail.
 * @property {number} dy
 *
 * @typedef {{ from: number, to: number, x: number, y: number }} Lap Two depths, and the shift for what lies between.
 * @typedef {Joint & { lap: Lap }} Mouth One side of a jump, on a cell's edge. `dx` and `dy` point to the body there.
 * @typedef {Pick<import("../../engine/frame.js").Snake, "runs" | "joins" | "vacated" | "vacatedBefore" | "tailJoin" | "isDashing">} Lie
 */

/** What a join adds to its `Direction`. */
const EDGE = 4;
export const JUMP = 8;

/** @param {import("../painter.js").Scene} scene @param {Lie} snake */
export const spineOf = ({ memo, stage }, snake) => memo.get(snake, () => new Spine(snake, stage.rules));

export class Spine {
  /** From the head to the cell that the tail has just left. @type {Joint[]} */
  joints;
  /** @type {Mouth[]} */
  mouths = [];
  /** @type {Lap[]} */
  #laps = [{ from: -Infinity, to: Infinity, x: 0, y: 0 }];
  #board;

  /**
   * @param {Lie} snake
   * @param {{ width: number, height: number }} board
   */
  constructor({ runs, joins, vacated, vacatedBefore = [], tailJoin, isDashing }, board) {
    /** How many cells the head has just moved. */
    this.stride = isDashing ? 2 : 1;
    this.#board = board;
    this.joints = [{ ...centreOf(runs[0], board), depth: 0, dx: -1, dy: 0 }];
    for (let end = 1; end < runs.length; end++) {
      if (end % 2) this.#runTo(runs[end]);
      else if (joins[end / 2 - 1] >= EDGE) this.#stepTo(runs[end], joins[end / 2 - 1]);
    }
    /** The depth of the tail's cell. */
    this.tailDepth = this.end.depth;
    if (vacated === undefined) return;
    let ahead = runs[runs.length - 1];
    for (const cell of [vacated, ...vacatedBefore]) {
      const known = cell === vacated ? tailJoin : undefined;
      // After a seek, or in a sped-up game, a jump that the tail has just made is unknown, and the tail stands still.
      const join = known ?? [0, 1, 2, 3].find((way) => this.#isBehind(cell, ahead, way));
      if (join === undefined) return;
      this.#stepTo(cell, join);
      ahead = cell;
    }
  }

  get end() {
    return this.joints[this.joints.length - 1];
  }

  /** The place of the last joint that lies no deeper. @param {number} depth */
  jointBefore(depth) {
    let low = 0;
    let high = this.joints.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.joints[middle].depth <= depth) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * A stretch of the spine, cut where it crosses an edge or jumps.
   * @param {number} from
   * @param {number} to
   * @param {number} overhang How far each part runs on past an edge. None runs on past a mouth.
   * @returns {Lap[]}
   */
  lapsBetween(from, to, overhang) {
    const parts = [];
    for (const lap of this.#laps) {
      const part = {
        x: lap.x,
        y: lap.y,
        from: Math.max(from, lap.from - (this.mouthsNear(lap.from).length ? 0 : overhang)),
        to: Math.min(to, lap.to + (this.mouthsNear(lap.to).length ? 0 : overhang)),
      };
      if (part.from < part.to) parts.push(part);
    }
    return parts;
  }

  /** @param {number} depth */
  lapAt(depth) {
    return this.#laps.find(({ to }) => depth < to) ?? this.#laps[0];
  }

  /** Both mouths of a jump that is less than half a cell away, or none. @param {number} depth */
  mouthsNear(depth) {
    const { mouths } = this;
    return mouths.length ? mouths.filter((mouth) => Math.abs(mouth.depth - depth) < 0.5) : mouths;
  }

  /** Whether a step that way leads from one cell to the other. @param {number} from @param {number} to @param {number} way */
  #isBehind(from, to, way) {
    const { width, height } = this.#board;
    const [start, end, step] = [centreOf(from, this.#board), centreOf(to, this.#board), stepOf(way)];
    return (start.x + step.x - end.x) % width === 0 && (start.y + step.y - end.y) % height === 0;
  }

  /** @param {number} cell In the same row or column as the end. */
  #runTo(cell) {
    const lap = this.#laps[this.#laps.length - 1];
    const target = centreOf(cell, this.#board);
    const across = target.x - lap.x - this.end.x;
    const down = target.y - lap.y - this.end.y;
    if (across || down) this.#go(Math.sign(across), Math.sign(down), Math.abs(across + down));
  }

  /** @param {number} cell @param {number} join How the head came from there to the end. */
  #stepTo(cell, join) {
    const step = stepOf(join % 4);
    this.#go(0 - step.x, 0 - step.y, 1);
    const { x, y, dx, dy } = this.end;
    const depth = this.end.depth - 0.5;
    const target = centreOf(cell, this.#board);
    const ahead = this.#laps[this.#laps.length - 1];
    const behind = { from: depth, to: Infinity, x: target.x - x, y: target.y - y };
    if (behind.x === ahead.x && behind.y === ahead.y) return;
    ahead.to = depth;
    this.#laps.push(behind);
    for (const lap of join >= JUMP ? [ahead, behind] : []) {
      const side = lap === ahead ? -1 : 1;
      this.mouths.push({ x: x - dx / 2 + lap.x, y: y - dy / 2 + lap.y, dx: dx * side, dy: dy * side, depth, lap });
    }
  }

  /** @param {number} dx @param {number} dy @param {number} distance */
  #go(dx, dy, distance) {
    const { end } = this;
    const goesStraightOn = end.depth > 0 && end.dx === dx && end.dy === dy;
    if (goesStraightOn) this.joints.pop();
    end.dx = dx;
    end.dy = dy;
    this.joints.push({ x: end.x + dx * distance, y: end.y + dy * distance, depth: end.depth + distance, dx, dy });
  }
}
