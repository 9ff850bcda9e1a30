// The meadow as a place: the garden's lawn, with paths from one flower bed to the next, among trees.

import { boxAround, overlap } from "../boxes.js";
import { isDark, mix } from "../colours.js";
import { drawChecks, drawFloor, partOf } from "../ground.js";
import { centreOf, disc, figure, fill, stroke } from "../shapes.js";
import { smooth } from "../styles/smooth.js";
import { LEAST_FLOOR_ART_PIXELS } from "../wardrobe/boards/draw-board.js";
import { luck } from "../wardrobe/boards/plot.js";
import { floraOf, patchColour } from "./seasons.js";
import { drawBoundary, drawThickets, ringOf } from "./woods.js";

/** @typedef {import("../../engine/state.js").Point & { radius: number }} Patch */

const FEWEST_LOBES = 5;
const FLOWER = ringOf(5, 12, 8);
const FLOWER_HEART = disc(0, 0, 6);
const SWATHE = disc(-40, 8, 55) + disc(12, -14, 66) + disc(60, 16, 42);
/** How far apart swathes lie. */
const SWATHE_CELLS = 6;
/** The verge and the middle of a path: how many cells wide, and how much of its colour in percent. */
const PATH_COATS = [
  [3, 28],
  [2.3, 62],
];
/** How far a path bows out, as a share of its length. */
const BOW = 0.3;

/** @type {import("../styles/styles.js").Style} */
export const meadowStyle = {
  ...smooth,

  drawGround(pen, site, cells, whole) {
    const { theme, rules, size } = site;
    const plot = { ...site, isNight: isDark(theme.board), band: 0 };
    const part = site.part ?? { left: -1, top: -1, right: rules.width + 1, bottom: rules.height + 1 };
    const patches = (whole?.patches ?? []).map(({ cell, radius }) => ({ ...centreOf(cell, rules), radius }));
    pen.lineCap = "round";
    pen.lineJoin = "round";
    drawFloor(pen, site);
    // All that can be crossed is faint, so that it is taken neither for food nor for an obstacle.
    drawSwathes(pen, site, part);
    drawPaths(pen, plot, patches);
    for (const [place, patch] of patches.entries()) {
      if (overlap(part, boxAround(patch.x, patch.y, patch.radius))) drawBed(pen, plot, place, patch);
    }
    drawChecks(pen, site, 0, plot.isNight ? "#ffffff05" : "#00000006");
    if (size >= LEAST_FLOOR_ART_PIXELS) theme.season?.strewFloor(pen, plot);
    pen.scale(size, size);
    drawBoundary(pen, site, part);
    drawThickets(pen, plot, cells, whole?.cells ?? cells);
  },
};

/**
 * Broad shades on the lawn, by which the eye follows the camera.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../ground.js").Site} site
 * @param {import("../boxes.js").Box} part
 */
function drawSwathes(pen, { theme: { board, tint = board }, size }, { left, top, right, bottom }) {
  /** @param {number} at */
  const first = (at) => Math.floor(at / SWATHE_CELLS - 1) * SWATHE_CELLS;
  for (let y = first(top); y < bottom + SWATHE_CELLS; y += SWATHE_CELLS) {
    for (let x = first(left); x < right + SWATHE_CELLS; x += SWATHE_CELLS) {
      const share = luck(x, y, 5);
      if (share < 0.55) continue;
      const [across, down] = [x, y].map((at, axis) => (at + luck(x, y, axis) * 3) * size);
      figure(pen, across, down, share * 4 * size, share * 40, () => fill(pen, mix(board, tint, 5.5), SWATHE));
    }
  }
}

/**
 * Each patch has a path to the nearest of those before it.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../wardrobe/boards/plot.js").Plot} plot
 * @param {Patch[]} patches
 */
function drawPaths(pen, { theme, size, isNight }, patches) {
  pen.save();
  pen.scale(size, size);
  pen.beginPath();
  for (const [place, { x, y }] of patches.entries()) {
    /** @param {Patch} other */
    const distance = (other) => Math.hypot(other.x - x, other.y - y);
    const [to] = patches.slice(0, place).sort((a, b) => distance(a) - distance(b));
    if (!to) continue;
    const [dx, dy] = [to.x - x, to.y - y];
    pen.moveTo(x, y);
    pen.bezierCurveTo(
      x + dx / 2 - dy * BOW,
      y + dy / 2 + dx * BOW,
      x + dx / 2 + dy * BOW,
      y + dy / 2 - dx * BOW,
      to.x,
      to.y,
    );
  }
  for (const [width, percent] of PATH_COATS) {
    pen.lineWidth = width;
    pen.strokeStyle = mix(theme.board, floraOf(theme).path, isNight ? percent / 6 : percent);
    pen.stroke();
  }
  pen.restore();
}

/**
 * A bed has its own colour, its own number of lobes, and small flowers that lie between the cells, where no food does.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../wardrobe/boards/plot.js").Plot} plot
 * @param {number} place
 * @param {Patch} patch
 */
function drawBed(pen, plot, place, { x, y, radius }) {
  const { theme, size, isNight } = plot;
  const colour = patchColour(place);
  const lobes = FEWEST_LOBES + (place % 6) * 2;
  const lobe = 14 + 130 / lobes;
  const outline = ringOf(lobes, 112 - lobe, lobe) + disc(0, 0, 85);
  const soil = isNight ? mix(theme.board, colour, 13) : mix(mix(theme.board, "#ffffff", 55), colour, 17);
  figure(pen, x * size, y * size, radius * size, place, () => {
    stroke(pen, mix(soil, colour, isNight ? 8 : 16), 7, outline);
    fill(pen, soil, outline);
  });
  const { left, top, right, bottom } = partOf(plot);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const share = luck(column, row, 7);
      // They grow thickest at the rim.
      const out = Math.hypot(column - x, row - y) / radius;
      if (out > 1.05 || share > 0.2 + 0.7 * out ** 4) continue;
      const [across, down] = [column, row].map((at, axis) => (at + luck(column, row, axis) / 2 - 0.25) * size);
      figure(pen, across, down, size * (0.95 + share / 2), share * 40, () => {
        fill(pen, mix(soil, colour, isNight ? 42 : 55), FLOWER);
        fill(pen, isNight ? soil : "#fff", FLOWER_HEART);
      });
    }
  }
}
