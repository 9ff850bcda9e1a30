// The meadow's trees: its thickets, its hedge, and the wood beyond. Every pen here has one unit to the cell.

import { isDark, mix } from "../colours.js";
import { STONE, stonesOf } from "../ground.js";
import { disc, figure, fill, oval, TURN } from "../shapes.js";
import { offscreen } from "../surface.js";
import { drawGlow, drawStoneLantern } from "../wardrobe/boards/lantern.js";
import { luck, pick } from "../wardrobe/boards/plot.js";
import { floraOf, patchColour } from "./seasons.js";

/**
 * @typedef {import("../ground.js").Site} Site
 * @typedef {import("../boxes.js").Box} Box
 * @typedef {(colour: string, x: number, y: number, side: number) => void} Plant Puts a tree's middle there.
 */

/** @param {number} count @param {number} reach @param {number} radius @returns {string} Discs in a ring, as an SVG path. */
export const ringOf = (count, reach, radius) =>
  Array.from({ length: count }, (_, place) => (place * TURN) / count)
    .map((angle) => disc(Math.cos(angle) * reach, Math.sin(angle) * reach, radius))
    .join("");

const CROWN = ringOf(9, 33, 15) + disc(0, 0, 36);
const TUFTS = disc(-16, -17, 13) + disc(2, -24, 11) + disc(-1, -8, 12) + disc(-25, -2, 7) + disc(19, -13, 7);
const BLOOMS = disc(22, 6, 3) + disc(-12, 15, 2.5) + disc(6, 22, 2.2) + disc(10, -16, 2.5);
/** Each tree is one of this many images of its colour and size. */
const FORMS = 3;
/** The sides of trees, in cells. A bush is a little wider than its cell, so that bushes close up. */
const SIDES = { bush: 1.3, shrub: 2.15, tree: 3.1, beyond: 3.4 };
const NIGHT = "#04100c";

/** The images of trees, for each theme. @type {WeakMap<object, Map<string, HTMLCanvasElement>>} */
const nurseries = new WeakMap();

/** @param {CanvasRenderingContext2D} pen @param {Site} site @returns {Plant} */
function planter(pen, { theme, size }) {
  const images = nurseries.get(theme) ?? new Map();
  nurseries.set(theme, images);
  return (colour, x, y, side) => {
    const form = Math.floor(luck(2 * x, 2 * y) * FORMS);
    const pixels = Math.ceil(side * size);
    const name = `${colour} ${form} ${pixels}`;
    if (!images.has(name)) images.set(name, treeImage(theme, colour, form, pixels));
    const [left, top] = [x, y].map((middle) => Math.round(middle * size - pixels / 2) / size);
    pen.drawImage(images.get(name), left, top, pixels / size, pixels / size);
  };
}

/** @param {Site["theme"]} theme @param {string} colour @param {number} form @param {number} pixels */
function treeImage(theme, colour, form, pixels) {
  const { light, lightPercent, bloom } = floraOf(theme);
  const pen = offscreen(pixels, pixels);
  /** @param {string} shade @param {string} shape @param {number} scale @param {number} angle */
  const layer = (shade, shape, scale, angle) =>
    figure(pen, pixels / 2, pixels * (0.2 + 0.3 * scale), pixels * scale, angle, () =>
      fill(pen, isDark(theme.board) ? mix(shade, theme.board, 22) : shade, shape),
    );
  layer(mix(colour, NIGHT, 48), CROWN, 1, form);
  layer(colour, CROWN, 0.88, form);
  layer(mix(colour, light, lightPercent), CROWN, 0.6, form + 1);
  layer(mix(colour, light, Math.min(100, lightPercent * 2)), TUFTS, 0.62, (form - 1) / 2);
  if (form) layer(bloom, BLOOMS, 1, form * 2);
  return pen.canvas;
}

/**
 * Each thicket is of one kind of tree, and some have a lantern, so that they can be told apart.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../wardrobe/boards/plot.js").Plot} plot
 * @param {Uint8Array} cells Those to draw.
 * @param {Uint8Array} allCells
 */
export function drawThickets(pen, plot, cells, allCells) {
  const { theme, rules, isNight } = plot;
  const plant = planter(pen, plot);
  /** @param {number} x @param {number} y */
  const isStone = (x, y) => allCells[y * rules.width + x] === STONE;
  /** @param {(along: number) => boolean} isInside @param {number} from */
  const middleOf = (isInside, from) => {
    let [first, last] = [from, from];
    while (isInside(first - 1)) first--;
    while (isInside(last + 1)) last++;
    return (first + last) >> 1;
  };
  const bushes = stonesOf(cells, rules.width).map(({ x, y }) => {
    // A thicket is an oval, so the middle of any of its rows lies over its own.
    const column = middleOf((along) => isStone(along, y), x);
    const row = middleOf((along) => isStone(column, along), y);
    const colour = pick(floraOf(theme).trees, luck(column, row));
    return { x, y, colour, dx: x - column, dy: y - row, hasLantern: luck(column, row, 1) < 0.5 };
  });
  pen.fillStyle = isNight ? "#0005" : "#10300826";
  pen.beginPath();
  for (const { x, y } of bushes) pen.roundRect(x, y + 0.15, 1.25, 1.25, 0.5);
  pen.fill();
  for (const { x, y, colour } of bushes) oval(pen, mix(colour, NIGHT, 55), x + 0.5, y + 0.5, 0.58);
  for (const { x, y, colour } of bushes) plant(colour, x + 0.5, y + 0.5, SIDES.bush);
  for (const { x, y, colour, dx, dy } of bushes) {
    const hasRoom = isStone(x + 1, y) && isStone(x, y + 1) && isStone(x + 1, y + 1);
    if (hasRoom && (dx + dy) % 2) plant(colour, x + 1, y + 1, SIDES.shrub);
  }
  for (const { x, y, colour, dx, dy } of bushes) {
    const hasRoom = [-1, 1].every((side) => isStone(x + side, y - 1) && isStone(x + side, y + 1));
    if (hasRoom && dy % 2 === 0 && (dx + dy) % 4 === 0) plant(colour, x + 0.5, y + 0.5, SIDES.tree);
  }
  for (const { x, y, dx, dy, hasLantern } of bushes) {
    if (dx || dy || !hasLantern) continue;
    figure(pen, x + 0.5, y + 0.5, 1.3, 0, () => {
      if (isNight) drawGlow(pen, 190);
      drawStoneLantern(pen, { pillar: "#f1ead6", roof: patchColour(x + y), line: "#2c2a1e" });
    });
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Site} site @param {Box} part What is to be drawn, on the board or off it. */
export function drawBoundary(pen, site, { left, top, right, bottom }) {
  const { width, height } = site.rules;
  const { trees } = floraOf(site.theme);
  const plant = planter(pen, site);
  /** @param {string} colour */
  const fillOutside = (colour) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.rect(left - width, top - height, right - left + 2 * width, bottom - top + 2 * height);
    pen.rect(0, 0, width, height);
    pen.fill("evenodd");
  };
  fillOutside(mix(trees[0], NIGHT, 55));
  /** @param {(x: number, y: number, ring: number) => void} visit With how many cells off the board it is. */
  const eachCell = (visit) => {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) visit(x, y, Math.max(-x, -y, x + 1 - width, y + 1 - height));
    }
  };
  eachCell((x, y, ring) => {
    if (ring < 3 || y % 2 || (x + y / 2) % 2) return;
    plant(pick(trees, luck(x, y) ** 2), x + luck(x, y, 1), y + luck(x, y, 2), SIDES.beyond);
  });
  // The wood lies in shade, so that the eye stays on the lawn.
  fillOutside(`${NIGHT}70`);
  eachCell((x, y, ring) => ring === 1 && plant(trees[0], x + 0.5, y + 0.5, SIDES.bush));
}
