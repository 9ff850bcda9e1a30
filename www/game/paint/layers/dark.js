// The dark: one small image that is stretched over the board, with a hole for each light.

import { isOver } from "../../engine/state.js";
import { boxAround, overlap } from "../boxes.js";
import { centreOf, clamp, figure, hasTwist } from "../shapes.js";
import { SPRITES } from "../sprites/sprites.js";
import { offscreen } from "../surface.js";

/** @typedef {[x: number, y: number, radius: number]} Light */

/** The radius at which a head's light has faded out, in cells. A meal adds to it, and that wanes over some steps. */
const GLOW = { least: 3.6, added: 2.4, steps: 16 };
/** What there is to go for shows after each meal, and again whenever the search has lasted this long. */
const GLIMMER = { radius: 1.1, steps: 7, everySteps: 28 };
/** Within this share of its radius a light hides nothing. */
const CLEAR_PERCENT = 60;
/** Each move of a light redraws all that it shines on, and its soft edge hides that the moves are few. */
const MOVES_PER_STEP = 3;
/** Pixels to each of the image's. More would show as blocks, and to smooth them costs far more than this does. */
const STRETCH = 2;
/** In cells: enough for a view that begins within a cell, and shakes. */
const VIEW_SLACK = 4;

/**
 * @param {import("../painter.js").Scene} scene
 * @param {import("../picture.js").Piece[][]} layers Those on the board.
 * @returns {import("../picture.js").Piece[][]} As many, less what no light reaches, and with the dark on top.
 */
export function darkened(scene, layers) {
  const { stage, frame, motion } = scene;
  const opacity = isOver(frame.status) ? 1 - motion.crash.age : 1;
  if (!hasTwist(stage, "dark") || opacity === 0) return [...layers, []];
  const { rules, style, theme, size, memo } = stage;
  // Under a camera it covers only the cells in view, unless those lie on both sides of an edge.
  const view = rules.edges === "wrap" ? undefined : stage.view;
  const width = Math.min(rules.width, view ? Math.round(view.right - view.left) + VIEW_SLACK : Infinity);
  const height = Math.min(rules.height, view ? Math.round(view.bottom - view.top) + VIEW_SLACK : Infinity);
  const left = clamp(Math.floor(view?.left ?? 0) - 1, 0, rules.width - width);
  const top = clamp(Math.floor(view?.top ?? 0) - 1, 0, rules.height - height);
  // A style that moves in whole cells is lit in whole cells.
  const grain = style.glides ? size / STRETCH : 1;
  const night = memo.get(`dark ${width} ${height}`, () => ({
    mask: offscreen(width * grain + 1, height * grain + 1),
    name: "?",
  }));
  const { mask } = night;
  const lights = lightsOf(scene);
  const name = `${left} ${top} ${lights}`;
  if (night.name !== name) {
    night.name = name;
    mask.globalCompositeOperation = "source-over";
    // The other styles have black boards or black snakes, which a black night would run into.
    mask.fillStyle = theme.style === "smooth" ? "#06060c" : "#282836";
    mask.fillRect(0, 0, width * size, height * size);
    mask.globalCompositeOperation = "destination-out";
    const glow = mask.createRadialGradient(0, 0, CLEAR_PERCENT, 0, 0, 100);
    glow.addColorStop(0, "#000");
    glow.addColorStop(1, "#0000");
    mask.fillStyle = glow;
    for (const [x, y, radius] of lights) {
      figure(mask, (x - left) * grain, (y - top) * grain, radius * grain, 0, () => mask.fillRect(-100, -100, 200, 200));
    }
  }

  /** @param {CanvasRenderingContext2D} pen */
  const draw = (pen) => {
    pen.save();
    pen.globalAlpha = opacity;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(mask.canvas, 0, 0, width * grain, height * grain, left, top, width, height);
    pen.restore();
  };
  // These draw nothing, and only say where the dark has changed.
  const glows = lights.map(([x, y, radius]) => {
    return { key: `${x} ${y} ${radius}`, box: boxAround(x, y, radius + 1 / grain), isBlocky: true, draw() {} };
  });
  /** @param {import("../picture.js").Piece} piece */
  const isSeen = ({ box }) => opacity < 1 || glows.some((glow) => overlap(glow.box, box));
  const cover = { key: opacity, box: { left, top, right: left + width, bottom: top + height }, isBlocky: true, draw };
  return [...layers.map((pieces) => pieces.filter(isSeen)), [...glows, cover]];
}

/** @param {import("../painter.js").Scene} scene */
function lightsOf({ stage, frame, motion }) {
  const { rules } = stage;
  /** @type {Light[]} */
  const lights = [];
  const players = frame.snakes.filter(({ role, runs }) => role === "player" && runs.length > 0);
  const people = players.filter(({ isPerson }) => isPerson);
  const laps = rules.edges === "wrap" ? [-1, 0, 1] : [0];
  const progress = Math.ceil(motion.progress * MOVES_PER_STEP) / MOVES_PER_STEP;
  for (const snake of people.length > 0 ? people : players) {
    const { x, y } = motion.headOf(stage, snake, progress);
    const fedAt = motion.fedAt[frame.snakes.indexOf(snake) % rules.snakes] ?? 0;
    const radius = GLOW.least + GLOW.added * clamp(1 - (frame.steps + progress - 1 - fedAt) / GLOW.steps);
    for (const across of laps) {
      for (const down of laps) lights.push([x + across * rules.width, y + down * rules.height, radius]);
    }
  }
  const sinceGlimmer = (frame.steps - Math.max(0, ...motion.fedAt.flat())) % GLIMMER.everySteps;
  const radius = GLIMMER.radius * (1 - (sinceGlimmer / GLIMMER.steps) ** 3);
  for (const { cell, kind } of radius > 0 ? frame.things : []) {
    const { x, y } = centreOf(cell, rules);
    if (SPRITES[kind].isPrize) lights.push([x, y, radius]);
  }
  return lights;
}
