// What each finger on the game turns out to be: a swipe, a tap, or a press of a steering button.

import { headingOf } from "../engine/state.js";
import { isEcho } from "./presses.js";

/**
 * @typedef {object} TouchListeners
 * @property {() => boolean} isMoving Whether the snake moves by the clock now.
 * @property {(by: "buttons" | "swipes") => void} [onTouchSteering]
 * @property {(person: number) => void} [takeBackTurns] Those that have not been played yet.
 *
 * @typedef {Pick<import("./keys.js").Receiver, "people" | "act"> & TouchListeners} TouchReceiver
 *
 * @typedef {object} Finger Or a mouse.
 * @property {number} person
 * @property {number} x Where it landed, or last turned the snake.
 * @property {number} y
 * @property {number} landedAt In ms.
 * @property {boolean} hasLandedInPlay
 * @property {Element} [target] What it would tap, if it were lifted now.
 * @property {boolean} mayGetNoClick Browsers make none of a tap while another finger is down, and Chromium none of one
 *   that follows a flick.
 * @property {boolean} [hasPressed] Whether its steering button has acted.
 * @property {number} [timer] Runs while it lies still on a steering button.
 * @property {string} [heading] Of its last swipe.
 */

const SWIPE_PX = 26;
/** A finger that has moved less than `STILL_PX` in this time is pressing, and not swiping. */
const STILL_MS = 150;
const STILL_PX = 8;
/** A finger that stays down for longer is resting. */
const TAP_MS = 500;
const STEERING_BUTTON = ".pad button";

/** Two people share an element that stands upright as bottom and top, and any other as left and right. @param {Element} element */
export const isUpright = (element) => element.clientHeight > element.clientWidth;

/** 0 for the left or the bottom half, where the first snake starts. @param {Element} element @param {PointerEvent} event */
function halfAt(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return Number(isUpright(element) ? clientY < top + height / 2 : clientX > left + width / 2);
}

/**
 * Every finger counts by itself. A swipe acts while the finger is still down and measures afresh from there, so one drag
 * can turn several times. A press on a canvas with no swipe is a "tap".
 * @param {HTMLElement} game
 * @param {AbortSignal} signal
 * @param {TouchReceiver} receiver
 * @param {HTMLElement} [surroundings] Hears the fingers that land in this and outside the game, in place of the game's own.
 */
export function listenToSwipes(game, signal, receiver, surroundings) {
  const fingers = new Fingers(game, receiver);
  const area = surroundings ?? game;
  /** @param {PointerEvent} event */
  const land = (event) => {
    // A mouse that slips on a button out there is still clicking it.
    const isForUs = !surroundings || (event.pointerType !== "mouse" && !event.composedPath().includes(game));
    if (isForUs) fingers.land(event);
  };
  area.addEventListener("pointerdown", land, { signal });
  area.addEventListener("pointermove", (event) => fingers.move(event), { signal });
  area.addEventListener("pointerup", (event) => fingers.lift(event), { signal });
  area.addEventListener("pointercancel", (event) => fingers.forget(event), { signal });
  area.addEventListener("touchend", (event) => fingers.endTouch(event), { signal });
}

class Fingers {
  /** By pointer id. @type {Map<number, Finger>} */
  #down = new Map();
  /** Whether the last turn came from a steering button. */
  #favoursButtons = false;
  /** Whether a finger has swiped since the last one landed. */
  #hasSwiped = false;
  /** Whether the touch that is ending has been given its click already. */
  #hasClicked = false;
  #game;
  #receiver;

  /** @param {HTMLElement} game @param {TouchReceiver} receiver */
  constructor(game, receiver) {
    this.#game = game;
    this.#receiver = receiver;
  }

  /** @param {PointerEvent} event */
  land(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    this.forget(event);
    // It is the only one down, so any other has been lifted out of our sight.
    if (event.isPrimary) this.#down.clear();
    if (event.button || target.closest("input, .dash")) return;

    const isMoving = this.#receiver.isMoving();
    /** @type {Finger} */
    const finger = {
      person: this.#receiver.people() > 1 ? halfAt(this.#game, event) : 0,
      x: event.clientX,
      y: event.clientY,
      landedAt: event.timeStamp,
      hasLandedInPlay: isMoving,
      mayGetNoClick: this.#hasSwiped && event.pointerType === "touch",
      target: isEcho(event) ? undefined : (target.closest("button") ?? target),
    };
    this.#down.set(event.pointerId, finger);
    this.#hasSwiped = false;
    if (!event.isPrimary) for (const one of this.#down.values()) one.mayGetNoClick = true;

    // Any finger on a steering button may be starting a swipe, but a player who uses them cannot wait to find out.
    if (!finger.target?.matches(STEERING_BUTTON)) return;
    if (this.#favoursButtons && isMoving) this.#pressSteeringButton(finger);
    else finger.timer = window.setTimeout(() => this.#pressSteeringButton(finger), STILL_MS);
  }

  /** @param {PointerEvent} event */
  move(event) {
    // A mouse released outside the game never reports it here.
    if (event.pointerType === "mouse" && !event.buttons) this.forget(event);
    const finger = this.#down.get(event.pointerId);
    if (!finger) return;
    const dx = event.clientX - finger.x;
    const dy = event.clientY - finger.y;
    const distance = Math.max(Math.abs(dx), Math.abs(dy));
    if (distance >= STILL_PX) clearTimeout(finger.timer);
    if (distance < SWIPE_PX) return;

    const { person, hasPressed, heading: before } = finger;
    const heading = headingOf(dx, dy);
    Object.assign(finger, { x: event.clientX, y: event.clientY, target: undefined, hasPressed: false, heading });
    if (heading === before) return;
    if (hasPressed) this.#receiver.takeBackTurns?.(person);
    this.#hasSwiped = true;
    this.#noteSteering("swipes");
    this.#act(heading, person);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.#down.get(event.pointerId);
    this.forget(event);
    this.#hasClicked = false;
    if (!finger?.target) return;
    const { target, person, mayGetNoClick, landedAt, hasLandedInPlay } = finger;
    if (target.matches(STEERING_BUTTON)) {
      this.#pressSteeringButton(finger);
      this.#noteSteering("buttons");
    } else if (target.localName === "canvas") {
      // A finger that has rested on the board since before a pause must not end it by being lifted.
      if (!hasLandedInPlay || this.#receiver.isMoving()) this.#act("tap", person);
    } else if (target.localName === "button" && mayGetNoClick && event.timeStamp - landedAt < TAP_MS) {
      this.#hasClicked = true;
      // With a count, as the browser's own has, so that its echo is known for one.
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, cancelable: true, detail: 1 }));
    }
  }

  /** Keeps the browser from adding a click to one that `lift` has made. @param {TouchEvent} event */
  endTouch(event) {
    if (this.#hasClicked && event.cancelable) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  forget({ pointerId }) {
    clearTimeout(this.#down.get(pointerId)?.timer);
    this.#down.delete(pointerId);
  }

  /** @param {Finger} finger */
  #pressSteeringButton(finger) {
    if (finger.hasPressed) return;
    finger.hasPressed = true;
    /** @type {HTMLElement} */ (finger.target).click();
  }

  /** @param {"buttons" | "swipes"} by */
  #noteSteering(by) {
    this.#favoursButtons = by === "buttons";
    this.#receiver.onTouchSteering?.(by);
  }

  /** @param {import("./keys.js").Action} action @param {number} person */
  #act(action, person) {
    this.#game.focus({ preventScroll: true });
    this.#receiver.act(action, person);
  }
}
