// The line down the middle of a snake at one moment: the part of its spine that it covers, with round corners.

import { clamp } from "../shapes.js";

/** @typedef {{ x: number, y: number, dx: number, dy: number }} Place A point, and a unit vector toward the tail. */

/** A corner at its roundest fills its cell. */
export const CORNER_RADIUS = 0.5;
/** Even the sharpest corner turns gradually, so that the line has a direction everywhere. */
const LEAST_RADIUS = 0.001;

export class Line {
  #spine;

  /**
   * @param {import("./spine.js").Spine} spine
   * @param {number} progress 0 for the previous step, 1 for the current.
   * @param {number} recoil How far the head has slid back after a crash.
   * @param {number} [tailProgress] The tail of a snake that waits may move on by itself.
   */
  constructor(spine, progress, recoil, tailProgress = progress) {
    this.#spine = spine;
    /** The depth of the tip of the tail. */
    this.back = spine.tailDepth + (spine.end.depth - spine.tailDepth) * (1 - tailProgress);
    /** The depth of the middle of the head. */
    this.front = Math.min(this.back, spine.stride * (1 - progress) + recoil);
  }

  /** @param {number} depth @returns {Place} */
  at(depth) {
    const { joints } = this.#spine;
    const before = this.#spine.jointBefore(depth);
    const isNextNearer = before + 1 < joints.length && joints[before + 1].depth - depth < depth - joints[before].depth;
    const nearest = isNextNearer ? before + 1 : before;
    const joint = joints[nearest];
    const arriving = joints[Math.max(0, nearest - 1)];
    const past = depth - joint.depth;
    const radius = this.#radiusAt(joint.depth);
    if (Math.abs(past) < radius) return onCorner(joint, arriving, radius, (past + radius) / (2 * radius));
    const { dx, dy } = past < 0 ? arriving : joint;
    return { x: joint.x + dx * past, y: joint.y + dy * past, dx, dy };
  }

  /**
   * Depths to join with straight lines: both ends of a stretch, and enough in each corner to make it look round.
   * @param {number} from
   * @param {number} to
   * @param {number} size A cell's side, in pixels.
   */
  bendsBetween(from, to, size) {
    const { joints } = this.#spine;
    const parts = cornerParts(size);
    const depths = [from];
    for (let place = Math.max(1, this.#spine.jointBefore(from)); place < joints.length - 1; place++) {
      const corner = joints[place].depth;
      if (corner - CORNER_RADIUS >= to) break;
      const radius = this.#radiusAt(corner);
      for (let part = 0; part <= parts; part++) {
        const depth = corner + radius * ((2 * part) / parts - 1);
        if (depth > from && depth < to) depths.push(depth);
      }
    }
    depths.push(to);
    return depths;
  }

  /**
   * Corners tighten toward both ends, so that the head and the tail pass through each cell's centre.
   * @param {number} depth
   */
  #radiusAt(depth) {
    return clamp(Math.min(depth - this.front, this.back - depth) * 0.6, LEAST_RADIUS, CORNER_RADIUS);
  }
}

/**
 * With this many straight parts, a corner's outer edge is within a quarter of a pixel of its curve.
 * @param {number} size
 */
const cornerParts = (size) => Math.ceil(Math.sqrt(size) * 1.2);

/**
 * A place on the quadratic curve that rounds a joint.
 * @param {import("./spine.js").Joint} joint
 * @param {{ dx: number, dy: number }} arriving The direction ahead of it.
 * @param {number} radius
 * @param {number} share From 0 where the curve begins to 1 where it ends.
 * @returns {Place}
 */
export function onCorner(joint, arriving, radius, share) {
  const ahead = radius * (1 - share) ** 2;
  const behind = radius * share ** 2;
  const dx = arriving.dx * (1 - share) + joint.dx * share;
  const dy = arriving.dy * (1 - share) + joint.dy * share;
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  return {
    x: joint.x - arriving.dx * ahead + joint.dx * behind,
    y: joint.y - arriving.dy * ahead + joint.dy * behind,
    dx: dx / length,
    dy: dy / length,
  };
}
