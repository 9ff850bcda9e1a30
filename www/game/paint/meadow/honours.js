// What lies over a meadow's snakes: a hunter's horns, the crown, and the burst of a kill.

import { isMeadow } from "../../engine/state.js";
import { arcReach, boxAround } from "../boxes.js";
import { GOLD } from "../colours.js";
import { liveryOf } from "../seats.js";
import { INK } from "../serpent/face.js";
import { STAR } from "../serpent/impact.js";
import { angleOf, centreOf, clamp, disc, figure, fill, stroke, TURN } from "../shapes.js";

/**
 * @typedef {import("../painter.js").Scene} Scene
 * @typedef {import("../picture.js").Piece} Piece
 * @typedef {import("../../engine/state.js").Point} Point
 */

/** Strokes would cost more than the rest of the head, so the dark edge is a larger shape, which also has the brows. */
const HORNS = {
  edge: "M-6-44Q-28-98-100-90-56-64-48-20ZM-6 44Q-28 98-100 90-56 64-48 20ZM-30-44-16-54 18-4ZM-30 44-16 54 18 4Z",
  face: "M-15-45Q-32-86-78-85-50-66-43-31ZM-15 45Q-32 86-78 85-50 66-43 31Z",
};
const CROWN = "M-38 0-48-54-22-30 0-66 22-30 48-54 38 0Z";
const JEWEL = disc(0, -18, 9);
/** The crown falls onto a head over this many steps. */
const CROWNING_STEPS = 6;
/** How far a ring spreads, in cells. */
const REACH = { others: 2, own: 5 };

/** @type {import("../painter.js").Layer} */
export function honours(scene) {
  const { stage, frame, motion } = scene;
  if (!isMeadow(stage.rules)) return [];
  const pieces = motion.remains.flatMap((remains) => killOf(scene, remains));
  for (const [seat, snake] of frame.snakes.entries()) {
    if (snake.role === "ghost" || !snake.runs.length) continue;
    const head = motion.headOf(stage, snake);
    if (snake.character === "hunter") {
      pieces.push(horns(head, stage.style.glides ? motion.poseOf(seat).angle : angleOf(snake.heading)));
    }
    if (seat !== frame.crown?.seat) continue;
    const worn = frame.steps - frame.crown.since + motion.progress;
    const age = motion.isLively && frame.status === "running" ? clamp(worn / CROWNING_STEPS) : 1;
    if (age < 1) pieces.push(burst(head, GOLD, REACH.own, age));
    pieces.push(crown(head, (1 - age) ** 3));
  }
  return pieces;
}

/** @param {Point} head @param {number} angle @returns {Piece} */
function horns({ x, y }, angle) {
  /** @param {CanvasRenderingContext2D} pen */
  const draw = (pen) =>
    figure(pen, x, y, 1, angle, () => {
      fill(pen, INK, HORNS.edge);
      fill(pen, "#f03830", HORNS.face);
    });
  return { box: boxAround(x, y, 1.4), draw };
}

/** It stays upright, whichever way the head points. @param {Point} head @param {number} lift From 1 down to 0. @returns {Piece} */
function crown(head, lift) {
  const scale = 1.1 + 2 * lift;
  const y = head.y - 0.5 - 2 * lift;
  /** @param {CanvasRenderingContext2D} pen */
  const draw = (pen) =>
    figure(pen, head.x, y, scale, -0.15 - lift, () => {
      stroke(pen, INK, 12, CROWN);
      fill(pen, "#ffd030", CROWN);
      fill(pen, "#e02828", JEWEL);
    });
  return { box: boxAround(head.x, y, scale), draw };
}

/** @param {Scene} scene @param {Scene["motion"]["remains"][0]} remains @returns {Piece[]} */
function killOf({ stage, frame, motion }, { death: { snake, by, runs }, age }) {
  if (by === undefined || by === snake) return [];
  const place = centreOf(runs[0], stage.rules);
  const isOwnKill = frame.ownSeats?.includes(by);
  const scale = (isOwnKill ? 3.6 : 1.4) * (motion.isLively ? Math.sin(Math.sqrt(age) * Math.PI) : 0.5);
  /** @param {CanvasRenderingContext2D} pen */
  const draw = (pen) =>
    figure(pen, place.x, place.y, scale, 0, () => {
      fill(pen, GOLD, STAR);
      figure(pen, 0, 0, 55, 0, () => fill(pen, "#fff", STAR));
    });
  const star = { box: boxAround(place.x, place.y, scale / 2), draw };
  if (!motion.isLively) return [star];
  return [
    isOwnKill ? burst(place, GOLD, REACH.own, age) : burst(place, liveryOf(stage, snake).body, REACH.others, age),
    star,
  ];
}

/** A ring that spreads and thins. @param {Point} from @param {string} colour @param {number} reach @param {number} age @returns {Piece} */
function burst({ x, y }, colour, reach, age) {
  const radius = reach * (1 - (1 - age) ** 3);
  const width = (reach / 10) * (1 - age);
  return {
    box: boxAround(x, y, arcReach(radius + width)),
    draw(pen) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, TURN);
      pen.lineWidth = width;
      pen.strokeStyle = colour;
      pen.stroke();
    },
  };
}
