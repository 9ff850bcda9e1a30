// Which of several people each gamepad belongs to.

import { isHeading } from "../engine/state.js";
import { SHARED_KEYS } from "./keys.js";

/**
 * @typedef {import("./pad-presses.js").Pad} Pad
 * @typedef {{ pad: Pad, isAway: boolean }} Seat
 */

/** @param {Seat | undefined} seat @param {number} index A pad's, in the browser's list. */
const holds = (seat, index) => seat?.pad.index === index && !seat.isAway;

export class PadSeats {
  /** Each person's pad. One that was unplugged keeps its seat, to come back to. @type {(Seat | undefined)[]} */
  #seats = [];
  /** The one that a person who plays alone has used last, unless they have since used something else. @type {Pad | undefined} */
  #lonePad;

  /** @param {number} person */
  hasPad(person) {
    return this.#seats[person]?.isAway === false;
  }

  /** Call for a key or a touch. */
  noteOtherDevice() {
    this.#lonePad = undefined;
  }

  /** @param {number} index In the browser's list. @param {number} people @returns {boolean} Whether somebody plays with it. */
  unplug(index, people) {
    const person = this.#seats.findIndex((seat) => holds(seat, index));
    const seat = this.#seats[person];
    if (seat) seat.isAway = true;
    return people < 2 ? this.#lonePad?.index === index : !!seat && person < people;
  }

  /**
   * A pad's first press takes a seat, and if it is no direction does nothing else.
   * @param {import("./keys.js").KeyAction} action
   * @param {Pad} pad
   * @param {number} people
   * @returns {{ person?: number, hasJoined?: boolean }} Without a person, the press is not to be acted on.
   */
  hear(action, pad, people) {
    this.#lonePad = pad;
    if (people < 2) return { person: 0 };
    const seated = this.#seats.slice(0, people).findIndex((seat) => holds(seat, pad.index));
    if (seated >= 0) return { person: seated };
    const person = this.#seatFor(pad, people);
    if (person === undefined) return { person: isHeading(action) ? undefined : 0 };
    this.#seats = this.#seats.map((seat) => (holds(seat, pad.index) ? undefined : seat));
    this.#seats[person] = { pad, isAway: false };
    return { person: isHeading(action) ? person : undefined, hasJoined: true };
  }

  /**
   * Its own, though it may come back at another place in the browser's list, and pads of one make share a name. For a new
   * pad, people with no keys come first, and seats that are kept for other pads last.
   * @param {Pad} pad
   * @param {number} people
   */
  #seatFor({ id, index }, people) {
    const free = [...Array(people).keys()].filter((person) => !this.hasPad(person));
    const own = free.filter((person) => this.#seats[person] && this.#seats[person].pad.id === id);
    const unused = free.filter((person) => !this.#seats[person]);
    return [
      ...own.filter((person) => this.#seats[person]?.pad.index === index),
      ...own,
      ...unused.filter((person) => person >= SHARED_KEYS.length),
      ...unused,
      ...free,
    ].at(0);
  }
}
