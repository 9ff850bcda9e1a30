// Working a panel with a gamepad or the arrow keys. The focus goes to whatever lies that way on the screen.

import { isSideways, nearest } from "../../../game/site-api-later.js";
import { ARROWS } from "./arrows.js";

/** @typedef {import("./arrows.js").Way} Way */

/** Of the panel's height. */
const SCROLL_SHARE = 0.4;

/** The controls in order. A stepper's number is left to Tab, since its own buttons change it. @param {Element} scope */
export function controlsIn(scope) {
  const all = scope.querySelectorAll(
    ':is(button, input, textarea):enabled:not([type="number"]), a[href], [tabindex="0"]',
  );
  return /** @type {HTMLElement[]} */ ([...all]).filter((control) => control.getClientRects().length > 0);
}

/** @param {Element} body @param {Way} way @returns {boolean} Whether there was more to see. */
function scroll(body, way) {
  const before = body.scrollTop;
  body.scrollTop += (way === "down" ? 1 : -1) * SCROLL_SHARE * body.clientHeight;
  return body.scrollTop !== before;
}

/** @param {Element} scope @param {Way} way */
function moveFocus(scope, way) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const all = controlsIn(scope);
  if (!scope.contains(focused)) return all[0]?.focus({ focusVisible: true });
  // What is scrolled out of the body lies behind the head and the foot, and comes before them.
  const body = focused.closest(".body");
  let next = nearest(focused, controlsIn(focused.closest(".head, .body, .foot") ?? scope), way);
  if (isSideways(way)) next ??= all[all.indexOf(focused) + (way === "right" ? 1 : -1)];
  else if (!next && body && scroll(body, way)) return;
  const outside = all.filter((control) => !body?.contains(control));
  // The focus may have been scrolled out of sight, so the way out of the body is judged from the body.
  if (!next && !isSideways(way)) next = body ? leave(body, outside, way) : nearest(focused, all, way);
  next?.focus({ focusVisible: true, preventScroll: true });
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The head's first button, or the foot's last, which is its main one. @param {Element} body @param {HTMLElement[]} outside @param {Way} way */
function leave(body, outside, way) {
  const beyond = outside.filter((control) => nearest(body, [control], way));
  return beyond.at(way === "down" ? -1 : 0);
}

/** @param {Element} scope @param {import("../../../game/site-api.js").KeyAction} action A gamepad's. */
export function navigate(scope, action) {
  const way = Object.values(ARROWS).find((way) => way === action);
  if (way) moveFocus(scope, way);
  else if (action === "confirm") /** @type {HTMLElement} */ (document.activeElement).click();
}

/** The arrows only move, also among radios: a choice may start a new game, so it waits for Space or Enter. @param {Element} scope @param {KeyboardEvent} event */
export function navigateByKey(scope, event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Enter" && target.matches('[type="radio"], [type="checkbox"]')) return target.click();
  const way = ARROWS[event.key];
  if (!way || target.matches('textarea, [type="number"]')) return;
  if (isSideways(way) && target.matches('[type="text"], [type="range"]')) return;
  event.preventDefault();
  moveFocus(scope, way);
}
