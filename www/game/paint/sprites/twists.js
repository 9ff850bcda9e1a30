// The twists' things, and what is added to them. Their paths are on a coarse grid, of 20 units to the cell.

import { GOLD, mix } from "../colours.js";
import { drawGlyph } from "../lettering.js";
import { disc, fill, stroke, TURN } from "../shapes.js";

/** @typedef {import("./sprites.js").Sprite} Sprite */

const WOOD = "#c98a45";
const OAK = "#9a5228";
export const DANGER = "#e5352b";
const BURST = "M0-9 2-5 7-7 5-2 9 0 5 2 7 7 2 5 0 9-2 5-7 7-5 2-9 0-5-2-7-7-2-5Z";

/** To the 100 units of every sprite. An arc's flags must all be 0, as a disc's are. @param {string} path */
const refine = (path) => path.replace(/[\d.]+/g, (number) => `${Number(number) * 5}`);

/**
 * A shape with patches of a second colour, and dark lines over both.
 * @param {string | undefined} glyph
 * @param {string} colour
 * @param {string} outline
 * @returns {Sprite}
 */
const solid = (glyph, colour, outline, patchColour = "#fff", patches = "", lines = "") => ({
  glyph,
  outline: refine(outline),
  colour: () => colour,
  drawTrim(pen, { only }) {
    fill(pen, only ?? patchColour, refine(patches));
    stroke(pen, only ?? "#210a", 6, refine(lines));
  },
});

/**
 * Lines alone, repeated round the centre.
 * @param {string | undefined} glyph
 * @param {number} width In hundredths of a cell.
 * @param {string} lines
 * @param {string} [colour] Without one they are quiet, halfway between the board and the text.
 * @returns {Sprite}
 */
const drawn = (glyph, width, lines, repeats = 1, colour) => ({
  glyph,
  outline: "",
  colour: (_thing, { theme }) => colour ?? mix(theme.board, theme.text, 50),
  drawTrim(pen, { own }) {
    for (let turn = 0; turn < repeats; turn++) {
      stroke(pen, own, width, refine(lines));
      pen.rotate(TURN / repeats);
    }
  },
});

/** A statue's arm toward each `Direction`. They end beyond the cell, so that neighbours meet with no seam. */
const ARMS = ["M-7 0H7V-14H-7Z", "M0-7V7H14V-7Z", "M7 0H-7V14H7Z", "M0 7V-7H-14V7Z"];
export const CRACKED = 16;

/** @param {number} variant A bit for each arm, and `CRACKED`. @returns {Sprite} */
function statue(variant) {
  const outline = disc(0, 0, 7) + ARMS.filter((_, side) => (variant >> side) & 1).join("");
  const whole = solid("S", "#9aa3a6", outline, "#fff6", "M0-3 3 0 0 3-3 0Z");
  const cracked = solid("s", "#9aa3a6", outline, "#fff", "", "M-3-6 0-2-2 1 2 6M0-2 5-1M-2 1-5 2");
  return { ...(variant & CRACKED ? cracked : whole), vary: statue };
}

/** A disc with a digit or a question mark. @param {string | number} sign @returns {Sprite} */
const badge = (sign) => ({
  ...solid(undefined, DANGER, disc(0, 0, 8)),
  drawTrim: (pen, { only }) => drawGlyph(pen, `${sign}`, only ?? "#fff", -38, -38, 76),
  vary: badge,
});

/** @param {number} heading @returns {Sprite} */
const arrow = (heading) => ({ ...drawn("^>v<"[heading], 11, "M-5 0H5M1-4 5 0 1 4"), vary: arrow });

const ears = (/** @type {number} */ radius) => disc(2, -5, radius) + disc(2, 5, radius);

/** Plain wood would be lost on grass. @type {Sprite} */
const mark = { ...drawn("x", 10, "M-8-4V-8H-4M0 0 3 3", 4), colour: (_thing, { theme }) => mix(WOOD, theme.text, 35) };

/** Those that turn are drawn facing right. */
export const TWIST_SPRITES = {
  mouse: {
    ...solid(
      "m",
      "#a3928a",
      `M9 0Q5-4-1-4T-6-1Q-8-1-8-6-11 1-6 1-5 4-1 4 5 4 9 0${ears(3)}`,
      "#f7a1ad",
      ears(2) + disc(9, 0, 1),
      "M5-1.5h.2M5 1.5h.2",
    ),
    isPrize: true,
  },
  toadstool: {
    ...solid(
      "T",
      "#a04fe0",
      "M-9 2Q-8-8 0-8T9 2H3V8H-3V2Z",
      "#dcf0a0",
      `M3 2V8H-3V2Z${disc(-4, -1, 1.5)}${disc(0, -5, 1.5)}${disc(4, -1, 1.5)}`,
    ),
    shine: "",
  },
  key: {
    ...solid("K", GOLD, `${disc(-4, 0, 5)}M0-1V2H3V5H5V2H7V5H9V-1Z`, OAK, disc(-4, 0, 2)),
    shine: "",
    isPrize: true,
  },
  chest: { ...solid("L", OAK, "M-8-1H8V8H-8Z", GOLD, "M-8-1H8V1H3V6H-3V1H-8Z", "M0 2V4"), shine: "" },
  lid: solid("", OAK, "M-8-1Q-8-7-4-7H4Q8-7 8-1Z", GOLD, "M-5-7H-3V-1H-5ZM5-7H3V-1H5Z"),
  crate: { ...solid("B", WOOD, "M-8-8H8V8H-8Z", "#fff", "", "M-5-5H5V5H-5V-5L5 5M5-5-5 5"), shine: "" },
  mark,
  statue: statue(0),
  mine: { ...solid("M", "#6b7488", BURST, DANGER, disc(0, 0, 2.5)), shine: "" },
  zone: drawn(":", 12, "M-20 20 20-20M-20 10 10-20M-20 0 0-20M-10 20 20-10M0 20 20 0", 1, `${DANGER}70`),
  blast: solid(undefined, "#f7782a", BURST, "#ffe066", "M2-6 2-2 6-3 3 1 5 5 1 3-2 6-2 2-6 2-3-1-5-5-1-3Z"),
  arrow: arrow(1),
  wings: solid(
    undefined,
    "#8fcdf5",
    "M0 1Q-3-6-9-6-9-3-7-3-8 0-6 0-5 2 0 1 5 2 6 0 8 0 7-3 9-3 9-6 3-6 0 1",
    "#fff",
    "M0 1Q-3-5-8-5-6 0 0 1 6 0 8-5 3-5 0 1",
  ),
  shield: solid(undefined, DANGER, "M5-5Q7-4 7-1L9 0 7 1Q7 4 5 5Z"),
  warp: drawn(undefined, 7, "M9 0Q9 6 1 6", 5),
  badge: badge(1),
  /** A stone is part of the ground. This hides it, and is drawn back as it rises. */
  stone: drawn(undefined, 150, "M0 0H1"),
};
