// The ways to draw a game. A theme gives the colours, and names one of these.

import { smooth } from "./smooth.js";

/**
 * @typedef {import("../painter.js").Scene} Scene
 * @typedef {import("../picture.js").Piece} Piece
 * @typedef {import("../stage.js").Stage} Stage
 * @typedef {import("../themes.js").Theme} Theme
 * @typedef {import("../sprites/parts.js").Part} Part
 * @typedef {Part & { colour: string }} Coloured
 *
 * @typedef {object} Style
 * @property {boolean} glides Whether snakes slide between cells, and things grow, crumble and shake.
 * @property {number} ghostStrength Multiplies a ghost's opacity.
 * @property {(theme: Theme, body: string) => string} inkOn The colour of a pattern that has none of its own.
 * @property {string} [winnerInk] The pattern of a snake that has won.
 * @property {(pen: CanvasRenderingContext2D, site: import("../ground.js").Site, cells: Uint8Array, whole?: import("../backdrop.js").Stones) => void} drawGround
 *   The floor, the frame and the stones, in device pixels from the board's top left corner. For a part of the board,
 *   `cells` has only the stones in that part.
 * @property {number} [stoneReach] How far from its centre a stone changes the ground, if that is past its neighbours.
 * @property {(stage: Pick<Stage, "theme" | "rules">, thing: Pick<Part, "kind" | "dye">) => string} thingColour
 * @property {(pen: CanvasRenderingContext2D, theme: Theme, sprite: import("../sprites/sprites.js").Sprite, colour: string) => void} drawSprite
 *   Round the origin, 100 units to the cell.
 * @property {(pen: CanvasRenderingContext2D, stage: Stage, part: Coloured) => void} drawThing
 * @property {(theme: Theme, dye: number) => string} dyeColour
 * @property {(theme: Theme, colours: { body: string, head: string }) => import("../serpent/serpent.js").Skin} skin
 * @property {(scene: Scene, place: number) => Piece[]} snake The one at that place in the frame.
 * @property {(scene: Scene) => Piece[]} ending What marks a game that is over.
 * @property {(theme: Theme) => string[]} confetti Its colours.
 */

/** `../all.js` adds the rest. @type {Record<string, Style>} */
const styles = { smooth };

/** @param {Record<string, Style>} more */
export function addStyles(more) {
  Object.assign(styles, more);
}

/** @param {Theme} theme @param {string} [contest] A style may have a form of its own for one. */
export const styleOf = ({ style }, contest) => styles[[style, contest].join(" ")] ?? styles[style];
