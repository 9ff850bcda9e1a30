// A stretch of a gliding snake's body, as a shape to fill.

import { arcReach, emptyBox, stretch } from "../boxes.js";

/**
 * It is cut straight across, except at the tip of the tail, which is round. The head hides the other end.
 * @param {import("./line.js").Line} line
 * @param {import("./girth.js").Girth} girth
 * @param {import("./spine.js").Lap} lap
 * @param {number} size A cell's side, in pixels.
 */
export function outlineOf(line, girth, lap, size) {
  const depths = [...line.bendsBetween(lap.from, lap.to, size), ...girth.bendsBetween(lap.from, lap.to)];
  depths.sort((a, b) => a - b);
  const box = emptyBox();
  const ribs = depths.map((depth) => {
    const { x, y, dx, dy } = line.at(depth);
    const rib = { x: x + lap.x, y: y + lap.y, dx, dy, radius: girth.radiusAt(depth) };
    stretch(box, rib.x + dy * rib.radius, rib.y - dx * rib.radius, 0);
    stretch(box, rib.x - dy * rib.radius, rib.y + dx * rib.radius, 0);
    return rib;
  });

  const tip = lap.to === line.back ? ribs[ribs.length - 1] : undefined;
  if (tip) stretch(box, tip.x, tip.y, arcReach(tip.radius));

  /** The path runs down one flank and back up the other. @param {CanvasRenderingContext2D} pen @param {import("./serpent.js").Coat} coat */
  const paint = (pen, { colour, width, outset = 0 }) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (const { x, y, dx, dy, radius } of ribs) {
      const reach = radius * width + outset;
      pen.lineTo(x + dy * reach, y - dx * reach);
    }
    if (tip) {
      const start = Math.atan2(tip.dy, tip.dx) - Math.PI / 2;
      pen.arc(tip.x, tip.y, tip.radius * width + outset, start, start + Math.PI);
    }
    for (let place = ribs.length - 1; place >= 0; place--) {
      const { x, y, dx, dy, radius } = ribs[place];
      const reach = radius * width + outset;
      pen.lineTo(x - dy * reach, y + dx * reach);
    }
    pen.fill();
  };
  return { box, lap, paint };
}
