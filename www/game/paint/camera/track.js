// How the camera moves along one axis of the board. Measures are in cells.

import { clamp } from "../shapes.js";

/**
 * @typedef {object} Target
 * @property {number} place The head's.
 * @property {number} way -1, 0 or 1.
 * @property {number} stride See `Spot`.
 * @property {number} half From the middle of the view to its edge.
 */

/** The view covers about two thirds of the way to where it should be in this time. */
const FOLLOW_MS = 110;
/** The look ahead swings more slowly, so that a zigzag does not rock the view. */
const LEAD_MS = 420;
/** A second of a dash. */
const WANTED_AHEAD = 16;
const LEAST_LEAD = 1.5;
/** The rest are shares of half the view. */
const MOST_LEAD = 0.4;
/** After a warp the view cuts to where the head is this far out, and glides from there. */
const MOST_OFF_CENTRE = 0.7;
/** A wall comes this far into view, which keeps a head in a corner clear of the map and the buttons. */
const OVERRUN = 0.5;
/** A calm view shifts when this little of it is left ahead, or the head is this far out. */
const CALM = { leastAhead: 0.75, mostOffCentre: 0.6, lead: 0.45 };

/** What is left of a gap after that time. The last of it goes at once. @param {number} gap @param {number} ms @param {number} easeMs */
export const eased = (gap, ms, easeMs) => (Math.abs(gap) < 0.02 ? 0 : gap * Math.exp(-ms / easeMs));

export class Track {
  /** The middle of the view. Where edges wrap it is kept on the board. */
  centre;
  isMoving = false;
  /** @type {number | undefined} */
  #goal;
  #lead = 0;
  #side;
  #wraps;

  /** @param {number} side The board's. @param {boolean} wraps */
  constructor(side, wraps) {
    this.#side = side;
    this.#wraps = wraps;
    this.centre = side / 2;
  }

  /** @param {Target} target @param {number} ms Since the last move. */
  glide(target, ms) {
    const { way, stride, half } = target;
    // The view trails by about a step, which the stride makes up for.
    const wanted = way * (Math.max(LEAST_LEAD, Math.min(WANTED_AHEAD - half, half * MOST_LEAD)) + stride - 1);
    this.#lead = wanted + (this.#goal === undefined ? 0 : eased(this.#lead - wanted, ms, LEAD_MS));
    this.#move(target, this.#nearest(target.place) + this.#lead, ms);
    this.isMoving ||= this.#lead !== wanted;
  }

  /** Whether a calm view must move. @param {Target} target */
  needsShift({ place, way, half }) {
    if (this.#goal === undefined) return true;
    const offCentre = (this.#nearest(place) - this.#goal) / half;
    return 1 - offCentre * way < CALM.leastAhead || Math.abs(offCentre) > CALM.mostOffCentre;
  }

  /** @param {Target} target @param {number} ms @param {boolean} shifts Whether to take a new aim. */
  stayCalm(target, ms, shifts) {
    const aim = this.#nearest(target.place) + target.way * target.half * CALM.lead;
    this.#move(target, shifts ? aim : (this.#goal ?? aim), ms);
  }

  /** Where edges wrap, the copy of a place that is nearest to the view. @param {number} place */
  #nearest(place) {
    return this.#wraps ? place - this.#side * Math.round((place - this.centre) / this.#side) : place;
  }

  /** @param {Target} target @param {number} aim @param {number} ms */
  #move({ place, stride, half }, aim, ms) {
    const side = this.#side;
    const inset = half * (1 - OVERRUN);
    const fits = side + 1 <= 2 * half;
    const goal = this.#wraps ? aim : clamp(aim, fits ? side / 2 : inset, fits ? side / 2 : side - inset);
    let centre = goal + (this.#goal === undefined ? 0 : eased(this.centre - goal, ms, FOLLOW_MS));
    // All the ground that a journey passes must be painted, so a long one leaves out its beginning.
    const reach = stride ? half * MOST_OFF_CENTRE : 2 * half;
    const head = this.#nearest(place);
    if (this.#wraps || !fits) centre = clamp(centre, head - reach, head + reach);
    const lap = this.#wraps ? side * Math.floor(centre / side) : 0;
    this.isMoving = centre !== goal;
    this.centre = centre - lap;
    this.#goal = goal - lap;
  }
}
