// A lotus pond with mossy rocks, in which snakes leave a wake.

import { mix } from "../../colours.js";
import { drawWalls } from "../../ground.js";
import { disc, figure, fill, oval, stroke, TURN } from "../../shapes.js";
import { drawStoneLantern } from "./lantern.js";
import { alongFrame, atCorners, onEach, pick, scatter } from "./plot.js";
import { wake } from "./wake.js";

const PAD = "M0 0 58-13A60 60 0 1 0 58 13Z";
const VEINS = "M0 0-50 0M0 0-27 42M0 0-27-42M0 0 20 46M0 0 20-46";
const FISH = "M38 0Q26-15-2-9-20-4-30 2L-48-8Q-42 4-45 17L-29 7Q-8 12 8 12L2 23 18 12Q32 10 38 0Z";
const RIPPLES = ["M-24 0q8 7 16 0q8 7 16 0q8 7 16 0", "M-16 0q8 7 16 0q8 7 16 0M0 14q8 7 16 0"];

/** Each has an outline, the face that the light falls on, and moss. */
const BOULDERS = [
  {
    outline: "M-47 8Q-48-28-26-42-2-51 26-43 47-32 48 4 49 36 28 45 0 50-30 44-46 36-47 8Z",
    face: "M-41 0Q-40-27-23-37 0-45 23-38 40-28 40-4L18 18-20 20Z",
    moss: "M-44-10Q-42-32-25-42-2-51 22-44 30-30 16-26 14-12-2-16-8-2-22-8-34 2-44-10Z",
  },
  {
    outline: "M-48 14-42-26Q-36-44-14-47L24-44Q42-38 46-18L48 22Q44 44 20 47L-26 46Q-46 40-48 14Z",
    face: "M-40 4-36-25Q-30-39-13-41L22-38Q36-33 39-17L34 10-4 22Z",
    moss: "M-14-47 24-44Q42-38 46-18 46-2 32-6 22 2 14-12-2-8-4-24-22-28-14-47Z",
  },
  {
    outline: "M-46-8Q-44-40-16-45 16-50 36-36 50-18 47 16 42 44 10 47-24 49-40 34-49 20-46-8Z",
    face: "M-39-8Q-37-35-15-39 14-44 32-31 42-18 40 2L8 14-28 16Z",
    moss: "M-46-8Q-44-40-16-45 0-47 2-36-2-24-16-24-18-8-32-10-38 2-46-8Z",
  },
];
const KERBS = [
  "M-48-11Q-48-18-38-18H-6Q4-18 4-9V9Q4 17-6 17H-38Q-48 17-48 9ZM9-9Q9-17 18-17H38Q48-17 48-9V10Q48 18 38 18H18Q9 18 9 10Z",
  "M-48-9Q-48-17-39-17H-22Q-13-17-13-8V9Q-13 18-23 18H-39Q-48 18-48 9ZM-8-10Q-8-18 2-18H37Q48-18 48-8V8Q48 17 37 17H2Q-8 17-8 9Z",
  "M-48-8Q-48-18-34-18H34Q48-18 48-8V8Q48 18 34 18H-34Q-48 18-48 8Z",
];
const MOSS = "#5fa63c";

/** @param {string} grey */
const deepOf = (grey) => mix(grey, "#06222a", 50);

/** @param {CanvasRenderingContext2D} pen @param {string} stone @param {number} share */
function drawBoulder(pen, stone, share) {
  const { outline, face, moss } = pick(BOULDERS, share);
  if ((share * 10) % 1 < 0.5) pen.scale(-1, 1);
  stroke(pen, deepOf(stone), 5, outline);
  fill(pen, stone, outline);
  fill(pen, mix(stone, "#ffffff", 14 + 12 * share), face);
  stroke(pen, "#0003", 3, "M14 22 20 32 16 41");
  if ((share * 100) % 1 > 0.8) return;
  fill(pen, MOSS, moss);
  fill(pen, "#a5d95c", disc(-8, -38, 4) + disc(-1, -32, 2.5));
}

/** Seen from above, on its leaf. @param {CanvasRenderingContext2D} pen */
function drawLotus(pen) {
  oval(pen, "#2f8a4c", 0, 0, 24);
  for (const [ring, pink] of ["#f5749f", "#ffd0e0"].entries()) {
    for (let petal = 0; petal < 7; petal++) {
      figure(pen, 0, 0, 100 - 32 * ring, ((petal + ring / 2) * TURN) / 7, () =>
        fill(pen, pink, "M0 0Q12-16 24 0 12 16 0 0Z"),
      );
    }
  }
  oval(pen, "#f7c52e", 0, 0, 5);
}

/** @type {import("../wardrobe.js").Board} */
export const summer = {
  light: {
    background: "#e9f8f3",
    text: "#12343a",
    accent: "#0a6a72",
    board: "#aeeef0",
    tint: "#10a4cc",
    frame: "#74898a",
    stone: "#5c7275",
  },
  dark: {
    background: "#06141a",
    text: "#dcf3f0",
    accent: "#62d8d0",
    board: "#092e3e",
    tint: "#38a8c8",
    frame: "#4c666c",
    stone: "#748c90",
  },
  food: "lychee",
  layer: wake,

  strewFloor(pen, plot) {
    const { isNight } = plot;
    const light = isNight ? "#9fe8ff1c" : "#ffffff8c";
    const green = isNight ? "#38a8682c" : "#5ed07048";
    scatter(pen, plot, 3, (share) => stroke(pen, light, 3.5, pick(RIPPLES, share)));
    scatter(pen, plot, 7, (share) => {
      pen.rotate(share * TURN * 3);
      fill(pen, isNight ? "#0000002a" : "#1684b01c", FISH);
    });
    scatter(pen, plot, 5, (share) => {
      /** @param {number} x @param {number} y @param {number} scale */
      const drawPad = (x, y, scale) =>
        figure(pen, x, y, scale, share * scale, () => {
          fill(pen, green, PAD);
          stroke(pen, isNight ? "#9fe8c012" : "#ffffff50", 3, VEINS);
        });
      pen.rotate(share * TURN * 3);
      drawPad(0, 0, 100 + 35 * share);
      if (share < 0.6) drawPad(116, 0, 62);
    });
  },

  trimFrame(pen, plot) {
    const { frame } = plot.theme;
    alongFrame(pen, plot, (share) => {
      const kerb = pick(KERBS, share);
      fill(pen, deepOf(frame), "M-51-20H51V20H-51Z");
      fill(pen, mix(frame, "#ffffff", ((share * 10) % 1) * 24), kerb);
      stroke(pen, "#fff3", 4, "M-38-10H-26M20-10H36");
      if ((share * 100) % 1 < 0.4) fill(pen, MOSS, disc(-9, -8, 11) + disc(5, -5, 13) + disc(18, -11, 8));
    });
    atCorners(pen, plot, () => drawLotus(pen));
  },

  drawStones(pen, plot, stones, cells) {
    const { stone } = plot.theme;
    drawWalls(pen, plot, cells, { colour: deepOf(stone), inset: 0.08, rounding: 0.36 });
    onEach(pen, plot, stones, (_stone, share) => drawBoulder(pen, stone, share));
    // Moss grows across the gaps, and makes one bank of the boulders.
    onEach(pen, plot, stones, ({ joins: [, right, down] }, share) => {
      const shift = share * 16;
      if (right) fill(pen, MOSS, disc(40, shift - 26, 13) + disc(57, shift - 24, 15) + disc(49, shift - 10, 10));
      if (down) fill(pen, MOSS, disc(shift - 20, 50, 13) + disc(shift - 3, 52, 15) + disc(shift + 12, 48, 9));
    });
  },

  /** A boulder among bulrushes. */
  drawOrnament(pen, { theme: { stone }, isNight }, share) {
    oval(pen, isNight ? "#9fe8ff30" : "#ffffffb0", 0, 32, 58, 22);
    stroke(pen, "#3f8a34", 5, "M14 0Q14-24 10-36M28 0Q28-20 32-32M34 6Q40-14 48-20");
    stroke(pen, "#a86430", 10, "M10-32 7-48M32-28 36-44");
    pen.translate(0, 10);
    pen.scale(0.98, 0.78);
    drawBoulder(pen, stone, share);
  },

  drawLantern: (pen) => drawStoneLantern(pen, { pillar: "#eef0e4", roof: "#22a0a0", line: "#10282c" }),
};
