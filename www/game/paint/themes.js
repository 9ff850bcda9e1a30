// The five looks, as data. `jade` is the garden, whose board, skin and food are chosen from the wardrobe.

import { oneOf } from "../engine/errors.js";
import { styleOf } from "./styles/styles.js";
import { jade } from "./wardrobe/skins/jade.js";
import { artOf, checkDress, hasArt } from "./wardrobe/wardrobe.js";

/**
 * @typedef {object} Theme
 * @property {"smooth" | "stark" | "glyphs" | "ink" | "textMode"} style How it is drawn: see styles/.
 * @property {number} margin Cells of frame round the board.
 * @property {string} background The page round the board.
 * @property {string} text
 * @property {string} accent
 * @property {string} board
 * @property {string} frame
 * @property {string} body
 * @property {string} food
 * @property {string} stone
 * @property {string} [head] Where it differs from the body.
 * @property {string} [score] Where it differs from the text.
 * @property {string} [feastFood] The ordinary food in Feast, where a host has chosen it.
 * @property {string} [tint] What shades the garden's floor, on every second cell and under its stones.
 * @property {import("./wardrobe/wardrobe.js").Board} [season] The garden's art.
 * @property {import("./seats.js").Pattern} [pattern] The first seat's.
 * @property {import("./seats.js").Look[]} [skins] By seat, where players wear their own.
 * @property {import("./sprites/sprites.js").Sprite} [foodSprite]
 *
 * @typedef {import("./wardrobe/wardrobe.js").Dress & { theme?: string }} Looks What the attributes ask for.
 */

/** @param {Looks} looks @param {boolean} isDark @returns {Theme} */
function garden(looks, isDark) {
  const { board, skin, food } = artOf(looks);
  const shade = isDark ? "onDark" : "onLight";
  const palette = isDark ? board.dark : board.light;
  return {
    style: "smooth",
    margin: 0.45,
    ...palette,
    season: board,
    body: skin[shade],
    pattern: skin,
    food: food[shade],
    foodSprite: food,
  };
}

const ON_BLACK = { background: "#000", board: "#000000", text: "#fff", frame: "#fff", body: "#ffffff", stone: "#fff" };

/** @type {Record<string, Theme>} */
const THEMES = {
  contrast: {
    ...ON_BLACK,
    style: "stark",
    margin: 0.3,
    accent: "#ffe600",
    food: "#ffe600",
    pattern: { mark: jade.mark },
  },
  terminal: {
    ...ON_BLACK,
    style: "glyphs",
    margin: 1.3,
    accent: "#ddd",
    frame: "#aaa",
    stone: "#aaa",
    body: "#dddddd",
    head: "#fff",
    food: "#fff",
  },
  lattice: {
    style: "ink",
    margin: 0.6,
    background: "#fff",
    text: "#000",
    accent: "#1440e0",
    board: "#ffffff",
    frame: "#000",
    body: "#000000",
    head: "#e81717",
    food: "#1440e0",
    stone: "#8c8c8c",
  },
  console: {
    ...ON_BLACK,
    style: "textMode",
    margin: 0.5,
    accent: "#ffe83d",
    score: "#ffe83d",
    food: "#22d03c",
    stone: "#8c8c8c",
  },
};

export const THEME_NAMES = ["jade", ...Object.keys(THEMES)];

/** The colours that a host may set, each as `--snake-<name>`. */
export const HOST_COLOURS = /** @type {const} */ ([
  "background",
  "text",
  "accent",
  "board",
  "frame",
  "body",
  "food",
  "stone",
]);

/** Whether all of them can be drawn now. @param {Looks} looks */
export function hasLooks(looks) {
  const theme = THEMES[looks.theme ?? ""];
  return theme ? !!styleOf(theme) : hasArt(looks);
}

/**
 * @param {Looks} looks The garden stands in for a theme whose style has not been added yet.
 * @param {boolean} isDark
 * @param {CSSStyleDeclaration} style Where the host's custom properties are read.
 * @returns {Theme}
 */
export function resolveTheme(looks, isDark, style) {
  const named = THEMES[looks.theme ?? ""];
  const theme = named && styleOf(named) ? { ...named } : garden(looks, isDark);
  for (const key of HOST_COLOURS) {
    const colour = style.getPropertyValue(`--snake-${key}`).trim();
    if (!colour || !CSS.supports("color", colour)) continue;
    theme[key] = colour;
    if (key === "food") theme.feastFood = colour;
  }
  return theme;
}

/** Throws for a name that is not known. @param {Looks} looks */
export function checkLooks(looks) {
  if (looks.theme !== undefined) oneOf("theme", looks.theme, THEME_NAMES);
  checkDress(looks);
}
