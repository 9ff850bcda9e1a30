// The smooth snake's head.

import { fill, oval, stroke } from "./shapes.js";

/** A disc on each side of the head, as one path. @param {number} x @param {number} y @param {number} radius */
const pair = (x, y, radius, drop = 0) =>
  [-y, y].map((side) => `M${x - radius} ${side + drop}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`).join("");

const SKULL = "M-48 0C-48-54 8-52 30-38 48-28 54-14 54 0S48 28 30 38C8 52-48 54-48 0Z";
const [NOSTRILS, LIDS, RIMS, WHITES] = [pair(40, 11, 3.5), pair(0, 26, 26), pair(0, 26, 23), pair(0, 26, 19)];
const [PUPILS, GLINTS] = [pair(0, 26, 11), pair(3, 26, 3.2, -4)];
const CROSSES = "M-9-35 9-17M9-35-9-17M-9 17 9 35M9 17-9 35";
const SMILES = "M-4-36Q12-26-4-16M-4 16Q12 26-4 36";
const INK = "#17211e";

/**
 * @param {CanvasRenderingContext2D} pen Centred on the head and facing right, 100 units to the cell. It is left moved.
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
  } else fill(pen, "#0006", NOSTRILS);

  pen.translate(-2 - 6 * pose.mouth, 0);
  fill(pen, theme.stark ? theme.board : colour, theme.stark ? RIMS : LIDS);
  fill(pen, "#fffdf5", WHITES);
  if (pose.isDead || pose.isProud) return stroke(pen, INK, 6, pose.isDead ? CROSSES : SMILES);
  pen.translate(Math.cos(pose.gaze) * 7, Math.sin(pose.gaze) * 7);
  fill(pen, INK, PUPILS);
  fill(pen, "#fff", GLINTS);
}
