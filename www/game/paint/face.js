// The smooth snake's head.

import { fill, oval, stroke } from "./shapes.js";

const SKULL = "M-48 0C-48-54 8-52 30-38 48-28 54-14 54 0S48 28 30 38C8 52-48 54-48 0Z";
const INK = "#17211e";

/**
 * @param {CanvasRenderingContext2D} pen Centred on the head and facing right, 100 units to the cell.
 * @param {import("./themes.js").Theme} theme
 * @param {string} colour
 * @param {import("./motion.js").Pose} [pose] Without one, only the outline is filled.
 */
export function drawHead(pen, theme, colour, pose) {
  if (pose?.tongue) {
    pen.translate(pose.tongue * 36, 0);
    stroke(pen, theme.stark ? theme.food : "#d8433a", 6, "M10 0H42L52-8M42 0 52 8");
    pen.translate(pose.tongue * -36, 0);
  }
  fill(pen, colour, SKULL);
  if (!pose) return;

  if (pose.mouth > 0.05) {
    oval(pen, colour, 32, 0, 22 + 8 * pose.mouth, 42 * pose.mouth);
    oval(pen, theme.stark ? theme.board : "#5a1620", 37, 0, 19 * pose.mouth, 33 * pose.mouth);
    oval(pen, theme.stark ? theme.food : "#ee7b78", 41, 0, 9 * pose.mouth, 14 * pose.mouth);
  } else for (const side of [-1, 1]) oval(pen, "#0006", 40, 11 * side, 3.5);

  for (const side of [-1, 1]) {
    pen.save();
    pen.translate(-2 - 6 * pose.mouth, 26 * side);
    oval(pen, theme.stark ? theme.board : colour, 0, 0, theme.stark ? 23 : 26);
    oval(pen, "#fffdf5", 0, 0, 19);
    if (pose.isDead) stroke(pen, INK, 6, "M-9-9 9 9M9-9-9 9");
    else if (pose.isProud) stroke(pen, INK, 6, "M-4-10Q12 0-4 10");
    else {
      const [x, y] = [Math.cos(pose.gaze) * 7, Math.sin(pose.gaze) * 7];
      oval(pen, INK, x, y, 11);
      oval(pen, "#fff", x + 3, y - 4, 3.2);
    }
    pen.restore();
  }
}
