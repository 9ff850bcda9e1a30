// Gamepads to actions. One poll serves every listener, so a press that passes from a panel to the game is still one press.

import { attempt } from "../engine/errors.js";

/** @typedef {(action: import("./keys.js").KeyAction, pad: import("./pad-presses.js").Pad, isDown: () => boolean) => void} Listener */

/** Set by pad-support.js. @type {import("./pad-presses.js").PadPresses | undefined} */
let presses;
let askForSupport = () => {};
/** A browser shows a pad only once it is pressed, and that press must outlast the wait for support. @type {(Gamepad | null)[] | undefined} */
let firstReading;
/** @type {Set<Listener>} */
const listeners = new Set();
let frame = 0;

/** @param {NonNullable<typeof presses>} added */
export function addPadSupport(added) {
  presses = added;
  if (firstReading && listeners.size) wake();
}

/** @param {() => void} listener Called once, if a pad is seen before pad-support.js has been imported. */
export function onUnsupportedPad(listener) {
  askForSupport = listener;
}

/** Firefox goes on changing the object that it has given. @param {Gamepad} pad */
function copyOf({ id, index, mapping, axes = [], buttons = [] }) {
  const held = buttons.map((button) => ({ pressed: button?.pressed }));
  return /** @type {Gamepad} */ (/** @type {unknown} */ ({ id, index, mapping, axes: [...axes], buttons: held }));
}

function readPresses() {
  // The list may be missing, or blocked by a permissions policy.
  const slots = attempt(() => [...navigator.getGamepads()]) ?? [];
  const now = performance.now();
  if (presses) {
    const earlier = firstReading ? presses.read(firstReading, now) : [];
    firstReading = undefined;
    return [...earlier, ...presses.read(slots, now)];
  }
  if (!firstReading && slots.some(Boolean)) {
    firstReading = slots.map((pad) => pad && copyOf(pad));
    askForSupport();
  }
  return [];
}

function wake() {
  frame ||= requestAnimationFrame(poll);
}

function poll() {
  frame = 0;
  const pressed = readPresses();
  if (presses?.hasPads) wake();
  for (const listener of [...listeners]) {
    for (const { action, pad, isDown } of pressed) if (listeners.has(listener)) listener(action, pad, isDown);
  }
}

/**
 * Buttons send no events, so this polls on every frame, but only while a pad is connected.
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function listenToGamepads(signal, listener) {
  // A button that is already down belongs to whatever had the pad before.
  if (!listeners.size) readPresses();
  listeners.add(listener);
  if (presses?.hasPads) wake();
  addEventListener("gamepadconnected", () => wake(), { signal });
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (listeners.size) return;
    cancelAnimationFrame(frame);
    frame = 0;
  });
}
