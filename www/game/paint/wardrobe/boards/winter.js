// Snow under a night sky, with red garden walls and lanterns that glow.

import { mix } from "../../colours.js";
import { drawWalls } from "../../ground.js";
import { disc, figure, fill, oval, stroke, TURN } from "../../shapes.js";
import { drawGlow } from "./lantern.js";
import { alongFrame, atCorners, onEach, pick, scatter } from "./plot.js";

const DRIFTS = ["M-60 6Q-20-16 14-2T64 2Q30 12 8 4T-60 6Z", "M-44 4Q-6-16 46 6-4-4-44 4Z"];
const FLAKE = "M0-13V13M-11-6.5 11 6.5M-11 6.5 11-6.5";
const TRACKS = [-54, -18, 18, 54].map((x, step) => `M${x} ${step % 2 ? 7 : -7}h14m-9 0l7-6m-7 6l7 6`).join("");
const BRICKS = "M-44 33H44M-22 20V33M22 20V33M0 33V44";
const EAVE = [-36, -12, 12, 36].map((x) => disc(x, 10, 12)).join("");
/** @param {number} y */
const tilesAt = (y) => `M-44 ${y}${"q11 13 22 0".repeat(4)}`;
const DRIPS = [disc(-22, -16, 13) + disc(2, -19, 11) + disc(24, -14, 12), disc(-20, -19, 12) + disc(8, -14, 15)];
const PATCHES = [
  "M-28-6Q-30-22-10-21 2-30 14-21 30-22 28-7 16 4 2-3-16 5-28-6Z",
  "M-24-14Q-20-30 0-26 24-30 24-14 14-4 4-9-14 0-24-14Z",
];
const POST = "M-19-19H19V19H-19Z";
const SNOWBANKS = ["M-51-21H51V-2Q36 8 22 0T-8 2-32 0Q-42-6-51-2Z", "M-51-21H51V-2Q40-6 28 2T0 0-28 4Q-40 6-51-2Z"];
const SNOW_BED = "M-90-90H90V30Q84 52 66 42 52 58 34 46H-34Q-52 58-66 42-84 52-90 30Z";
const PAPER = "M-26-52C-74-46-74 36-26 42H26C74 36 74-46 26-52Z";

/** @param {string} red */
const deepOf = (red) => mix(red, "#201428", 50);

/** @param {import("./plot.js").Plot} plot */
const snowOf = ({ isNight }) => (isNight ? "#d3e0fa" : "#ffffff");

/** @type {import("../wardrobe.js").Board} */
export const winter = {
  light: {
    background: "#dde6fa",
    text: "#1a2340",
    accent: "#a82a2a",
    board: "#f1f6ff",
    tint: "#4a7ad8",
    frame: "#b03c32",
    stone: "#c0443a",
  },
  dark: {
    background: "#0a1028",
    text: "#e8eeff",
    accent: "#ffc266",
    board: "#212f54",
    tint: "#8ca8e8",
    frame: "#9c3c38",
    stone: "#e8624e",
  },
  food: "tangerine",
  stoneNames: { lone: "lantern", joined: "gardenWall" },

  strewFloor(pen, plot) {
    const blue = plot.isNight ? "#c0d4ff" : "#5a84d8";
    scatter(pen, plot, 2, (share) => oval(pen, `${blue}30`, 0, 0, 2 + 2 * share));
    scatter(pen, plot, 3, (share) => {
      if (share < 0.6) fill(pen, `${blue}24`, pick(DRIFTS, share / 0.6));
      else stroke(pen, `${blue}48`, 3, FLAKE);
    });
    scatter(pen, plot, 9, (share) => {
      pen.rotate(share * TURN * 3);
      stroke(pen, `${blue}38`, 2.5, TRACKS);
    });
  },

  trimFrame(pen, plot) {
    const deep = deepOf(plot.theme.frame);
    alongFrame(pen, plot, (share) => {
      const bank = pick(SNOWBANKS, share);
      stroke(pen, "#0003", 2.5, "M-25 0V19M25 0V19");
      figure(pen, 0, 4, 100, 0, () => fill(pen, "#0002", bank));
      fill(pen, snowOf(plot), bank);
      fill(pen, deep, "M-51-22H51V-17H-51ZM-51 16H51V20H-51Z");
    });
    atCorners(pen, plot, () => {
      stroke(pen, deep, 8, POST);
      fill(pen, plot.theme.frame, POST);
      oval(pen, "#ffb52e", 0, 0, 13);
      oval(pen, "#fff4bd", 0, 0, 8);
    });
  },

  drawStones(pen, plot, stones, cells) {
    const { stone } = plot.theme;
    const deep = deepOf(stone);
    const snow = snowOf(plot);
    drawWalls(pen, plot, cells, { colour: deep, inset: 0.01, rounding: 0.12 });
    drawWalls(pen, plot, cells, { colour: stone, inset: 0.06, rounding: 0.08, raise: 0.32 });
    onEach(pen, plot, stones, ({ joins: [up, , down] }) => {
      if (up) stroke(pen, "#0003", 4, tilesAt(-38));
      stroke(pen, "#0003", 4, tilesAt(down ? -5 : -10) + (down ? tilesAt(28) : ""));
      if (down) return;
      stroke(pen, "#fff3", 2.5, BRICKS);
      figure(pen, 0, 0, 92, 0, () => fill(pen, stone, EAVE));
    });
    onEach(pen, plot, stones, ({ joins: [up, right, , left] }, share) => {
      const ridge = `M${left ? -51 : -40}-40V-19H${right ? 51 : 40}V-40Z`;
      fill(pen, snow, up ? pick(PATCHES, share) : ridge + pick(DRIPS, share));
    });
  },

  /** A pillar with a lamp in it, and snow on its roof. */
  drawOrnament(pen, plot) {
    const { stone } = plot.theme;
    const body = "M-36-14H36V34H44V46H-44V34H-36Z";
    const roof = "M-48-18Q-22-22-10-45H10Q22-22 48-18 44-6 34-7H-34Q-44-6-48-18Z";
    drawGlow(pen, plot.isNight ? 130 : 90);
    stroke(pen, deepOf(stone), 7, body + roof);
    fill(pen, stone, body);
    fill(pen, "#ffb52e", "M-20 2H20V30H-20Z");
    oval(pen, "#fff4bd", 0, 16, 14, 11);
    stroke(pen, deepOf(stone), 3, "M-20 2H20V30H-20ZM0 2V30M-20 16H20M-36 36H36");
    fill(pen, deepOf(stone), roof);
    fill(pen, snowOf(plot), "M-38-20Q-18-24-8-42H8Q18-24 38-20 26-12 14-19 0-10-12-19-26-12-38-20Z");
  },

  /** A lantern of red paper. */
  drawLantern(pen, plot) {
    const paper = pen.createRadialGradient(0, -2, 4, 0, -4, 66);
    paper.addColorStop(0, "#fff0a0");
    paper.addColorStop(0.45, "#ff9038");
    paper.addColorStop(1, "#dc2820");
    const caps = "M-28-64H28V-50H-28ZM-28 40H28V53H-28Z";
    fill(pen, snowOf(plot), SNOW_BED);
    drawGlow(pen, plot.isNight ? 120 : 150);
    stroke(pen, "#4a1418", 8, PAPER + caps);
    fill(pen, paper, PAPER);
    stroke(
      pen,
      "#a0181466",
      3,
      "M0-50V40M-12-50Q-36-5-12 40M12-50Q36-5 12 40M-22-50C-56-36-56 26-22 40M22-50C56-36 56 26 22 40",
    );
    fill(pen, "#f2c14e", caps);
    stroke(pen, "#f2c14e", 4, "M-14 54V78M-5 54V84M5 54V84M14 54V78");
    stroke(pen, "#4a1418", 5, "M-12-68Q0-92 12-68");
  },
};
