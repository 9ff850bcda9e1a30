// Gamepads to actions. One poll serves every listener, so a press that passes from a panel to the game is still one press.

import { PadPresses } from "./pad-presses.js";

/** @typedef {(action: import("./keys.js").KeyAction, pad: import("./pad-presses.js").Pad) => void} Listener */

const presses = new PadPresses();
/** @type {Set<Listener>} */
const listeners = new Set();
let frame = 0;

function readPresses() {
  /** @type {(Gamepad | null)[]} */
  let slots = [];
  try {
    slots = [...navigator.getGamepads()];
  } catch {
    // Missing, or blocked by a permissions policy.
  }
  return presses.read(slots, performance.now());
}

function wake() {
  frame ||= requestAnimationFrame(poll);
}

function poll() {
  frame = 0;
  const pressed = readPresses();
  if (presses.hasPads) wake();
  for (const listener of [...listeners]) {
    for (const { action, pad } of pressed) if (listeners.has(listener)) listener(action, pad);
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
  if (presses.hasPads) wake();
  addEventListener("gamepadconnected", () => wake(), { signal });
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (listeners.size) return;
    cancelAnimationFrame(frame);
    frame = 0;
  });
}
