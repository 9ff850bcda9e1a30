import { figure, fill, stroke } from "../../shapes.js";

const BLADE = "M0 0C20-32 66-32 100 0 66 30 20 30 0 0Z";
export const STALK = "#7a5230";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x Of its stalk.
 * @param {number} y
 * @param {number} length
 * @param {number} angle
 */
export function drawLeaf(pen, x, y, length, angle) {
  figure(pen, x, y, length, angle, () => {
    stroke(pen, "#24541f", 14, BLADE);
    fill(pen, "#4a9e35", BLADE);
    fill(pen, "#7cc74c", "M0 0C20-32 66-32 100 0Z");
  });
}
