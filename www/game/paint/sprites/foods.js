// What all ordinary foods share, and Feast's three special ones.

import { DYES, GOLD, isDark } from "../colours.js";
import { oval, stroke } from "../shapes.js";

/** @typedef {import("./sprites.js").Sprite} Sprite */

/** @type {import("../wardrobe/wardrobe.js").Ripeness} */
export const UNRIPE = { onLight: "#3a7c0e", onDark: "#6fae1c", flesh: ["#d4f070", "#7cc028", "#4a9414"] };

/** @param {import("../themes.js").Theme} theme */
const greenOn = ({ season, board }) => (season && !isDark(board) ? UNRIPE.onLight : UNRIPE.onDark);

/** @type {Omit<Sprite, "outline">} */
export const FOOD = {
  // In Feast it is green, because the theme's own colour may be close to a special food's.
  colour: (_thing, { theme, rules }) => (rules.feast ? (theme.feastFood ?? greenOn(theme)) : theme.food),
  glyph: "O",
  isPrize: true,
};

/** It sets Feast's green food off from a green floor. @type {Sprite} */
export const plate = {
  outline: "",
  colour: () => "#ffffff",
  drawTrim(pen, { own }) {
    oval(pen, "#2f55b0", 0, 0, 49);
    oval(pen, own, 0, 0, 45);
  },
};

/** @type {Sprite} */
export const chilli = {
  outline: "M4-28C16-36 34-27 32-10 29 20-4 41-38 32-12 20-8-14 4-28Z",
  colour: () => "#dc2626",
  glyph: "R",
  shine: "M9-12 4 2",
  isPrize: true,
  drawTrim: (pen, { onBoard }) => stroke(pen, onBoard, 9, "M8-28 27-21M18-27Q20-40 31-42"),
};

/** @type {Sprite} */
export const star = {
  outline: "M0-40 12-15 39-12 19 7 24 34 0 21-24 34-19 7-39-12-12-15Z",
  colour: () => GOLD,
  glyph: "G",
  shine: "M-7-7-2-18",
  isPrize: true,
};

/** @type {Sprite} */
export const drop = {
  outline: "M0-41C10-23 28-9 28 10A28 27 0 0 1-28 10C-28-9-10-23 0-41Z",
  colour: ({ dye = 0 }) => DYES[dye],
  glyph: "C",
  shine: "M-16 13Q-17 4-11-4",
  isPrize: true,
};
