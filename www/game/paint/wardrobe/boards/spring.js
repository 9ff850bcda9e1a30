// Fresh grass with a few petals, and clipped hedges in flower.

import { mix } from "../../colours.js";
import { drawWalls } from "../../ground.js";
import { disc, figure, fill, oval, stroke, TURN } from "../../shapes.js";
import { drawStoneLantern } from "./lantern.js";
import { alongFrame, atCorners, onEach, pick, scatter } from "./plot.js";

const PETAL = "M-11 0Q-2-11 10-6L7 0 10 6Q-2 11-11 0Z";
const TUFTS = ["M-7 6Q-8-2-13-7M0 6Q0-4 2-13M7 6Q8 0 13-4", "M-4 6Q-4-3-8-10M4 6Q5-1 10-6"];
const FLOWER = disc(0, -5, 4) + disc(5, -1.5, 4) + disc(3, 4, 4) + disc(-3, 4, 4) + disc(-5, -1.5, 4);
/** The bumps on each open side of a hedge, by `Direction`. */
const BUMPS = [
  disc(-30, -31, 16) + disc(0, -32, 17) + disc(30, -31, 16),
  disc(31, -30, 16) + disc(32, 0, 17) + disc(31, 30, 16),
  disc(-30, 31, 16) + disc(0, 32, 17) + disc(30, 31, 16),
  disc(-31, -30, 16) + disc(-32, 0, 17) + disc(-31, 30, 16),
];
/** @param {number[][]} places */
const leavesAt = (places) => places.map(([x, y]) => `M${x} ${y}q-1-13 13-13q1 13-13 13q0-10-11-10q0 10 11 10`).join("");
const LEAVES = [
  leavesAt([
    [-22, -16],
    [18, -22],
    [2, 10],
  ]),
  leavesAt([
    [-6, -22],
    [-24, 8],
    [22, 2],
  ]),
  leavesAt([
    [-24, -20],
    [20, -10],
    [-10, 9],
  ]),
];
const FRAME_LEAVES = [
  leavesAt([
    [-34, 2],
    [0, 11],
    [32, 0],
  ]),
  leavesAt([
    [-32, 10],
    [2, 1],
    [33, 11],
  ]),
];
const FRAME_BUMPS = [-37.5, -12.5, 12.5, 37.5].map((x) => disc(x, 2, 14) + disc(x, -9, 14)).join("");

/** @param {string} green */
const shadesOf = (green) => ({ deep: mix(green, "#04200c", 42), lit: mix(green, "#d8f57a", 36) });

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} share */
function drawFlower(pen, x, y, share) {
  figure(pen, x, y, 100, share * 40, () => {
    fill(pen, pick(["#ffffff", "#ffc4d8"], (share * 50) % 1), FLOWER);
    oval(pen, "#f7c52e", 0, 0, 2.6);
  });
}

/** @type {import("../wardrobe.js").Board} */
export const spring = {
  light: {
    background: "#f4f9e6",
    text: "#1f3320",
    accent: "#0d6e51",
    board: "#d0ef8e",
    tint: "#4fae12",
    frame: "#3d8632",
    stone: "#3d8632",
  },
  dark: {
    background: "#0a130d",
    text: "#e6f2da",
    accent: "#6fdca4",
    board: "#142d1c",
    tint: "#58b060",
    frame: "#35703a",
    stone: "#4c9445",
  },
  food: "peach",
  isGreen: true,
  stoneNames: { lone: "bush", joined: "hedge" },

  strewFloor(pen, plot) {
    const { isNight } = plot;
    scatter(pen, plot, 2, (share) => {
      if (share < 0.7) stroke(pen, isNight ? "#7fd07a24" : "#4f9e1c50", 4, pick(TUFTS, share / 0.7));
    });
    scatter(pen, plot, 4, (share) => {
      figure(pen, 0, 0, 125, share * TURN * 5, () => {
        fill(pen, isNight ? "#ffc4d838" : "#ffc9dc", PETAL);
        if (share < 0.5) figure(pen, 24, 18, 80, 2, () => fill(pen, isNight ? "#ffffff28" : "#fffafc", PETAL));
      });
    });
  },

  trimFrame(pen, plot) {
    const { frame } = plot.theme;
    const { deep, lit } = shadesOf(frame);
    alongFrame(pen, plot, (share) => {
      fill(pen, deep, "M-50 8H50V20H-50Z");
      fill(pen, frame, FRAME_BUMPS);
      fill(pen, lit, pick(FRAME_LEAVES, (share * 9) % 1));
      if (share < 0.3) drawFlower(pen, 16, -2, share);
    });
    atCorners(pen, plot, () => {
      oval(pen, deep, 0, 0, 24);
      oval(pen, frame, 0, -2, 21);
      figure(pen, 0, -1, 150, 0, () => drawFlower(pen, 0, 0, 0.01));
    });
  },

  drawStones(pen, plot, stones, cells) {
    const { stone } = plot.theme;
    const { deep, lit } = shadesOf(stone);
    drawWalls(pen, plot, cells, { colour: deep, inset: 0.06, rounding: 0.2 });
    onEach(pen, plot, stones, ({ joins }) => fill(pen, deep, BUMPS.filter((_, side) => !joins[side]).join("")));
    drawWalls(pen, plot, cells, { colour: stone, inset: 0.09, rounding: 0.2, raise: 0.2 });
    onEach(pen, plot, stones, ({ joins: [up, , down] }, share) => {
      if (!up) figure(pen, 0, 1, 94, 0, () => fill(pen, stone, BUMPS[0]));
      if (!down) figure(pen, 0, -16, 94, 0, () => fill(pen, stone, BUMPS[2]));
      fill(pen, lit, pick(LEAVES, (share * 9) % 1));
      if (down) fill(pen, lit, leavesAt([[share * 40 - 20, 44]]));
      if (share < 0.4) drawFlower(pen, share * 120 - 24, -6, share);
    });
  },

  /** A clipped shrub in a tub. */
  drawOrnament(pen, { theme: { stone } }, share) {
    const { deep, lit } = shadesOf(stone);
    const crown = `${disc(-25, -6, 21)}${disc(25, -6, 21)}${disc(-14, -26, 21)}${disc(14, -26, 21)}${disc(0, -3, 23)}`;
    oval(pen, "#0003", 2, 43, 42, 7);
    fill(pen, "#7c4526", "M-40 10H40L33 46H-33Z");
    fill(pen, "#a9663a", "M-44 10H44V27H-44Z");
    stroke(pen, deep, 7, crown);
    fill(pen, stone, crown);
    fill(
      pen,
      lit,
      leavesAt([
        [-14, -22],
        [-26, 3],
        [6, 6],
      ]),
    );
    drawFlower(pen, 20, -18, share);
  },

  drawLantern: (pen) => drawStoneLantern(pen, { pillar: "#f1ead6", roof: "#d9533c", line: "#2c2a1e" }),
};
