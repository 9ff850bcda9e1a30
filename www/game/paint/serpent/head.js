// Puts a gliding snake's head on the board.

import { boxAround, emptyBox, stretch } from "../boxes.js";
import { figure } from "../shapes.js";
import { drawHead, drawHeadRim, reachOf } from "./face.js";

/**
 * @typedef {import("../picture.js").Piece} Piece
 * @typedef {import("../../engine/state.js").Point} Point
 * @typedef {import("../motion/pose.js").Pose} Pose
 */

/**
 * A head wherever it shows: in two places or four when it straddles an edge that wraps, and cut in two by a jump.
 * @param {import("../stage.js").Stage} stage
 * @param {import("./spine.js").Spine} spine
 * @param {Point & { depth: number }} place On the spine.
 * @param {(centre: Point) => Piece} make
 * @returns {Piece[]}
 */
export function copiesOf({ rules }, spine, { x, y, depth }, make) {
  const mouths = spine.mouthsNear(depth);
  if (mouths.length > 0) return mouths.map((mouth) => cut(make({ x: x + mouth.lap.x, y: y + mouth.lap.y }), mouth));
  const lap = spine.lapAt(depth);
  const centre = { x: x + lap.x, y: y + lap.y };
  if (rules.edges === "wall") return [make(centre)];
  const rows = copiesAlong(centre.y, rules.height);
  return copiesAlong(centre.x, rules.width).flatMap((x) => rows.map((y) => make({ x, y })));
}

/** What shows of it on the body's side of a mouth. @param {Piece} piece @param {import("./spine.js").Mouth} mouth */
function cut({ box, draw }, { x, y, dx, dy }) {
  const { left, top } = boxAround(x + 2 * dx, y + 2 * dy, 2);
  return {
    box,
    /** @param {CanvasRenderingContext2D} pen */
    draw(pen) {
      pen.save();
      pen.beginPath();
      pen.rect(left, top, 4, 4);
      pen.clip();
      draw(pen);
      pen.restore();
    },
  };
}

/** @param {number} value @param {number} side The board's. */
function copiesAlong(value, side) {
  return [value - side, value, value + side].filter((copy) => copy > -1 && copy < side + 1);
}

/** @param {Point} centre @param {import("./serpent.js").Skin} skin @param {Pose} pose @returns {Piece} */
export function head({ x, y }, skin, pose, scale = 1) {
  return {
    box: boxOf(x, y, pose),
    draw: (pen) => figure(pen, x, y, scale, pose.angle, () => drawHead(pen, skin, pose)),
  };
}

/** @param {Point} centre @param {string} colour @param {Pose} pose @returns {Piece} */
export function headRim({ x, y }, colour, pose) {
  return {
    box: boxOf(x, y, pose),
    draw: (pen) => figure(pen, x, y, 1, pose.angle, () => drawHeadRim(pen, colour, pose)),
  };
}

/** @param {number} x @param {number} y @param {Pose} pose */
function boxOf(x, y, pose) {
  const { behind, aside, ahead } = reachOf(pose);
  const dx = Math.cos(pose.angle);
  const dy = Math.sin(pose.angle);
  const box = emptyBox();
  stretch(box, x + dx * ahead - dy * aside, y + dy * ahead + dx * aside, 0);
  stretch(box, x + dx * ahead + dy * aside, y + dy * ahead - dx * aside, 0);
  stretch(box, x - dx * behind - dy * aside, y - dy * behind + dx * aside, 0);
  stretch(box, x - dx * behind + dy * aside, y - dy * behind - dx * aside, 0);
  return box;
}
