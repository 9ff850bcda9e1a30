// Which boards need a camera, and how large it shows their cells. Measures are in CSS pixels.

import { isLarge } from "../stage.js";

/** @typedef {{ width: number, height: number }} Size */

const LEAST_CELL = 16;
/** A whole board is played with cells down to this size. */
const LEAST_WHOLE_CELL = 9;
/** In less room than this, a camera would show too little of the way ahead. */
const LEAST_ROOM = 240;
/** A short snake sees at least this many cells across the shorter side, and this many in all. */
const NEAREST = { across: 22, cells: 1100 };
/** The camera draws back by a notch at each of these lengths. Each notch has the ground painted anew, so they are few. */
const NOTCH_LENGTHS = [20, 45, 90];
const NOTCH = 1.07;

/** @param {Size} room @param {Size} board In cells. */
export function isTooSmallWhole(room, board) {
  const cell = Math.min(room.width / board.width, room.height / board.height);
  return isLarge(board) && cell < LEAST_WHOLE_CELL && Math.min(room.width, room.height) >= LEAST_ROOM;
}

/** @param {Size} room @param {number} length Of the snake that is followed. */
export function cellSize({ width, height }, length) {
  const nearest = Math.min(Math.min(width, height) / NEAREST.across, Math.sqrt((width * height) / NEAREST.cells));
  const notches = NOTCH_LENGTHS.filter((least) => length >= least).length;
  return Math.max(LEAST_CELL, nearest / NOTCH ** notches);
}
