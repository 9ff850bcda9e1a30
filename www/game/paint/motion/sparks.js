// Crumbs and confetti. Each is a function of time alone, so the frame rate cannot change them.

import { GOLD } from "../colours.js";
import { TURN } from "../shapes.js";

/**
 * @typedef {import("../../engine/state.js").Point} Point
 * @typedef {{ count: number, reach: number, lifeMs: number }} Burst How many sparks, and how many cells they fly.
 * @typedef {{ from: Point, dx: number, dy: number, colour: string, bornAt: number, lifeMs: number }} Flight
 * @typedef {{ x: number, y: number, radius: number, angle: number, colour: string }} Spark
 */

const CRUMBS = { count: 8, reach: 1.4, lifeMs: 380 };
const DUST = { count: 3, reach: 0.9, lifeMs: 500 };
const EMBERS = { count: 20, reach: 2.6, lifeMs: 520 };
/** Where confetti bursts, one place after another, as shares of the board. */
const CONFETTI_PLACES = [
  { x: 0.5, y: 0.5 },
  { x: 0.25, y: 0.325 },
  { x: 0.75, y: 0.325 },
  { x: 0.3, y: 0.7 },
  { x: 0.7, y: 0.7 },
];
const CONFETTI_GAP_MS = 150;

export class Sparks {
  /** Those that are in the air, as of the last `advance`. @type {Spark[]} */
  flying = [];
  /** @type {Flight[]} */
  #flights = [];

  get isEmpty() {
    return this.#flights.length === 0;
  }

  /** @param {Point} from @param {string} colour @param {number} now */
  dropCrumbs(from, colour, now) {
    this.#burst(from, [colour], CRUMBS, now);
  }

  /**
   * Marks a stone that rises, or a thing that goes uneaten.
   * @param {string} kind
   * @param {Point} from
   * @param {import("../themes.js").Theme} theme
   * @param {number} now
   */
  mark(kind, from, { stone, food }, now) {
    if (kind === "mine") this.#burst(from, [GOLD, food, stone], EMBERS, now);
    if (kind === "chest" || kind === "mark") this.dropCrumbs(from, GOLD, now);
    if (kind === "stone" || kind === "statue") this.#burst(from, [stone], DUST, now);
  }

  /** @param {import("../stage.js").Stage} stage @param {number} now */
  throwConfetti({ view: { left, top, right, bottom }, style, theme }, now) {
    const [width, height] = [right - left, bottom - top];
    const burst = { count: 30, reach: Math.max(width, height) / 2.8, lifeMs: 1100 };
    for (const [turn, { x, y }] of CONFETTI_PLACES.entries()) {
      this.#burst(
        { x: left + x * width, y: top + y * height },
        style.confetti(theme),
        burst,
        now + turn * CONFETTI_GAP_MS,
      );
    }
  }

  /** @param {number} now */
  advance(now) {
    if (this.isEmpty) return;
    this.#flights = this.#flights.filter(({ bornAt, lifeMs }) => now < bornAt + lifeMs);
    this.flying = this.#flights.filter(({ bornAt }) => now >= bornAt).map((flight) => sparkAt(flight, now));
  }

  /** @param {Point} from @param {string[]} colours @param {Burst} burst @param {number} bornAt */
  #burst(from, colours, { count, reach, lifeMs }, bornAt) {
    for (let spark = 0; spark < count; spark++) {
      const angle = ((spark + Math.random()) / count) * TURN;
      const distance = reach * (0.45 + 0.55 * Math.random());
      const dx = Math.cos(angle) * distance;
      const dy = Math.sin(angle) * distance;
      this.#flights.push({ from, dx, dy, colour: colours[spark % colours.length], bornAt, lifeMs });
    }
  }
}

/** A spark slows down, falls, spins and shrinks. @param {Flight} flight @param {number} now @returns {Spark} */
function sparkAt({ from, dx, dy, colour, bornAt, lifeMs }, now) {
  const age = (now - bornAt) / lifeMs;
  const distance = Math.hypot(dx, dy);
  const flown = 1 - 0.6 * (1 - age) ** 3;
  const fallen = distance * 0.4 * age ** 2;
  return {
    x: from.x + dx * flown,
    y: from.y + dy * flown + fallen,
    radius: (0.1 + distance * 0.025) * (1 - age ** 3),
    angle: dx * 9 + age * 7,
    colour,
  };
}
