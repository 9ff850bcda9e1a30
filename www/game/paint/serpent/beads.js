// The solid cells of a snake that is strung on a thread. They stay put while it slides through them.

import { boxAround } from "../boxes.js";
import { stripesOf } from "../seats.js";
import { oval } from "../shapes.js";
import { offscreen } from "../surface.js";
import { drawMark } from "./trunk.js";

/** As a share of a whole body's width. */
export const THREAD = 0.24;
const RADIUS = 0.42;

/**
 * Beads lie on the top left cell's colour.
 * @param {import("../stage.js").Stage} stage
 * @param {import("../../engine/state.js").Point} centre A cell's.
 */
export const isBead = ({ rules }, { x, y }) => (x + y) % 2 === (rules.isCheckerSwapped ? 0 : 1);

/**
 * @param {import("../stage.js").Stage} stage
 * @param {import("./line.js").Place} place A cell's centre, and the way to the tail.
 * @param {import("./serpent.js").Outfit} outfit
 * @returns {import("../picture.js").Piece}
 */
export function bead({ size }, { x, y, dx, dy }, outfit, scale = 1) {
  const way = { dx: Math.round(dx), dy: Math.round(dy) };
  const name = `bead ${way.dx} ${way.dy}`;
  const image = outfit.memo.get(name, () => beadImage(Math.ceil(size), way, outfit));
  const box = boxAround(x, y, scale / 2);
  return {
    key: `${x} ${y} ${name} ${scale} ${outfit.livery.name}`,
    box,
    isBlocky: scale === 1 && Number.isInteger(size),
    draw: (pen) => pen.drawImage(image, box.left, box.top, scale, scale),
  };
}

/** @param {number} size @param {{ dx: number, dy: number }} way @param {import("./serpent.js").Outfit} outfit */
function beadImage(size, way, { skin, livery }) {
  const pen = offscreen(size, size);
  pen.scale(size, size);
  if (skin.rim) oval(pen, skin.rim, 0.5, 0.5, RADIUS + 0.05);
  oval(pen, skin.body, 0.5, 0.5, RADIUS);
  for (const { colour, width } of stripesOf(livery)) oval(pen, colour, 0.5, 0.5, RADIUS * width);
  drawMark(pen, livery, { x: 0.5, y: 0.5, ...way }, 0.85);
  return pen.canvas;
}
