// One press is one action. A press often changes what lies under it, and its echo must not act on that: neither the
// second half of a double tap or click, nor the repeats of a held key.

import { takesText } from "../play/presence.js";

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at In ms.
 * @property {boolean} isMouse
 * @property {unknown} hit What lay there, as `whatLiesAt` gives it.
 */

const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 30;
/** With these the browser itself presses a button or shuts a dialog, and does so again on every repeat. */
const PRESSING_KEYS = ["Enter", " ", "Escape"];

/** @type {WeakSet<Event>} */
const echoes = new WeakSet();

/** An echo's `pointerdown` still reaches its target, since a swipe may begin there. @param {Event} event */
export const isEcho = (event) => echoes.has(event);

/** @param {Document | ShadowRoot} root @param {number} x @param {number} y @returns {Element | null} */
function elementAt(root, x, y) {
  const element = root.elementFromPoint(x, y);
  const isUnopenedHost = element?.shadowRoot && element.shadowRoot !== root;
  return (isUnopenedHost && elementAt(/** @type {ShadowRoot} */ (element.shadowRoot), x, y)) || element;
}

/**
 * A control is known by its words, so it is the same when it is drawn again or its figure changes, and another when
 * Pause has become Resume. Anything else is known as itself.
 * @param {Document | ShadowRoot} root
 * @param {{ x: number, y: number }} point
 */
function whatLiesAt(root, { x, y }) {
  const element = elementAt(root, x, y);
  const control = element?.closest("button, label");
  return control ? (control.getAttribute("aria-label") ?? control.textContent)?.replace(/[\d.]/g, "") : element;
}

/** @param {Press} first @param {Press} second */
const areDouble = (first, second) =>
  second.at - first.at < DOUBLE_PRESS_MS && Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_PRESS_PX;

/**
 * Keeps echoes from everything in `area`. Quick presses on what has stayed in place all count.
 * @param {HTMLElement} area
 * @param {AbortSignal} [signal]
 */
export function guardPresses(area, signal) {
  // The first half may fall outside the area, as on a host's dialog that lies over the game.
  const root = /** @type {Document | ShadowRoot} */ (area.getRootNode());
  /** The last press that made a click. @type {Press | undefined} */
  let acted;
  /** The one that is under way. @type {Press | undefined} */
  let press;

  /** Asked again as a press ends, since a panel may have opened in the meantime. @param {Event} event */
  const isSecondHalf = (event) =>
    !!acted &&
    !!press &&
    areDouble(acted, press) &&
    event.composedPath().includes(area) &&
    whatLiesAt(root, acted) !== acted.hit;
  /** The system counts a mouse's clicks, but tells only after `pointerdown`. @param {MouseEvent} event */
  const isSecondClick = (event) => (!press?.isMouse || event.detail > 1) && isSecondHalf(event);
  /** @param {string} type @param {(event: any) => void} listener */
  const on = (type, listener) => root.addEventListener(type, listener, { signal, capture: true });

  on("pointerdown", (/** @type {PointerEvent} */ event) => {
    const point = { x: event.clientX, y: event.clientY };
    press = { ...point, at: event.timeStamp, isMouse: event.pointerType === "mouse", hit: whatLiesAt(root, point) };
    if (isSecondHalf(event)) echoes.add(event);
  });
  // It would move the focus, or a slider.
  on("mousedown", (event) => isSecondClick(event) && event.preventDefault());
  on("click", (/** @type {MouseEvent} */ event) => {
    // A click with no press behind it comes from a key, a script or a screen reader.
    if (!event.detail || !press) return;
    if (isSecondClick(event)) {
      event.stopPropagation();
      event.preventDefault();
      // A thumb that drums on is still not aiming at what has come to lie there.
      acted = { ...press, hit: acted?.hit };
    } else acted = press;
    press = undefined;
  });
  on("keydown", (/** @type {KeyboardEvent} */ event) => {
    acted = undefined;
    const path = event.composedPath();
    const isTyped = event.key !== "Escape" && takesText(path[0]);
    if (event.repeat && PRESSING_KEYS.includes(event.key) && !isTyped && path.includes(area)) event.preventDefault();
  });
}

/** For an area with no swipes, where an echo's `pointerdown` is of no use. @param {HTMLElement} area */
export function stopEchoes(area) {
  area.addEventListener("pointerdown", (event) => isEcho(event) && event.stopPropagation(), { capture: true });
}
