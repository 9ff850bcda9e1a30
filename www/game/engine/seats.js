// A game's seats, and what happened on its last step, as plain data.

import { engine, inner } from "./wasm.js";

/**
 * @typedef {import("./wasm.js").Universe} Universe
 * @typedef {ReturnType<typeof seatOf>} Seat
 *
 * @typedef {object} StepEvent
 * @property {number} kind An `EventKind`.
 * @property {number} cell
 * @property {number} seat
 * @property {number} other The `Cell` of its thing. For a death, the seat that the snake died on, or else its own.
 */

/** How the engine writes a number that is missing. */
const NONE = 2 ** 32 - 1;
/** The runs follow this many other numbers. */
const FIELDS = 12;

/** @type {WeakMap<Universe, number[]>} */
const seatNumbers = new WeakMap();

/** 0, 1, 2 and so on, for as many snakes as the game has. @param {Universe} universe */
export function seatsIn(universe) {
  const seats = seatNumbers.get(universe) ?? [...universe.players().keys()];
  seatNumbers.set(universe, seats);
  return seats;
}

/** @param {Universe} universe @param {number} seat */
export function seatOf(universe, seat) {
  const numbers = inner.seat_of(universe, seat);
  const [status, score, length, heading, dye, wins, isPerson, isBot, isOnBoard, cell, wayBack, stepsLeft] = numbers;
  // Each run has two ends, and each but the last has a join.
  const joinsAt = FIELDS + (2 * (numbers.length - FIELDS + 1)) / 3;
  return {
    isDead: status === engine.Status.Dead,
    hasWon: status === engine.Status.Won,
    score,
    length,
    heading,
    dye: dye === NONE ? undefined : dye,
    /** The rounds of its match that it has won. */
    wins,
    isPerson: !!isPerson,
    isBot: !!isBot,
    isOnBoard: !!isOnBoard,
    /** Where an arena's snake is about to come back. */
    returning: cell === NONE ? undefined : { cell, heading: wayBack, stepsLeft },
    /** Of the snake as it last lay. */
    runs: numbers.subarray(FIELDS, joinsAt),
    /** How the head came to each run from the one behind: its `Direction`, plus 4 across an edge or 8 by a jump. */
    joins: numbers.subarray(joinsAt),
  };
}

/** @param {Universe} universe */
export const seatsOf = (universe) => seatsIn(universe).map((seat) => seatOf(universe, seat));

/** @param {Universe} universe @returns {StepEvent[]} */
export function eventsOf(universe) {
  const numbers = inner.events_of(universe);
  const events = [];
  for (let at = 0; at < numbers.length; at += 4) {
    events.push({ kind: numbers[at], cell: numbers[at + 1], seat: numbers[at + 2], other: numbers[at + 3] });
  }
  return events;
}

/** @param {StepEvent} event */
export const isDeath = ({ kind }) => kind === inner.EventKind.Died || kind === inner.EventKind.LostMeeting;

/** Every cell of some runs, head first. @param {Uint32Array} runs @param {number} columns */
export function cellsAlong(runs, columns) {
  /** @type {number[]} */
  const cells = [];
  for (let at = 0; at < runs.length; at += 2) {
    const span = runs[at + 1] - runs[at];
    const stride = Math.sign(span) * (Math.abs(span) < columns ? 1 : columns);
    if (cells.at(-1) !== runs[at]) cells.push(runs[at]);
    for (let cell = runs[at]; cell !== runs[at + 1]; cell += stride) cells.push(cell + stride);
  }
  return cells;
}
