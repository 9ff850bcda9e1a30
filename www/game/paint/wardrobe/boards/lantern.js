// The lantern that stands on a block of four stones. It is 100 units to the cell, round the block's centre.

import { disc, fill, oval, stroke } from "../../shapes.js";

const PILLAR = "M-40 66-32 50H-15V33H-33L-46 17H-33V-28H33V17H46L33 33H15V50H32L40 66Z";
const PILLAR_SHADE = "M-33-28H33V-14H-33ZM-46 19H46L33 33H15V41H-15V33H-33ZM-36 59H36L40 66H-40Z";
const ROOF = "M-76-47Q-68-20-46-22H46Q68-20 76-47 36-38 14-70H-14Q-36-38-76-47Z";
const TILES = "M0-64V-26M-10-62Q-14-42-24-26M10-62Q14 -42 24-26M-32-45-46-28M32-45 46-28";
const FINIAL = disc(0, -79, 10);

/** @param {CanvasRenderingContext2D} pen @param {number} radius */
export function drawGlow(pen, radius) {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, "#ffb444a0");
  glow.addColorStop(0.55, "#ffa53c38");
  glow.addColorStop(1, "#ffa53c00");
  pen.fillStyle = glow;
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/** @param {CanvasRenderingContext2D} pen @param {{ pillar: string, roof: string, line: string }} colours */
export function drawStoneLantern(pen, { pillar, roof, line }) {
  oval(pen, "#0004", 3, 64, 54, 13);
  stroke(pen, line, 9, PILLAR + ROOF + FINIAL);
  fill(pen, pillar, PILLAR);
  fill(pen, "#0003", PILLAR_SHADE);
  drawGlow(pen, 70);
  fill(pen, "#ffb52e", "M-23 12V-17H23V12Z");
  oval(pen, "#fff4bd", 0, -2, 16, 12);
  stroke(pen, line, 3, "M-23 12V-17H23V12ZM-8-17V12M8-17V12");
  fill(pen, roof, ROOF);
  stroke(pen, "#0003", 4, TILES);
  stroke(pen, "#fff5", 4, "M-68-41Q-34-38-13-66H13Q34-38 68-41");
  fill(pen, "#f2c14e", FINIAL);
}
