// The stretches of a gliding snake that stand still during a step. They are copies of a few images, which cost far less
// than curves do, and which need drawing again only where something passes over them.

import { boxAround, union } from "../boxes.js";
import { centreOf, figure, fill } from "../shapes.js";
import { offscreen } from "../surface.js";
import { RADIUS } from "./girth.js";
import { CORNER_RADIUS, onCorner } from "./line.js";

/**
 * @typedef {import("../picture.js").Piece} Piece
 * @typedef {import("../stage.js").Stage} Stage
 * @typedef {import("./serpent.js").Coat} Coat
 * @typedef {import("./serpent.js").Outfit} Outfit
 * @typedef {import("./spine.js").Joint} Joint
 * @typedef {import("../../engine/state.js").Point} Point
 */

/** In cells. Each snake has four such images, and a meadow has dozens of snakes. */
const LONGEST_IMAGE = 12;

/**
 * @param {Stage} stage
 * @param {import("./spine.js").Spine} spine
 * @param {import("./girth.js").Span} span It begins and ends between two cells.
 * @param {Outfit} outfit
 * @returns {Piece[]}
 */
export function trunk(stage, spine, span, outfit) {
  const { joints } = spine;
  const pieces = [];
  for (const lap of spine.lapsBetween(span.from, span.to, 0)) {
    for (let place = spine.jointBefore(lap.from); joints[place].depth < lap.to; place++) {
      const joint = joints[place];
      const next = joints[place + 1];
      /** @param {number} depth */
      const centreAt = (depth) => ({
        x: joint.x + lap.x + joint.dx * (depth - joint.depth),
        y: joint.y + lap.y + joint.dy * (depth - joint.depth),
      });
      if (Number.isInteger(stage.size)) {
        const first = Math.max(joint.depth + 1, lap.from + 0.5);
        const last = Math.min(next.depth - 1, lap.to - 0.5);
        if (first <= last) pieces.push(straight(stage, centreAt(first), centreAt(last), joint, outfit));
        if (next.depth < lap.to) pieces.push(corner(stage, centreAt(next.depth), joint, next, outfit));
      } else {
        pieces.push(
          bar(centreAt(Math.max(joint.depth, lap.from)), centreAt(Math.min(next.depth, lap.to)), outfit.coats[0]),
        );
      }
    }
  }
  return pieces;
}

/**
 * One cell of a pattern, if it has marks.
 * @param {CanvasRenderingContext2D} pen
 * @param {Outfit["livery"]} livery
 * @param {import("./line.js").Place} place
 */
export function drawMark(pen, { look, ink }, { x, y, dx, dy }, scale = 1) {
  const { mark, inlay } = look ?? {};
  if (!mark) return;
  figure(pen, x, y, scale, Math.atan2(dy, dx), () => {
    fill(pen, ink, mark);
    if (inlay) fill(pen, inlay.colour, inlay.mark);
  });
}

/** @param {Outfit} outfit */
const allCoats = ({ rim, coats }) => (rim ? [rim, ...coats] : coats);

/**
 * @param {Stage} stage
 * @param {Point} first The centre of a cell.
 * @param {Point} last
 * @param {Joint} joint The one ahead of it.
 * @param {Outfit} outfit
 * @returns {Piece}
 */
function straight(stage, first, last, joint, outfit) {
  const { size } = stage;
  const name = `${joint.dx} ${joint.dy}`;
  const image = outfit.memo.get(name, () => straightImage(stage, joint, outfit));
  const box = union(boxAround(first.x, first.y, 0.5), boxAround(last.x, last.y, 0.5));
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  return {
    key: `${box.left} ${box.top} ${width} ${height} ${name} ${outfit.livery.name}`,
    box,
    isBlocky: true,
    draw(pen) {
      for (let done = 0; done < Math.max(width, height); done += LONGEST_IMAGE) {
        const [x, y] = joint.dx ? [done, 0] : [0, done];
        const [across, down] = [width - x, height - y].map((cells) => Math.min(cells, LONGEST_IMAGE));
        pen.drawImage(image, 0, 0, across * size, down * size, box.left + x, box.top + y, across, down);
      }
    },
  };
}

/**
 * A length of body to copy from.
 * @param {Stage} stage
 * @param {Joint} joint
 * @param {Outfit} outfit
 */
function straightImage({ size }, { dx, dy }, outfit) {
  const columns = dx ? LONGEST_IMAGE : 1;
  const rows = dx ? 1 : LONGEST_IMAGE;
  const pen = offscreen(columns * size, rows * size);
  pen.scale(size, size);
  for (const { colour, width, outset = 0 } of allCoats(outfit)) {
    const radius = RADIUS * width + outset;
    pen.fillStyle = colour;
    if (dx) pen.fillRect(0, 0.5 - radius, columns, 2 * radius);
    else pen.fillRect(0.5 - radius, 0, 2 * radius, rows);
  }
  for (let cell = 0; cell < columns * rows && outfit.coats[0].width === 1; cell++) {
    drawMark(pen, outfit.livery, { ...centreOf(cell, { width: columns }), dx, dy });
  }
  return pen.canvas;
}

/**
 * @param {Stage} stage
 * @param {Point} centre
 * @param {Joint} before
 * @param {Joint} joint
 * @param {Outfit} outfit
 * @returns {Piece}
 */
function corner(stage, { x, y }, before, joint, outfit) {
  const name = `${before.dx} ${before.dy} ${joint.dx} ${joint.dy}`;
  const image = outfit.memo.get(name, () => cornerImage(stage.size, before, joint, outfit));
  return {
    key: `${x} ${y} corner ${name} ${outfit.livery.name}`,
    box: boxAround(x, y, 0.5),
    isBlocky: true,
    draw: (pen) => pen.drawImage(image, x - 0.5, y - 0.5, 1, 1),
  };
}

/** @param {number} size @param {Joint} before @param {Joint} joint @param {Outfit} outfit */
function cornerImage(size, before, joint, outfit) {
  // The cell's two open sides: one to the left or right, and one above or below.
  const sideX = joint.dx - before.dx;
  const sideY = joint.dy - before.dy;
  const pen = offscreen(size, size);
  pen.lineJoin = "round";
  for (const { colour, width, outset = 0 } of allCoats(outfit)) {
    pen.setTransform(size, 0, 0, size, size / 2, size / 2);
    pen.lineWidth = 2 * (RADIUS * width + outset);
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.moveTo(sideX, 0);
    pen.lineTo(sideX * CORNER_RADIUS, 0);
    pen.quadraticCurveTo(0, 0, 0, sideY * CORNER_RADIUS);
    pen.lineTo(0, sideY);
    pen.stroke();
  }
  const middle = onCorner({ ...joint, x: 0, y: 0 }, before, CORNER_RADIUS, 0.5);
  if (outfit.coats[0].width === 1) drawMark(pen, outfit.livery, middle);
  return pen.canvas;
}

/**
 * Where cells are not whole pixels, images that met would show a seam, so there the trunk is rectangles that overlap.
 * @param {Point} from
 * @param {Point} to
 * @param {Coat} coat
 * @returns {Piece}
 */
function bar(from, to, { colour, width }) {
  const box = union(boxAround(from.x, from.y, RADIUS * width), boxAround(to.x, to.y, RADIUS * width));
  return {
    key: `${from.x} ${from.y} ${to.x} ${to.y} ${colour}`,
    box,
    draw(pen) {
      pen.fillStyle = colour;
      pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    },
  };
}
