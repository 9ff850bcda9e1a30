// What each kind of thing looks like. Each has its own shape, so that none is told by colour alone.

import { persimmon } from "../wardrobe/foods/persimmon.js";
import { chilli, drop, plate, star } from "./foods.js";
import { TWIST_SPRITES } from "./twists.js";

/**
 * @typedef {object} Sprite Enough for any style to draw. Paths are SVG, 100 units to the cell, round the origin.
 * @property {string} outline
 * @property {(thing: { dye?: number }, stage: Pick<import("../stage.js").Stage, "theme" | "rules">) => string} colour
 * @property {string} [glyph] For a style that draws characters, which draws the shape where there is none.
 * @property {string} [shine] A highlight, as a line. A sprite that has one, even an empty one, stands and casts a shadow.
 * @property {boolean} [isPrize] Whether it is something to go for. A style with one accent keeps it for these.
 * @property {(pen: CanvasRenderingContext2D, inks: TrimInks) => void} [drawTrim] What is drawn over the outline.
 * @property {(variant: any) => Sprite} [vary] Another form of it, as an arrow that points another way.
 *
 * @typedef {object} TrimInks
 * @property {string} onSprite A colour that shows against the sprite.
 * @property {string} onBoard
 * @property {string} own The sprite's colour.
 * @property {string} [only] Given by a style that allows the trim no other colour.
 */

/** @type {Record<import("../../engine/frame.js").ThingKind | "plate" | keyof typeof TWIST_SPRITES, Sprite>} */
export const SPRITES = { food: persimmon, red: chilli, gold: star, colour: drop, plate, ...TWIST_SPRITES };

/** @param {Pick<import("./parts.js").Part, "kind" | "variant">} part @param {import("../themes.js").Theme} theme */
export function spriteOf({ kind, variant }, theme) {
  if (kind === "food" && theme.foodSprite) return theme.foodSprite;
  return SPRITES[kind].vary?.(variant) ?? SPRITES[kind];
}
