// Warm paper in a rosewood frame, with scholar's rocks in washes of ink.

import { mix } from "../../colours.js";
import { drawWalls, traceBoard } from "../../ground.js";
import { figure, fill, stroke, TURN } from "../../shapes.js";
import { drawStoneLantern } from "./lantern.js";
import { alongFrame, atCorners, onEach, pick, scatter } from "./plot.js";

const GINKGO = "M0 8Q-8 0-22-6-16-24-2-22L0-14 2-22Q16-24 22-6 8 0 1 8L3 24H1Z";
const MAPLE = "M0-24 6-9 20-15 13-1 23 7 7 8 1 13 2 24H0L-1 13-7 8-23 7-13-1-20-15-6-9Z";
const FIBRES = ["M-30 4Q-8-8 12 0T34-4", "M-18 0Q0 8 20-3M4 18l12 3", "M-12-4Q0 0 8 10M24-12h.1"];
const CORNER = "M-19-19H19V19H-19Z";
const FRET = "M-50 8H-38V-8H-10V8H-25V0M-10 8H12V-8H40V8H25V0M40 8H50";

const CRAGS = [
  "M-44-22Q-50-44-26-46-12-38 2-47 30-52 44-34 36-18 47-2 52 22 38 30 40 48 16 46 0 38-16 47-46 48-45 24-34 8-47-4Z",
  "M-46-8Q-36-18-42-34-30-52-8-44 8-38 20-47 46-48 45-24 38-10 47 6 50 40 28 46 10 50-2 40-22 52-40 40-52 18-46-8Z",
  "M-40-38Q-22-52-6-42 14-52 36-42 52-28 42-10 36 4 46 18 50 44 24 45 8 38-8 47-36 50-42 32-36 18-46 4-52-20-40-38Z",
];
/** Each has a ridge that catches the light, folds from a brush that tapers, and perhaps a hole that water has worn. */
const FACES = [
  {
    ridge: "M-38 20Q-42-30-22-38-8-30 4-40 30-42 37-26 28-8 36 20Z",
    fold: "M-40 22Q-30-4-12 2 0-18 22-8 2-11-9 9-28 3-40 22ZM4 34Q16 12 38 20 18 19 4 34Z",
  },
  {
    ridge: "M-36 20Q-30-14-35-30-24-42-6-36 10-30 14-12 8 4 16 20Z",
    fold: "M6-36Q26-20 16-2 30 12 22 36 22 14 9 0 18-18 6-36ZM-34 26Q-22 10-4 22-22 17-34 26Z",
  },
  {
    ridge: "M-38 20Q-42-22-30-34-16-40-4-34 18-42 36-32 34-4 38 20Z",
    fold: "M-36 32Q-20 18-6 28 14 20 34 28 14 26-7 34-20 24-36 32Z",
    hole: "M-12-2Q-14-20 2-21 10-12 17-9 20 6 6 8-6 14-12-2Z",
  },
  {
    ridge: "M-36 20Q-38-24-28-36-10-38 0-32 20-42 36-30 30-6 36 20Z",
    fold: "M-12-30Q-2-16 16-18 30-12 32 4 24-10 14-11-6-10-12-30ZM6 32Q18 18 34 26 18 24 6 32Z",
    hole: "M-28 14Q-30 0-18 0T-8 16Q-18 30-28 14Z",
  },
];

/** A rock that stands upright on a carved stand. */
const SPECIMEN = {
  outline:
    "M-20 32Q-18 20-32 12-48 0-38-14-26-20-32-34-24-52-4-44 8-38 18-47 42-48 41-28 32-16 43-4 46 14 28 18 18 22 22 32Z",
  holes: "M10-16Q6-32 20-32 28-22 22-12 14-6 10-16ZM-24-2Q-24-14-14-12T-10 2Q-20 8-24-2Z",
  folds: "M-8-34Q4-20 0-4 6 10 26 8 2 18-5-2-2-20-8-34ZM-14 14Q-4 20-6 30-10 22-14 14Z",
};

/** @param {import("./plot.js").Plot} plot */
const inkOf = ({ theme, isNight }) => mix(theme.stone, "#0c0a0c", isNight ? 55 : 70);

/** Ink gathers in the folds, and thins toward the light. @param {CanvasRenderingContext2D} pen @param {string} wash */
function drawWash(pen, wash) {
  const thinning = pen.createLinearGradient(0, -45, 0, 20);
  thinning.addColorStop(0, "#fff6e078");
  thinning.addColorStop(1, "#fff6e000");
  fill(pen, thinning, wash);
}

/** @param {CanvasRenderingContext2D} pen @param {import("./plot.js").Plot} plot @param {string} holes */
function drawHoles(pen, plot, holes) {
  stroke(pen, "#00000022", 18, holes);
  stroke(pen, inkOf(plot), 6, holes);
  fill(pen, plot.theme.board, holes);
}

/** @type {import("../wardrobe.js").Board} */
export const autumn = {
  light: {
    background: "#f7f1e4",
    text: "#2e2b26",
    accent: "#0d6e51",
    board: "#f8e8c4",
    tint: "#c07818",
    frame: "#6b3a28",
    stone: "#585e66",
  },
  dark: {
    background: "#120d0c",
    text: "#efe7d6",
    accent: "#4fd1a5",
    board: "#281d18",
    tint: "#c08848",
    frame: "#74452c",
    stone: "#7c7e86",
  },
  food: "persimmon",

  strewFloor(pen, plot) {
    const { isNight } = plot;
    scatter(pen, plot, 2, (share) => {
      pen.rotate(share * TURN * 7);
      stroke(pen, isNight ? "#e8c89012" : "#8a5a2020", 2, pick(FIBRES, share));
    });
    scatter(pen, plot, 5, (share) => {
      pen.rotate(share * TURN * 7);
      if (share < 0.5) fill(pen, isNight ? "#e8b03024" : "#e8a81c48", GINKGO);
      else fill(pen, isNight ? "#e8603024" : "#dc60282e", MAPLE);
    });
  },

  trimFrame(pen, plot) {
    const gilt = mix(plot.theme.frame, "#f2c66a", 62);
    alongFrame(pen, plot, () => stroke(pen, gilt, 3, FRET));
    pen.strokeStyle = mix(plot.theme.frame, "#000000", 35);
    pen.lineWidth = plot.size / 20;
    for (const outset of [pen.lineWidth / 2, plot.band * plot.size]) {
      traceBoard(pen, plot, 0.2, outset);
      pen.stroke();
    }
    atCorners(pen, plot, () => {
      stroke(pen, mix(plot.theme.frame, "#000000", 35), 8, CORNER);
      fill(pen, gilt, CORNER);
      stroke(pen, plot.theme.frame, 4, "M-9-9H9V9H-9ZM0 0h.1");
    });
  },

  drawStones(pen, plot, stones, cells) {
    const { stone } = plot.theme;
    const ink = inkOf(plot);
    /** @param {(outline: string) => void} draw */
    const onCrags = (draw) =>
      onEach(pen, plot, stones, (_stone, share) => {
        pen.rotate((Math.floor((share * 40) % 4) * TURN) / 4);
        draw(pick(CRAGS, share));
      });
    // All the ink goes down before any wash, so that only the outline of the whole is left.
    drawWalls(pen, plot, cells, { colour: ink, inset: 0.1, rounding: 0.3 });
    onCrags((outline) => figure(pen, 1, 1, 100, 0, () => stroke(pen, ink, 8, outline)));
    drawWalls(pen, plot, cells, { colour: stone, inset: 0.15, rounding: 0.3 });
    onCrags((outline) => fill(pen, stone, outline));
    onEach(pen, plot, stones, (_stone, share) => {
      const { ridge, fold, hole } = pick(FACES, (share * 7) % 1);
      if ((share * 50) % 1 < 0.5) pen.scale(-1, 1);
      drawWash(pen, ridge);
      fill(pen, "#0c0a0c90", fold);
      if (hole) drawHoles(pen, plot, hole);
    });
  },

  drawOrnament(pen, plot, share) {
    if (share < 0.5) pen.scale(-1, 1);
    stroke(pen, inkOf(plot), 7, SPECIMEN.outline);
    fill(pen, plot.theme.stone, SPECIMEN.outline);
    drawWash(pen, SPECIMEN.outline);
    fill(pen, "#0c0a0c90", SPECIMEN.folds);
    drawHoles(pen, plot, SPECIMEN.holes);
    fill(pen, "#8a4a2c", "M-42 30H42V38L38 48H26L22 41H-22L-26 48H-38L-42 38Z");
  },

  drawLantern: (pen) => drawStoneLantern(pen, { pillar: "#f6ead0", roof: "#e09a28", line: "#221a16" }),
};
