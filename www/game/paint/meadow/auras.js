// What lies under a meadow's snakes: an outline round the player's own, and streaks along one that dashes.

import { isMeadow } from "../../engine/state.js";
import { isDark } from "../colours.js";
import { liveryOf } from "../seats.js";
import { Line } from "../serpent/line.js";
import { spineOf } from "../serpent/spine.js";
import { threadOf } from "../serpent/thread.js";

/** Widths, in cells. */
const OUTLINE = { outer: 1.52, inner: 1.32 };
const GLOW = { own: 2.2, others: 1.4 };
const HEAT = "#ffc020";
/** A streak lies `aside` of the body, and drifts back through `span` cells of it. */
const STREAKS = { count: 10, width: 0.16, length: 2.2, aside: 0.95, span: 9 };

/** @type {import("../painter.js").Layer} */
export function auras(scene) {
  const { stage, frame, motion } = scene;
  if (!isMeadow(stage.rules)) return [];
  const { theme, size } = stage;
  return frame.snakes.flatMap((snake, seat) => {
    const isOwn = frame.ownSeats?.includes(seat);
    if (snake.role === "ghost" || !snake.runs.length || !(isOwn || snake.isDashing)) return [];
    const spine = spineOf(scene, snake);
    const progress = motion.progressOf(snake);
    const line = new Line(spine, progress, 0);
    const { path, box } = threadOf(spine, line, size, 2 * (STREAKS.aside + STREAKS.length + STREAKS.width));
    /** @param {CanvasRenderingContext2D} pen */
    const draw = (pen) => {
      /** @param {string} colour @param {number} width */
      const coat = (colour, width) => {
        pen.strokeStyle = colour;
        pen.lineWidth = width;
        pen.stroke(path);
      };
      if (snake.isDashing) {
        coat(`${HEAT}${isOwn ? "60" : "a0"}`, isOwn ? GLOW.own : GLOW.others);
        pen.strokeStyle = liveryOf(stage, seat).body;
        drawStreaks(pen, line, motion.isLively ? frame.steps + progress : 0);
      }
      if (!isOwn) return;
      // A light line within a dark one shows on every board and round every skin.
      const isGarden = theme.style === "smooth";
      coat(isGarden && isDark(theme.board) ? "#000" : theme.text, OUTLINE.outer);
      const light = snake.isDashing ? "#ffe870" : "#fff";
      coat(isGarden ? light : theme.board, OUTLINE.inner);
    };
    return { box, draw };
  });
}

/** @param {CanvasRenderingContext2D} pen @param {Line} line @param {number} steps */
function drawStreaks(pen, line, steps) {
  const { count, width, length, aside, span } = STREAKS;
  pen.lineWidth = width;
  for (let streak = 0; streak < count; streak++) {
    const age = (streak / count + steps / 3) % 1;
    const { x, y, dx, dy } = line.at(line.front + age * Math.min(span, line.back - line.front));
    const out = (streak % 2 ? 1 : -1) * (aside + age / 3);
    const reach = length * Math.sin(age * Math.PI);
    pen.beginPath();
    pen.moveTo(x + dy * out, y - dx * out);
    pen.lineTo(x + dy * out + dx * reach, y - dx * out + dy * reach);
    pen.stroke();
  }
}
