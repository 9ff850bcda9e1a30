// What a style does unless it says otherwise.

import { contrast, DYES, GOLD, isDark, mix } from "../colours.js";
import { eyeRims } from "../serpent/face.js";
import { figure, fill, stroke } from "../shapes.js";
import { SPRITES, spriteOf } from "../sprites/sprites.js";
import { offscreen } from "../surface.js";

/** @typedef {import("./styles.js").Style} Style */

const LEAF = "#3f6b2c";
/** A snake that stands out less than this from a dark board gets a pale rim. */
const LEAST_CONTRAST = 3;

/** @type {Omit<Style, "glides" | "drawGround" | "snake" | "ending">} */
export const common = {
  ghostStrength: 1,
  inkOn: ({ board }, body) => mix(body, isDark(board) ? board : "#ffffff", 68),
  winnerInk: GOLD,

  thingColour: (stage, thing) => SPRITES[thing.kind].colour(thing, stage),

  drawSprite(pen, _theme, sprite, colour) {
    fill(pen, colour, sprite.outline);
    sprite.drawTrim?.(pen, { onSprite: LEAF, onBoard: LEAF, own: colour });
    stroke(pen, "#fff7", 7, sprite.shine ?? "");
  },

  drawThing(pen, stage, part) {
    const { kind, x, y, size, scale, squash = 1, angle, variant, colour } = part;
    const name = `sprite ${kind} ${size} ${angle} ${variant} ${colour}`;
    const image = stage.memo.get(name, () => spriteImage(stage, part));
    const width = size * scale;
    pen.drawImage(image, x - width / 2, y - (width * squash) / 2, width, width * squash);
  },

  dyeColour: (_theme, dye) => DYES[dye],

  skin(theme, { body, head }) {
    const isLost = isDark(theme.board) && contrast(body, theme.board) < LEAST_CONTRAST;
    return {
      body,
      head,
      rim: isLost ? mix(body, "#ffffff", 55) : mix(body, "#0c1410", isDark(body) ? 45 : 62),
      eyeRim: { colour: head, outline: eyeRims(26) },
      tongue: "#d8433a",
      throat: "#5a1620",
      palate: "#ee7b78",
    };
  },

  confetti: (theme) => [GOLD, theme.food, "#fff", GOLD, DYES[2]],
};

/** @param {import("../stage.js").Stage} stage @param {import("./styles.js").Coloured} part */
function spriteImage({ style, theme, size }, part) {
  const side = Math.ceil(size * part.size);
  const pen = offscreen(side, side);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  figure(pen, side / 2, side / 2, side, part.angle ?? 0, () =>
    style.drawSprite(pen, theme, spriteOf(part, theme), part.colour),
  );
  return pen.canvas;
}
