// A layer of rings, on the cells near the player's head that a rival may have entered since it was last heard of.

import { boxAround, centreOf, liveryOf } from "../online-api.js";

const RADIUS = 0.22;
const WIDTH = 0.1;
const OPACITY = 0.7;

/** @type {import("../paint/painter.js").Layer} */
export function doubts({ stage, frame, memo }) {
  return memo.get(doubts, () =>
    frame.snakes.slice(0, stage.rules.snakes).flatMap(({ reach = [] }, seat) =>
      reach.map((cell) => {
        const { x, y } = centreOf(cell, stage.rules);
        /** @param {CanvasRenderingContext2D} pen */
        const draw = (pen) => {
          pen.globalAlpha = OPACITY;
          pen.strokeStyle = liveryOf(stage, seat).body;
          pen.lineWidth = WIDTH;
          pen.beginPath();
          pen.arc(x, y, RADIUS, 0, 2 * Math.PI);
          pen.stroke();
          pen.globalAlpha = 1;
        };
        return { key: `${seat} ${cell}`, box: boxAround(x, y, 0.5), draw };
      }),
    ),
  );
}
