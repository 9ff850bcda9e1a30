// The line down the middle of a snake, as one path to stroke.

import { arcReach, emptyBox, stretch } from "../boxes.js";

/**
 * It is one path, so that a faint stroke is no darker where its parts overlap.
 * @param {import("./spine.js").Spine} spine
 * @param {import("./line.js").Line} line
 * @param {number} size A cell's side, in pixels.
 * @param {number} width Of the widest stroke that its box must hold.
 */
export function threadOf(spine, line, size, width) {
  const path = new Path2D();
  const box = emptyBox();
  for (const lap of spine.lapsBetween(line.front, line.back, 1)) {
    for (const [place, depth] of line.bendsBetween(lap.from, lap.to, size).entries()) {
      const { x, y } = line.at(depth);
      if (place === 0) path.moveTo(x + lap.x, y + lap.y);
      else path.lineTo(x + lap.x, y + lap.y);
      stretch(box, x + lap.x, y + lap.y, arcReach(width / 2));
    }
  }
  return { path, box };
}
