// The gliding snake in one accent and heavy outlines, with no shading.

import { drawFloor, drawFrame, drawWalls } from "../ground.js";
import { eyeRims } from "../serpent/face.js";
import { impact } from "../serpent/impact.js";
import { serpent } from "../serpent/serpent.js";
import { fill, stroke } from "../shapes.js";
import { SPRITES } from "../sprites/sprites.js";
import { common } from "./common.js";
import { drawDots } from "./console.js";

/** @type {import("./styles.js").Style} */
export const stark = {
  ...common,
  glides: true,
  ghostStrength: 2,
  inkOn: ({ board }) => board,
  winnerInk: undefined,

  drawGround(pen, site, cells) {
    const { theme } = site;
    drawFloor(pen, site);
    // A camera's moves would not show on a blank floor.
    if (site.part) drawDots(pen, site);
    drawFrame(pen, site, { thickness: 0.13, canBeDashed: true });
    // Walls are hollow with a line down the middle, so that none looks like the snake.
    drawWalls(pen, site, cells, { colour: theme.stone, inset: 0.02 });
    drawWalls(pen, site, cells, { colour: theme.board, inset: 0.16 });
    drawWalls(pen, site, cells, { colour: theme.stone, inset: 0.42 });
  },

  thingColour({ theme }, { kind }) {
    const { isPrize, outline } = SPRITES[kind];
    if (isPrize) return theme.food;
    return outline ? theme.board : theme.text;
  },

  drawSprite(pen, theme, sprite, colour) {
    stroke(pen, theme.text, 14, sprite.outline);
    fill(pen, colour, sprite.outline);
    const only = colour === theme.board ? theme.text : theme.board;
    sprite.drawTrim?.(pen, { onSprite: only, onBoard: theme.text, own: colour, only });
  },

  dyeColour: (theme) => theme.accent,

  skin: (theme, { body, head }) => ({
    body,
    head,
    eyeRim: { colour: theme.board, outline: eyeRims(23) },
    tongue: theme.food,
    throat: theme.board,
    palate: theme.food,
  }),

  snake: serpent,
  ending: (scene) => impact(scene, scene.stage.theme.accent),
  confetti: (theme) => [theme.accent],
};
