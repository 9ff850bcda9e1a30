// The garden's boards, skins and foods, by name. Those of the site's first screen are here; `all.js` adds the rest.

import { oneOf } from "../../engine/errors.js";
import { spring } from "./boards/spring.js";
import { peach } from "./foods/peach.js";
import { persimmon } from "./foods/persimmon.js";
import { jade } from "./skins/jade.js";

/**
 * @typedef {Pick<import("../themes.js").Theme, "background" | "text" | "accent" | "board" | "tint" | "frame" | "stone">} Palette
 * @typedef {import("./boards/plot.js").Plot} Plot
 * @typedef {CanvasRenderingContext2D} Pen
 *
 * @typedef {object} Board
 * @property {Palette} light
 * @property {Palette} dark
 * @property {FoodName} food What grows there, unless another is chosen.
 * @property {boolean} [isGreen] Whether its floor is.
 * @property {import("../obstacles.js").StoneNames} [stoneNames] Where its stones look like something else.
 * @property {(pen: Pen, plot: Plot) => void} strewFloor Faintly, so that nothing on it looks like a piece.
 * @property {(pen: Pen, plot: Plot) => void} trimFrame Over a solid frame.
 * @property {(pen: Pen, plot: Plot, stones: import("./boards/plot.js").Stone[], cells: Uint8Array) => void} drawStones
 *   Those that have a neighbour.
 * @property {(pen: Pen, plot: Plot, share: number) => void} drawOrnament A lone stone, 100 units to the cell.
 * @property {(pen: Pen, plot: Plot) => void} drawLantern Over the middle of four stones that stand alone.
 * @property {import("../painter.js").Layer} [layer] What moves on its floor, under all else.
 *
 * @typedef {import("../sprites/sprites.js").Sprite & Ripeness} Food
 *
 * @typedef {object} Ripeness
 * @property {string} onLight Its colour on a light board, where it is deep enough to stand out and shows round the edge.
 * @property {string} onDark
 * @property {string[]} flesh Three colours, from where the light falls to the far side.
 *
 * @typedef {typeof WARDROBE.board[number]} BoardName
 * @typedef {typeof WARDROBE.skin[number]} SkinName
 * @typedef {typeof WARDROBE.food[number]} FoodName
 * @typedef {{ board?: string, skin?: string, food?: string }} Dress
 */

/** The values of each attribute. */
export const WARDROBE = /** @type {const} */ ({
  board: ["spring", "summer", "autumn", "winter"],
  skin: ["jade", "koi", "tiger", "bamboo", "river", "blossom", "bee", "porcelain", "coral", "ink", "comet", "dragon"],
  food: ["peach", "lychee", "persimmon", "tangerine", "cherries", "melon", "dumpling", "mooncake"],
});

const art = {
  /** @type {Record<string, Board>} */
  board: { spring },
  /** @type {Record<string, import("../seats.js").Look>} */
  skin: { jade },
  /** @type {Record<string, Food>} */
  food: { peach, persimmon },
};

/** @param {typeof art} more */
export function addArt(more) {
  Object.assign(art.board, more.board);
  Object.assign(art.skin, more.skin);
  Object.assign(art.food, more.food);
}

/** Whether all of it can be drawn now. @param {Dress} dress */
export const hasArt = ({ board = "autumn", skin = "jade", food }) =>
  board in art.board && skin in art.skin && (!food || food in art.food);

/** What has not been added yet is stood in for. @param {Dress} dress */
export function artOf({ board: boardName = "autumn", skin = "jade", food }) {
  const board = art.board[boardName] ?? spring;
  return { board, skin: art.skin[skin] ?? jade, food: art.food[food ?? board.food] ?? peach };
}

/** Throws for a name that the wardrobe does not have. @param {Dress} dress */
export function checkDress(dress) {
  for (const [attribute, names] of Object.entries(WARDROBE)) {
    const name = dress[/** @type {keyof Dress} */ (attribute)];
    if (name !== undefined) oneOf(attribute, name, names);
  }
}
