// Squares that move in whole cells. ink.js and console.js say how each square is drawn, and on what.

import { eyesOf } from "../motion/pose.js";
import { stripesOf } from "../seats.js";
import { drawEyes, eyeRims, INK } from "../serpent/face.js";
import { angleOf, figure, fill, stroke } from "../shapes.js";
import { blockSnake, drawTile } from "./blocks.js";
import { common } from "./common.js";

/**
 * @typedef {import("./styles.js").Style} Style
 * @typedef {(pen: CanvasRenderingContext2D, colour: string, size: number) => void} Square Fills a cell, in device pixels.
 */

const FACE = { eyeRim: { colour: INK, outline: eyeRims(25) } };

/**
 * @param {object} art
 * @param {Style["drawGround"]} art.drawGround
 * @param {Square} art.drawSegment
 * @param {Square} art.drawFood
 * @param {string} [art.openEyes] An SVG path of holes in a head that faces right, in place of the usual eyes.
 * @returns {Style}
 */
export const squares = ({ drawGround, drawSegment, drawFood, openEyes }) => ({
  ...common,
  glides: false,
  drawGround,

  drawThing(pen, stage, part) {
    const { kind, colour } = part;
    // Only the ordinary food is a square, so that the others are still told by their shapes.
    if (kind !== "food") return common.drawThing(pen, stage, part);
    drawTile(pen, stage, { name: `food ${colour}`, colour, draw: (pen) => drawFood(pen, colour, stage.size) }, part);
  },

  snake(scene, seat) {
    const { size, theme } = scene.stage;
    const snake = scene.frame.snakes[seat];
    const eyes = eyesOf(snake);
    /**
     * @param {string} colour
     * @param {number} heading
     * @param {string} name The figure's.
     * @param {(pen: CanvasRenderingContext2D) => void} drawFigure Round the origin, 100 units to the cell.
     * @returns {import("./blocks.js").Tile}
     */
    const segment = (colour, heading, name, drawFigure) => ({
      name: `${name} ${heading} ${colour}`,
      colour,
      draw(pen) {
        drawSegment(pen, colour, size);
        pen.globalCompositeOperation = "source-atop";
        figure(pen, size / 2, size / 2, size, angleOf(heading), () => drawFigure(pen));
      },
    });
    return blockSnake(scene, seat, {
      body: (livery, heading) =>
        segment(livery.body, livery.look?.mark ? heading + 2 : 1, livery.name, (pen) => drawPattern(pen, livery)),
      head: (colour) =>
        segment(colour, snake.heading, eyes, (pen) => {
          if (openEyes && eyes === "open") fill(pen, theme.board, openEyes);
          else figure(pen, 8, 0, 92, 0, () => drawEyes(pen, FACE, { eyes, gaze: 0 }));
        }),
    });
  },

  ending: () => [],
});

/** @param {CanvasRenderingContext2D} pen @param {import("../seats.js").Livery} livery */
function drawPattern(pen, livery) {
  // A square has no length, so a stripe along it would look like a band across it. It goes from corner to corner.
  for (const { colour, width } of stripesOf(livery)) stroke(pen, colour, 80 * width, "M-50-50 50 50");
  if (livery.look?.mark) fill(pen, livery.ink, livery.look.mark);
}
