// What twists add to a snake in every style: the mouths of its jumps, and stars while it is dizzy.

import { boxAround } from "../boxes.js";
import { STAR } from "../serpent/impact.js";
import { Line } from "../serpent/line.js";
import { spineOf } from "../serpent/spine.js";
import { clamp, figure, fill, oval, TURN } from "../shapes.js";

/** One star goes out in this many steps. */
const STEPS_PER_STAR = 3;
const MOST_STARS = 5;
/** The dye that portals and toadstools are nearest to. */
const VIOLET = 1;
const ORBIT = 0.85;

/** @type {import("../painter.js").Layer} */
export function signs(scene) {
  const { stage, frame, motion } = scene;
  const colour = stage.style.dyeColour(stage.theme, VIOLET);
  /** @type {import("../picture.js").Piece[]} */
  const pieces = [];
  for (const [place, snake] of frame.snakes.entries()) {
    if (snake.role === "ghost" || snake.runs.length === 0) continue;
    const spine = spineOf(scene, snake);
    const progress = motion.progressOf(snake);
    for (const { x, y, dx, dy, depth } of spine.mouths) {
      // It opens as the head arrives, and closes behind the tail.
      const { front, back } = new Line(spine, progress, 0);
      const scale = clamp(Math.min((depth - front + 0.5) * 8, (back - depth + 0.5) * 2));
      const angle = Math.atan2(dy, dx);
      /** @param {CanvasRenderingContext2D} pen */
      const draw = (pen) =>
        figure(pen, x, y, scale, angle, () => {
          oval(pen, colour, 0, 0, 22, 60);
          oval(pen, "#10142c", 2, 0, 13, 48);
        });
      pieces.push({ key: `${place} ${x} ${y} ${dx} ${dy} ${scale}`, box: boxAround(x, y, 0.6), draw });
    }
    if (!snake.dizzy) continue;
    const { x, y } = motion.headOf(stage, snake);
    const spin = motion.isLively ? (frame.steps + progress) / 2 : 0;
    /** @param {CanvasRenderingContext2D} pen */
    const draw = (pen) => {
      for (let star = 0; star < snake.dizzy / STEPS_PER_STAR; star++) {
        const angle = spin + (star * TURN) / MOST_STARS;
        const drawStar = () => fill(pen, colour, STAR);
        figure(pen, x + Math.cos(angle) * ORBIT, y + Math.sin(angle) * ORBIT, 0.6, 0, drawStar);
      }
    };
    pieces.push({ box: boxAround(x, y, ORBIT + 0.3), draw });
  }
  return pieces;
}
