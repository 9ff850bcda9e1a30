// The stretches of a gliding snake that are drawn as curves.

import { arcReach } from "../boxes.js";
import { clamp } from "../shapes.js";
import { RADIUS } from "./girth.js";
import { outlineOf } from "./outline.js";
import { drawMark } from "./trunk.js";

/**
 * @typedef {import("../picture.js").Piece} Piece
 *
 * @typedef {object} Body A snake at one moment.
 * @property {import("./spine.js").Spine} spine
 * @property {import("./line.js").Line} line
 * @property {import("./girth.js").Girth} girth
 * @property {import("./serpent.js").Outfit} outfit
 */

/**
 * @param {import("../stage.js").Stage} stage
 * @param {Body} body
 * @param {import("./girth.js").Span[]} spans
 * @param {string} [name] For stretches that stand still, and need not be drawn again while it stays the same.
 * @returns {{ under?: Piece, over: Piece }[]} The rim lies under the trunk, and the back over it.
 */
export function curvesOf({ size }, body, spans, name) {
  const { spine, line, girth, outfit } = body;
  const curves = [];
  for (const { from, to } of spans) {
    for (const lap of spine.lapsBetween(Math.max(from, line.front), Math.min(to, line.back), 1)) {
      const outline = outlineOf(line, girth, lap, size);
      const key = name && `${name} ${from} ${lap.x} ${lap.y} ${lap.from}`;
      curves.push({ under: outfit.rim && rimOf(outline, outfit.rim, key), over: dressed(outline, body, key) });
    }
  }
  return curves;
}

/**
 * A stretch of the body with its pattern. The marks keep to their cells, as the trunk's do: they come out from under the
 * head, and shrink with the tail.
 * @param {ReturnType<typeof outlineOf>} outline
 * @param {Body} body
 * @param {string} [key]
 * @returns {Piece}
 */
function dressed({ box, lap, paint }, { outfit: { coats, livery }, line, girth }, key) {
  return {
    key,
    box,
    draw(pen) {
      for (const coat of coats) paint(pen, coat);
      if (!livery.look?.mark || coats[0].width < 1) return;
      for (let depth = Math.floor(lap.from + 1); depth < lap.to; depth++) {
        const { x, y, dx, dy } = line.at(depth);
        const scale = (girth.radiusAt(depth) / RADIUS) * clamp((line.back - depth) * 3);
        drawMark(pen, livery, { x: x + lap.x, y: y + lap.y, dx, dy }, scale);
      }
    },
  };
}

/**
 * @param {ReturnType<typeof outlineOf>} outline
 * @param {import("./serpent.js").Coat} coat
 * @param {string} [key]
 * @returns {Piece}
 */
function rimOf({ box, paint }, coat, key) {
  const reach = arcReach(coat.outset ?? 0);
  return {
    key: key && `rim ${key}`,
    box: { left: box.left - reach, top: box.top - reach, right: box.right + reach, bottom: box.bottom + reach },
    draw: (pen) => paint(pen, coat),
  };
}
