// A shaded snake with a face, gliding over a chequered floor.

import { GOLD, isDark, mix } from "../colours.js";
import { impact } from "../serpent/impact.js";
import { serpent } from "../serpent/serpent.js";
import { fill, oval, stroke } from "../shapes.js";
import { UNRIPE } from "../sprites/foods.js";
import { drawBoard } from "../wardrobe/boards/draw-board.js";
import { common } from "./common.js";

/** @typedef {import("../wardrobe/wardrobe.js").Food} Food */

/** What makes a bright prize stand out from a pale board. @param {import("../themes.js").Theme} theme @param {string} colour */
export const rimOf = (theme, colour) => mix(colour, "#2a0c08", isDark(theme.board) || isDark(colour) ? 25 : 50);

/** @param {CanvasRenderingContext2D} pen @param {Food} food @param {string} colour Its own, a host's, or Feast's green. */
function drawFood(pen, food, colour) {
  const ripeness = [food, UNRIPE].find(({ onLight, onDark }) => colour === onLight || colour === onDark);
  const flesh = ripeness?.flesh ?? [mix(colour, "#ffffff", 45), colour, colour];
  const light = pen.createRadialGradient(-16, -10, 2, -8, -4, 54);
  for (const [place, shade] of flesh.entries()) light.addColorStop(place / 2, shade);
  fill(pen, light, food.outline);
  food.drawTrim?.(pen, { onSprite: colour, onBoard: colour, own: colour });
  stroke(pen, "#fffb", 6, food.shine ?? "");
}

/** @type {import("./styles.js").Style} */
export const smooth = {
  ...common,
  glides: true,

  drawGround: drawBoard,
  // A lantern goes out when a stone joins its block, and this reaches the far side of its glow.
  stoneReach: 4,

  drawSprite(pen, theme, sprite, colour) {
    if (sprite.shine !== undefined) oval(pen, "#0002", 0, 38, 32, 9);
    if (!sprite.outline) return common.drawSprite(pen, theme, sprite, colour);
    if (sprite.isPrize) stroke(pen, rimOf(theme, colour), 7, sprite.outline);
    if ("flesh" in sprite) return drawFood(pen, /** @type {Food} */ (sprite), colour);
    // A darker shape shows round the lower right of a smaller one, as its shade.
    fill(pen, mix(colour, "#550000", 24), sprite.outline);
    pen.translate(-1, -3);
    pen.scale(0.95, 0.92);
    common.drawSprite(pen, theme, sprite, colour);
  },

  snake: serpent,
  ending: (scene) => impact(scene, GOLD),
};
