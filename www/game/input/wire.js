// Every way of giving the element a command.

import { listenToGamepads } from "./gamepad.js";
import { learnKey } from "./key-labels.js";
import { listenToKeys } from "./keys.js";
import { guardPresses } from "./presses.js";
import { listenToSwipes } from "./swipe.js";

/**
 * @typedef {object} PadListeners
 * @property {import("./pad-seats.js").PadSeats} pads
 * @property {() => void} onPadSeats
 * @property {(pad: unknown, hold: import("./dash.js").Hold) => unknown} dashes Answers whether it has taken the press.
 * @property {() => void} onPadLost One that somebody plays with has been unplugged.
 *
 * @typedef {import("./keys.js").Receiver & import("./swipe.js").TouchReceiver & PadListeners} Receiver
 */

/**
 * Keys and gamepads, which both belong to whatever has focus.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {Receiver} receiver
 */
export function listenWhileFocused(element, signal, receiver) {
  const { people, act, pads, onPadSeats } = receiver;
  element.addEventListener("keydown", learnKey, { signal });
  listenToKeys(element, signal, receiver);
  for (const type of ["keydown", "pointerdown"])
    element.addEventListener(type, () => pads.noteOtherDevice(), { signal });

  /** @type {import("./gamepad.js").Listener} */
  const onPad = (action, pad, isDown) => {
    const { person, hasJoined } = pads.hear(action, pad, people());
    if (hasJoined) onPadSeats();
    if (person === undefined || (action === "confirm" && receiver.dashes(pad, { person, isDown }))) return;
    act(action, person);
  };

  /** @type {AbortController | undefined} */
  let focus;
  /** @param {Event} event */
  const followFocus = ({ type }) => {
    focus?.abort();
    focus = new AbortController();
    if (type === "focusin") listenToGamepads(focus.signal, onPad);
  };
  for (const type of ["focusin", "focusout"]) element.addEventListener(type, followFocus, { signal });
  signal.addEventListener("abort", followFocus);
}

/** @param {HTMLElement} host @param {AbortSignal} signal @param {Receiver} receiver */
export function wireInput(host, signal, receiver) {
  listenWhileFocused(host, signal, receiver);
  listenToSwipes(host, signal, receiver);
  /** @param {GamepadEvent} event */
  const onUnplugged = ({ gamepad }) => {
    if (receiver.pads.unplug(gamepad?.index, receiver.people())) receiver.onPadLost();
    receiver.onPadSeats();
  };
  addEventListener("gamepaddisconnected", onUnplugged, { signal });
  guardPresses(host, signal);
}
