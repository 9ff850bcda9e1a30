// Tags that say whose a snake is. Each points at a head, or at the place where one will come back.

import { boxAround, sharedArea, union } from "../boxes.js";
import { isDark } from "../colours.js";
import { liveryOf } from "../seats.js";
import { setSentenceFont, widthOf } from "../sentences.js";
import { centreOf, clamp, inPixels, stepOf } from "../shapes.js";
import { penOf, windowOf } from "../surface.js";

/**
 * @typedef {import("../boxes.js").Box} Box
 * @typedef {import("../../engine/state.js").Point} Point
 */

/** From the middle of a head to the tip of the pointer, in cells. */
const CLEARANCE = 0.6;
/** This many cells ahead of a head are kept in view. */
const WAY_AHEAD = 3;

/** @type {import("../painter.js").Layer} */
export function labels(scene) {
  const { stage, frame, motion } = scene;
  const { width, height } = stage.rules;
  // The countdown is in the middle of the board.
  const taken = frame.steps === 0 ? [boxAround(width / 2, height / 2, Math.min(width, height) / 7)] : [];
  const tags = [];
  for (const [seat, snake] of frame.snakes.entries()) {
    const { cell = snake.runs[0], heading } = snake.returning ?? { heading: snake.heading };
    if (!snake.label || snake.role === "ghost" || cell === undefined) continue;
    const { x, y } = centreOf(cell, stage.rules);
    const step = stepOf(heading);
    const head = snake.returning ? { x, y } : motion.headOf(stage, snake);
    taken.push(union(boxAround(x, y, 0.5), boxAround(x + step.x * WAY_AHEAD, y + step.y * WAY_AHEAD, 0.5)));
    tags.push({ seat, head, heading, label: snake.label });
  }
  return tags.map((each) => tag(scene, each, taken));
}

/**
 * @param {import("../painter.js").Scene} scene
 * @param {{ seat: number, head: Point, heading: number, label: import("../../engine/frame.js").Label }} about
 * @param {Box[]} taken What it should not cover. Its own place is added.
 * @returns {import("../picture.js").Piece}
 */
function tag({ stage, canvas }, { seat, head, heading, label: { name, keys } }, taken) {
  const { rules, size, theme } = stage;
  const lines = keys ? [name, keys] : [name];
  const fontPixels = Math.max(12 * windowOf(canvas).devicePixelRatio, Math.min(canvas.width, canvas.height) / 40);
  const em = fontPixels / size;
  const textWidth = Math.max(...lines.map((line) => widthOf(penOf(canvas), line, fontPixels))) / size;
  const width = Math.min(rules.width, textWidth + 1.2 * em);
  const height = (lines.length * 1.25 + 0.4) * em;

  // On either flank, the upper or left one first, or else behind.
  const flank = heading % 2 ? 0 : 3;
  const places = [flank, flank + 2, heading + 2].map((direction) => {
    const side = stepOf(direction);
    const reach = CLEARANCE + em / 2;
    const left = clamp(head.x + side.x * (reach + width / 2) - width / 2, 0, rules.width - width);
    const top = clamp(head.y + side.y * (reach + height / 2) - height / 2, 0, rules.height - height);
    const box = { left, top, right: left + width, bottom: top + height };
    return { side, box, covered: taken.reduce((sum, other) => sum + sharedArea(box, other), 0) };
  });
  const { side, box } = places.reduce((best, place) => (place.covered < best.covered ? place : best));
  taken.push(box);

  const { body } = liveryOf(stage, seat);
  const tip = { x: head.x + side.x * CLEARANCE, y: head.y + side.y * CLEARANCE };
  return {
    key: `${seat} ${head.x} ${head.y} ${box.left} ${box.top} ${lines}`,
    box: union(box, boxAround(tip.x, tip.y, em)),
    draw(pen) {
      pen.fillStyle = body;
      pen.beginPath();
      pen.roundRect(box.left, box.top, width, height, theme.style === "smooth" ? em / 2 : 0);
      pen.fill();
      pen.beginPath();
      pen.moveTo(tip.x, tip.y);
      for (const turn of [-0.7, 0.7]) {
        pen.lineTo(tip.x + (side.x * 0.8 + side.y * turn) * em, tip.y + (side.y * 0.8 + side.x * turn) * em);
      }
      pen.fill();
      inPixels(pen, size, () => {
        setSentenceFont(pen, fontPixels);
        pen.fillStyle = isDark(body) ? "#fff" : "#000";
        for (const [row, line] of lines.entries()) {
          const y = box.top + (row * 1.25 + 0.87) * em;
          pen.fillText(line, (box.left + width / 2) * size, y * size, (width - em) * size);
        }
      });
    },
  };
}
