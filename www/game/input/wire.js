// Every way of giving the element a command.

import { listenToGamepads } from "./gamepad.js";
import { listenToKeys } from "./keys.js";
import { listenToSwipes } from "./swipe.js";

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {() => import("./keys.js").KeyMap} keys
 * @param {(action: import("./keys.js").Action) => void} onAction
 */
export function wireInput(host, signal, keys, onAction) {
  listenToKeys(host, signal, keys, onAction);
  listenToSwipes(host, signal, onAction);

  // Like the keyboard, a gamepad belongs to whatever has focus.
  /** @type {AbortController | undefined} */
  let focus;
  /** @param {Event} event */
  const followFocus = ({ type }) => {
    focus?.abort();
    focus = new AbortController();
    if (type === "focusin") listenToGamepads(focus.signal, onAction);
  };
  for (const type of ["focusin", "focusout"]) host.addEventListener(type, followFocus, { signal });
  signal.addEventListener("abort", followFocus);
}
