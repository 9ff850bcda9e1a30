// Each season's scenery: a bough that hangs, and a bed that stands. Both lean in from the left edge.

import { at, line, shape, svg } from "./vectors.js";

/** @typedef {import("./vectors.js").Place} Place */

const WIDTH = 200;
const HEIGHT = 340;

const LIMB = "M-4 20Q50 28 84 62T168 104Q110 100 76 72T-4 42ZM-4 118Q38 140 52 186T96 262Q56 238 44 192T-4 134Z";
const TWIGS = "M48 38Q84 18 132 30M84 68Q88 112 118 150M44 50Q40 84 56 104M46 178Q78 178 104 200M30 156Q16 200 24 236";
/** On the limbs and their twigs. @type {Place[]} */
const BUDS = [
  [132, 30, 1, 0.2],
  [94, 24, 0.75, 1],
  [168, 104, 0.8, 2],
  [128, 90, 1.15, 0.6],
  [70, 56, 1.05, 1.5],
  [22, 34, 0.85, 2.6],
  [118, 150, 1, 3],
  [93, 114, 0.7, 0.9],
  [56, 104, 0.9, 2.2],
  [104, 200, 0.85, 1.2],
  [44, 172, 1.1, 0.1],
  [24, 236, 0.8, 1.8],
  [66, 226, 0.7, 2.9],
  [96, 262, 0.95, 0.5],
];
const BLOSSOM = "M0 0C-15-8-9-22 0-18 9-22 15-8 0 0Z";
const MAPLE = "M0-24 6-9 20-15 13-1 23 7 7 8 1 13 2 22H0L-1 13-7 8-23 7-13-1-20-15-6-9Z";
const BLADE = "M0 0Q14-9 42 0 14 7 0 0Z";
const CANE = "M-6 0H6Q3 27 6 55H-6Q-3 27-6 0Z";
const TIER = "M0-78Q20-28 56-4 0 12-56-4-20-28 0-78Z";
const TIER_SNOW = "M0-79Q14-44 38-21 24-14 15-24 2-10-12-24-24-14-38-21-14-44 0-79Z";
const BANK = "M0 296Q70 290 120 314T200 340H0Z";
const SEDGE = "M-7 0Q-8-60 14-100 0-54 7 0Z";

/** From 0. @param {number} length */
const countTo = (length) => Array.from({ length }, (_, count) => count);

/** @param {string} petal @param {string} heart */
function flower(petal, heart) {
  const petals = countTo(5).map((turn) => at([0, 0, 1, (turn * 2 * Math.PI) / 5], shape(petal, BLOSSOM)));
  return [...petals, svg("circle", { r: 3.5, fill: heart })];
}

/** @param {string} bark @param {(count: number) => Element[]} bud */
function bough(bark, bud) {
  return [shape(bark, LIMB), line(bark, 3, TWIGS), ...BUDS.map((place, count) => at(place, ...bud(count)))];
}

/** Tall at the edge, and low toward the board. @param {string[]} greens @param {number} tallest */
function grass(greens, tallest) {
  return countTo(22).map((blade) => {
    const x = blade * 8;
    const scale = tallest * (1 - x / 230) * (0.75 + 0.25 * Math.sin(blade * 2.4));
    return at([x, HEIGHT + 4, scale, 0.22 * Math.sin(blade * 1.7)], shape(greens[blade % 2], SEDGE));
  });
}

function meadow() {
  const buttercups = [170, 214, 262, 284].flatMap((y, count) => {
    const x = 30 + 39 * count;
    const stalk = line("#5da23c", 2.5, `M${x - 10} ${HEIGHT}Q${x - 10} ${y + 40} ${x} ${y}`);
    return [stalk, at([x, y, 0.85 - count * 0.1, count], ...flower("#f7c52f", "#d9761a"))];
  });
  return [...grass(["#7fbf4d", "#a5d66c"], 1.5), ...buttercups];
}

function willow() {
  return [22, 17, 20, 13, 15, 8].flatMap((leafCount, strand) => {
    const joints = countTo(leafCount).map((joint) => {
      const y = joint * 14;
      return { x: 8 + strand * 27 + 30 * Math.sqrt(y / 300) + 4 * Math.sin(y / 45 + strand), y };
    });
    const leaves = joints.map(({ x, y }, joint) =>
      at([x, y, 0.62, joint % 2 ? 1.05 : 2.05], shape((joint + strand) % 3 ? "#6fb85a" : "#a2d374", BLADE)),
    );
    return [line("#6a9a48", 1.5, `M${joints.map(({ x, y }) => `${x} ${y}`).join(" ")}`), ...leaves];
  });
}

function reeds() {
  const bulrushes = [96, 146, 214].flatMap((y, count) => {
    const x = 34 + 41 * count;
    const stalk = line("#3f8d64", 2.5, `M${x - 18} ${HEIGHT}Q${x - 14} ${y + 110} ${x + 2} ${y - 14}`);
    return [stalk, line("#8a5a34", 10, `M${x - 4} ${y + 34}L${x} ${y + 2}`)];
  });
  return [...grass(["#3f9d74", "#7cc79a"], 2), ...bulrushes];
}

function bamboo() {
  const canes = [5, 4, 2].map((jointCount, cane) => {
    const green = cane % 2 ? "#a3ae62" : "#748c4c";
    const joints = countTo(jointCount).map((fromTop) => {
      const leaves = fromTop % 2 ? [] : [-0.7, -0.1, 0.55].map((angle) => at([5, 0, 1.35, angle], shape(green, BLADE)));
      return at([0, -58 * (jointCount - fromTop), 1, 0], shape(green, CANE), ...leaves);
    });
    return at([18 + cane * 34, HEIGHT, 1, 0.04 + cane * 0.09], ...joints);
  });
  return [...canes, ...grass(["#d2a550", "#e3c483"], 0.8)];
}

function pines() {
  const tiers = () =>
    countTo(4).map((tier) => at([0, -tier * 36, 1 - tier * 0.19, 0], shape("#35706c", TIER), shape("#fff", TIER_SNOW)));
  return [at([120, 318, 0.62, 0], ...tiers()), at([44, 304, 1.1, 0], ...tiers()), shape("#fff", BANK)];
}

const peach = () => bough("#7a5540", (bud) => flower(bud % 3 ? "#f79ab4" : "#fbc3d1", "#d8456f"));

const maple = () => bough("#5c3c2c", (bud) => [shape(["#d2452b", "#e88a2a", "#b8352c"][bud % 3], MAPLE)]);

function snowyPlum() {
  const snow = at([0, -6, 1, 0], shape("#fff", LIMB));
  return [snow, ...bough("#4a3c48", () => [at([0, 0, 0.6, 0], ...flower("#d8364c", "#ffe08a"))])];
}

/** @type {Record<string, Record<"bough" | "bed", () => Element[]>>} */
const SEASONS = {
  spring: { bough: peach, bed: meadow },
  summer: { bough: willow, bed: reeds },
  autumn: { bough: maple, bed: bamboo },
  winter: { bough: snowyPlum, bed: pines },
};

/** A bough and a bed for each side. None for a name that is no season's. @param {string} season */
export function picturesOf(season) {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return Object.entries(SEASONS[season] ?? {}).flatMap(([part, plant]) =>
    ["left", "right"].map((side) => svg("svg", { class: `${part} ${side}`, viewBox }, ...plant())),
  );
}
