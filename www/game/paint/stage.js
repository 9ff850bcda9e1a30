// Where the board lies on the canvas, and what else stays the same from one picture to the next.

import { Memo } from "./memo.js";
import { styleOf } from "./styles/styles.js";

/**
 * @typedef {object} Stage
 * @property {import("./themes.js").Theme} theme
 * @property {import("./styles/styles.js").Style} style
 * @property {import("../engine/wasm.js").RulesInfo & { isCheckerSwapped?: boolean }} rules As shown. On a turned board
 *   the top left cell may be of the other colour.
 * @property {number} size A cell's side, in device pixels.
 * @property {number} left From the canvas's edge to the board's, in device pixels.
 * @property {number} top
 * @property {import("./boxes.js").Box} view What is shown, in cells: the whole board, unless a camera moves it.
 * @property {Memo} memo For images and colours, which last as long as the size and the theme do.
 */

/** Smaller cells are not rounded down to whole pixels, because that would leave much of the canvas empty. */
const LEAST_WHOLE_SIZE = 4;
/** No board up to this many cells long has a camera, so that a small element keeps its usual games whole. */
const LONGEST_USUAL_SIDE = 44;

/** @param {{ width: number, height: number }} board In cells. */
export const isLarge = ({ width, height }) => Math.max(width, height) > LONGEST_USUAL_SIDE;

/**
 * @param {{ width: number, height: number }} canvas
 * @param {Stage["theme"]} theme
 * @param {Stage["rules"]} rules
 * @returns {Stage}
 */
export function makeStage({ width, height }, theme, rules) {
  const fit = Math.min(width / (rules.width + 2 * theme.margin), height / (rules.height + 2 * theme.margin));
  // Whole device pixels to the cell keep every edge sharp.
  const size = fit < LEAST_WHOLE_SIZE ? fit : Math.floor(fit);
  const left = Math.round((width - rules.width * size) / 2);
  const top = Math.round((height - rules.height * size) / 2);
  const view = { left: 0, top: 0, right: rules.width, bottom: rules.height };
  return { theme, style: styleOf(theme, rules.contest), rules, size, left, top, view, memo: new Memo() };
}
