// The ripples that spread from the cells which a tail has just left. They change once a step, and are copied from images.

import { isOver } from "../../../engine/state.js";
import { boxAround } from "../../boxes.js";
import { isDark } from "../../colours.js";
import { spineOf } from "../../serpent/spine.js";
import { centreOf, figure, stroke } from "../../shapes.js";
import { offscreen } from "../../surface.js";

/** @typedef {{ cell: number, angle: number, step: number }} Ripple `angle` points the way that the snake came from. */

const LIFE_STEPS = 5;
/** How far a ripple may spread beyond its cell, in cells. */
const SPREAD = 0.3;
const LEAST_PIXELS = 10;

/** A painter has a new motion after a seek and for each game, and so still water. @type {WeakMap<object, Ripple[]>} */
const ripplesBy = new WeakMap();

/** @type {import("../../painter.js").Layer} */
export function wake(scene) {
  const { stage, frame, motion, memo } = scene;
  if (!motion.isLively || stage.size < LEAST_PIXELS || isOver(frame.status)) return [];
  return memo.get(wake, () => follow(scene).map((ripple) => pieceOf(stage, ripple, frame.steps - ripple.step)));
}

/** @param {import("../../painter.js").Scene} scene */
function follow(scene) {
  const { steps, snakes } = scene.frame;
  const ripples = (ripplesBy.get(scene.motion) ?? []).filter(({ step }) => step < steps && step > steps - LIFE_STEPS);
  for (const snake of snakes) {
    if (snake.role === "ghost" || !snake.hasMoved || snake.vacated === undefined || snake.runs.length === 0) continue;
    const { dx, dy } = spineOf(scene, snake).end;
    ripples.push({ cell: snake.vacated, angle: Math.atan2(dy, dx), step: steps });
  }
  ripplesBy.set(scene.motion, ripples);
  return ripples;
}

/**
 * @param {import("../../stage.js").Stage} stage
 * @param {Ripple} ripple
 * @param {number} age In steps.
 * @returns {import("../../picture.js").Piece}
 */
function pieceOf(stage, { cell, angle }, age) {
  const { size, rules, memo } = stage;
  const side = size + 2 * Math.round(SPREAD * size);
  const name = `ripple ${angle} ${age}`;
  const image = memo.get(name, () => rippleImage(stage, side, angle, age));
  const { x, y } = centreOf(cell, rules);
  const box = boxAround(x, y, side / size / 2);
  return {
    key: `${cell} ${name}`,
    box,
    isBlocky: true,
    draw: (pen) => pen.drawImage(image, box.left, box.top, side / size, side / size),
  };
}

/** @param {import("../../stage.js").Stage} stage @param {number} side @param {number} angle @param {number} age */
function rippleImage({ size, theme }, side, angle, age) {
  const pen = offscreen(side, side);
  const near = 20 + 11 * age;
  const far = near + 11;
  const flanks = `M-34 ${near}Q-4 ${far + 4} 30 ${far}M-34-${near}Q-4-${far + 4} 30-${far}`;
  const crests = `${flanks}M12-${near / 2}Q-8 0 12 ${near / 2}`;
  const isNight = isDark(theme.board);
  pen.lineCap = "round";
  pen.globalAlpha = 1 - age / LIFE_STEPS;
  figure(pen, side / 2, side / 2, size, angle, () => {
    if (!isNight) stroke(pen, "#1690c040", 14 - age, crests);
    stroke(pen, isNight ? "#9fe8ffa0" : "#ffffff", 7 - age / 2, crests);
  });
  return pen.canvas;
}
