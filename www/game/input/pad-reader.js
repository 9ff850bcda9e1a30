// What one gamepad holds down, from its buttons and axes. A pad that the browser does not know has no standard layout,
// and shows what each of its axes is only by how that behaves.

import { headingOf } from "../engine/state.js";

/**
 * @typedef {import("./keys.js").KeyAction} KeyAction
 * @typedef {import("../engine/state.js").Heading} Heading
 *
 * @typedef {object} Axis What has been seen of one.
 * @property {boolean} [hasCentred] A trigger, a pedal or a throttle rests at one end instead.
 * @property {boolean} [isAnalogue] Whether it has been anywhere but at its middle and its ends.
 * @property {boolean} [isHat] A whole D-pad on one axis, which rests beyond 1.
 */

/** By their place in the standard layout, which most other pads follow this far. @type {Record<number, KeyAction>} */
const BUTTONS = { 0: "confirm", 1: "menu", 2: "restart", 3: "pilot", 4: "mute", 5: "fullscreen" };
/** @type {Record<number, KeyAction>} */
const SELECT_AND_START = { 8: "menu", 9: "pause" };
/** An Xbox pad as Linux gives it, where 9 is a click of the stick. @type {Record<number, KeyAction>} */
const XBOX_SELECT_AND_START = { 6: "menu", 7: "pause" };
/** @type {Record<number, KeyAction>} */
const D_PAD = { 12: "up", 13: "down", 14: "left", 15: "right" };
/** A hat's eight positions, evenly from -1 to 1. @type {Heading[][]} */
const HAT = [
  ["up"],
  ["up", "right"],
  ["right"],
  ["right", "down"],
  ["down"],
  ["down", "left"],
  ["left"],
  ["left", "up"],
];

/** A stick is pushed from this far out, and is let go only well inside that. */
const PUSHED = 0.55;
const LET_GO = 0.4;
/** A pushed stick keeps its way until another leads by this much, so a wobble on a diagonal is no turn. */
const LEAD = 0.2;
/** Pads report a switch's positions to within this. */
const EXACT = 0.01;

/** @param {number} value */
const isWhole = (value) => Math.abs(value - Math.round(value)) < EXACT;

/** @param {number} value */
function waysOfHat(value) {
  const position = ((value + 1) / 2) * (HAT.length - 1);
  return (isWhole(position) && HAT[Math.round(position)]) || [];
}

/** @param {number} x @param {number} y */
const waysOfSwitches = (x, y) =>
  [Math.round(x) && headingOf(x, 0), Math.round(y) && headingOf(0, y)].filter((way) => way !== 0);

export class PadReader {
  /** @type {Axis[]} */
  #axes = [];
  /** @type {Heading | undefined} */
  #stick;

  /** Call it for each new reading. @param {Gamepad} pad @returns {Set<KeyAction>} */
  read(pad) {
    const { buttons = [], axes = [] } = pad;
    const isStandard = pad.mapping === "standard";
    const ways = isStandard ? this.#waysOfStick(axes[0], axes[1]) : this.#waysOfUnknownAxes(axes);
    const hasDPadButtons = isStandard || (buttons.length >= 16 && !this.#axes.some(({ isHat }) => isHat));
    const isXbox = !isStandard && buttons.length === 11 && axes.length === 8;
    /** @type {Record<number, KeyAction>} */
    const layout = { ...BUTTONS, ...(isXbox ? XBOX_SELECT_AND_START : SELECT_AND_START), ...(hasDPadButtons && D_PAD) };
    return new Set([...buttons.flatMap((button, place) => (button?.pressed && layout[place]) || []), ...ways]);
  }

  /** @param {readonly number[]} values @returns {Heading[]} */
  #waysOfUnknownAxes(values) {
    for (const [place, value] of values.entries()) {
      this.#axes[place] ??= {};
      const axis = this.#axes[place];
      axis.hasCentred ||= Math.abs(value) < LET_GO;
      axis.isAnalogue ||= !isWhole(value);
      axis.isHat ||= value > 1 + EXACT;
    }
    /** @param {number} first */
    const pairFrom = (first) =>
      [first, first + 1].map((place) =>
        this.#axes[place]?.hasCentred && !this.#axes[place].isHat ? values[place] : 0,
      );
    /** @param {number} first */
    const areSwitches = (first) => this.#axes.slice(first, first + 2).every(({ isAnalogue }) => !isAnalogue);

    const ways = values.flatMap((value, place) => (this.#axes[place].isHat ? waysOfHat(value) : []));
    // A pad with no stick has its D-pad in that place.
    const [x, y] = pairFrom(0);
    ways.push(...(areSwitches(0) ? waysOfSwitches(x, y) : this.#waysOfStick(x, y)));
    // Linux lists a D-pad as the last two axes. Where those are triggers, they pass through the values between.
    const last = values.length - 2;
    const [lastX, lastY] = pairFrom(last);
    if (last >= 4 && areSwitches(last)) ways.push(...waysOfSwitches(lastX, lastY));
    return ways;
  }

  /** @returns {Heading[]} */
  #waysOfStick(x = 0, y = 0) {
    const furthest = Math.max(Math.abs(x), Math.abs(y));
    const along = this.#stick ? { up: -y, right: x, down: y, left: -x }[this.#stick] : 0;
    const keepsItsWay = along >= LET_GO && (along + LEAD >= furthest || furthest < PUSHED);
    if (!keepsItsWay) this.#stick = furthest >= PUSHED ? headingOf(x, y) : undefined;
    return this.#stick ? [this.#stick] : [];
  }
}
