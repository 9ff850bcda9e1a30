// The smooth snake's body.

import { drawHead } from "./face.js";
import { clamp, figure, TURN } from "./shapes.js";
import { FEAST_COLOURS, mix } from "./themes.js";

const WIDTH = 0.8;
const TIP_WIDTH = 0.3;
const TAPER_CELLS = 5;
/** The markings fade out by this depth, so that their cost does not grow with the snake. */
const MARKED_CELLS = 30;
/** With smaller cells, or more corners, fine detail costs more than it shows. */
const DETAIL = { leastPixels: 9, mostCorners: 400 };

/**
 * @param {import("./painter.js").Scene} scene
 * @param {import("./spine.js").Spine} spine
 * @param {string} colour
 * @param {import("./motion.js").Pose} pose
 */
export function drawSerpent({ pen, stage: { theme, rules, size } }, spine, colour, pose) {
  const { front, back } = spine;
  /**
   * Where a point shows: twice or more when it straddles a wrapping edge.
   * @param {[number, number]} point
   * @param {(x: number, y: number) => void} draw
   */
  const onBoard = ([x, y], draw) => {
    if (rules.edges === "wall") return draw(x, y);
    const first = (/** @type {number} */ value, /** @type {number} */ side) =>
      value - Math.floor((value + 1) / side) * side;
    for (let left = first(x, rules.width); left < rules.width + 1; left += rules.width) {
      for (let top = first(y, rules.height); top < rules.height + 1; top += rules.height) draw(left, top);
    }
  };

  const taper = Math.min(TAPER_CELLS, back - front);
  const radiusAt = (/** @type {number} */ depth) =>
    (WIDTH - (WIDTH - TIP_WIDTH) * clamp(taper / 2) * clamp(1 - (back - depth) / (taper || 1)) ** 2) / 2;
  const [trunk, swellings, marks] = [new Path2D(), new Path2D(), new Path2D()];
  /** @param {number} depth @param {number} radius */
  const swell = (depth, radius) =>
    onBoard(spine.at(depth), (x, y) => {
      swellings.moveTo(x + radius, y);
      swellings.arc(x, y, radius, 0, TURN);
    });

  const isDetailed = size >= DETAIL.leastPixels;
  spine.trace(trunk, front, back - taper, isDetailed && spine.corners < DETAIL.mostCorners);
  // Discs, just close enough for the dents between them to stay under a third of a pixel.
  const gap = (/** @type {number} */ depth) => Math.min(0.3, Math.sqrt((2.6 * radiusAt(depth)) / size));
  for (let depth = back; depth > back - taper; depth -= gap(depth)) swell(depth, radiusAt(depth));
  for (const bulge of pose.bulges) {
    for (let offset = -0.72; offset < 0.8; offset += 0.18) {
      const depth = front + bulge + offset;
      const extra = 0.12 * Math.cos((offset * TURN) / 4) ** 2 * clamp(1.2 - bulge / 16);
      if (depth > front && depth < back) swell(depth, radiusAt(depth) + extra);
    }
  }
  for (let behind = 1; isDetailed && behind < Math.min(MARKED_CELLS, back - front - 0.3); behind++) {
    const [[x, y], [nextX, nextY]] = [spine.at(front + behind), spine.at(front + behind + 0.1)];
    const scale =
      (5 * radiusAt(front + behind) * clamp((MARKED_CELLS - behind) / 10)) / Math.hypot(nextX - x, nextY - y);
    const [dx, dy] = [(nextX - x) * scale * 0.1, (nextY - y) * scale * 0.1];
    onBoard([x, y], (x, y) => {
      marks.moveTo(x + dx, y + dy);
      marks.lineTo(x - dy * 0.65, y + dx * 0.65);
      marks.lineTo(x - dx, y - dy);
      marks.lineTo(x + dy * 0.65, y - dx * 0.65);
    });
  }

  const [x, y] = spine.at(front);
  /** @param {string} style @param {number} drop @param {import("./motion.js").Pose} [face] */
  const coat = (style, drop, face) => {
    pen.translate(0, drop);
    pen.fillStyle = pen.strokeStyle = style;
    pen.lineWidth = WIDTH;
    pen.stroke(trunk);
    pen.fill(swellings);
    pen.fillStyle = theme.stark ? theme.board : pose.isProud ? FEAST_COLOURS.gold : mix(colour, "#ffffff", 34);
    if (face) pen.fill(marks);
    onBoard([x + Math.cos(pose.angle) * pose.lunge, y + Math.sin(pose.angle) * pose.lunge], (x, y) =>
      figure(pen, x, y, 1, pose.angle, () => drawHead(pen, theme, style, face)),
    );
    pen.translate(0, -drop);
  };
  // The same shape, darker and a little lower, is the snake's side.
  if (isDetailed && !theme.stark) coat(mix(colour, "#002211", 36), 0.075);
  coat(colour, 0, pose);
}
