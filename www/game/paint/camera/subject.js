// Which snake the camera follows, and where that snake is.

import { centreOf, stepOf } from "../shapes.js";

/**
 * @typedef {import("../../engine/frame.js").Frame} Frame
 * @typedef {import("../../engine/state.js").Point} Point
 *
 * @typedef {Point & { way: Point, stride: number }} Spot `way` is one cell onward, and `stride` the cells that it moves in
 *   a step: none for the place where a snake will come back.
 */

/** How long the camera stays on a crash. */
const LINGER_MS = 900;
/** It leaves the crash sooner for a snake that is back in this many steps. */
const TRAVEL_STEPS = 5;
/** The crown may change heads on every step, so the camera stays with each for this long. */
const LEAST_STAY_MS = 4000;

export class Subject {
  seat = -1;
  /** It stays as it was while the snake is off the board. @type {Spot | undefined} */
  spot;
  isLingering = false;
  /** When the snake left the board. @type {number | undefined} */
  #lostAt;
  #chosenAt = -Infinity;

  /** @param {Frame} frame @param {import("../stage.js").Stage["rules"]} rules @param {import("../painter.js").Moment} moment */
  follow({ snakes, ownSeats: [own] = [], crown, status }, rules, { now, progress = 1, progressBehind = 1 }) {
    const isOnBoard = (seat = -1) => snakes[seat]?.runs.length > 0;
    this.#lostAt = isOnBoard(this.seat) || !this.spot ? undefined : (this.#lostAt ?? now);
    const stepsLeft = snakes[this.seat]?.returning?.stepsLeft ?? Infinity;
    this.isLingering = this.#lostAt !== undefined && now < this.#lostAt + LINGER_MS && stepsLeft > TRAVEL_STEPS;
    if (this.isLingering) return;

    const isOwnInPlay = own !== undefined && (isOnBoard(own) || rules.contest !== "duel");
    const wanted = isOwnInPlay ? own : [crown?.seat, this.seat, ...snakes.keys()].find(isOnBoard);
    const mayLeave = isOwnInPlay || !isOnBoard(this.seat) || now > this.#chosenAt + LEAST_STAY_MS;
    if (wanted !== undefined && wanted !== this.seat && mayLeave) {
      this.seat = wanted;
      this.#chosenAt = now;
    }

    const snake = snakes[this.seat];
    if (snake?.returning) {
      this.spot = { ...centreOf(snake.returning.cell, rules), way: stepOf(snake.returning.heading), stride: 0 };
    } else if (isOnBoard(this.seat)) {
      const { x, y } = centreOf(snake.runs[0], rules);
      const way = stepOf(snake.heading);
      const stride = snake.isDashing ? 2 : 1;
      const isSliding = snake.hasMoved && (status === "running" || status === "paused");
      const lag = isSliding ? stride * (1 - (snake.isBehind ? progressBehind : progress)) : 0;
      this.spot = { x: x - way.x * lag, y: y - way.y * lag, way, stride };
    }
  }
}
