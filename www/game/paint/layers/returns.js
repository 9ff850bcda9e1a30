// Where a snake is about to come back: an arrow the way that it will face, in a ring that fills as the time comes.

import { boxAround } from "../boxes.js";
import { liveryOf } from "../seats.js";
import { angleOf, centreOf, figure, fill, oval, TURN } from "../shapes.js";

const WARNING_STEPS = 8;
const ARROW = "M38 0-22-30-8 0-22 30Z";

/** @type {import("../painter.js").Layer} */
export function returns({ stage, frame, memo }) {
  return memo.get(returns, () =>
    frame.snakes.flatMap(({ returning }, seat) => {
      if (!returning) return [];
      const { cell, heading, stepsLeft } = returning;
      const { x, y } = centreOf(cell, stage.rules);
      const { body } = liveryOf(stage, seat);
      /** @param {CanvasRenderingContext2D} pen */
      const draw = (pen) =>
        figure(pen, x, y, 1, angleOf(heading), () => {
          const gap = (Math.min(stepsLeft - 1, WARNING_STEPS) / WARNING_STEPS / 2) * TURN;
          oval(pen, body, 0, 0, 52);
          fill(pen, stage.theme.board, ARROW);
          pen.beginPath();
          pen.arc(0, 0, 74, gap, TURN - gap);
          pen.lineWidth = 14;
          pen.strokeStyle = body;
          pen.stroke();
        });
      return { key: `${seat} ${cell} ${heading} ${stepsLeft}`, box: boxAround(x, y, 1.1), draw };
    }),
  );
}
