// The button that opened a panel, which has the focus again when the panel is dismissed.

import { game, hook } from "./site.js";

/** @type {Element | null | undefined} */
let opener;
let wasPointedAt = false;
/** @type {MouseEvent | undefined} */
let lastClick;
/** Whether the focus has come back to a button that the player has so far only pointed at. */
let isFocusIdle = false;

/** Tiles and the strip are drawn afresh as they change, so the button may have been replaced by its like. */
function findOpener() {
  if (!opener || opener.isConnected) return /** @type {HTMLElement | undefined} */ (opener);
  const { className, textContent } = opener;
  return [...(game.parentElement?.querySelectorAll("button") ?? [])].find((button) =>
    className ? button.className === className : button.textContent === textContent,
  );
}

/** Call as a panel is asked for, while none is open. */
export function noteOpener() {
  // Safari gives a clicked button no focus, so the click is asked first. It has a path only while it is being sent.
  const clicked = /** @type {Element | undefined} */ (lastClick?.composedPath()[0]);
  wasPointedAt = clicked ? !!lastClick?.detail : isFocusIdle;
  opener = (clicked ?? game.shadowRoot?.activeElement ?? document.activeElement)?.closest("button");
}

/** It leaves the focus where it is if the panel had no opener, or that is no longer shown. */
export function focusOpener() {
  findOpener()?.focus({ preventScroll: true, focusVisible: !wasPointedAt });
  isFocusIdle = wasPointedAt;
}

/** Somebody who clicked a tile and shut its panel means their next key for the game, unless it is Tab. @param {KeyboardEvent} event */
function passKeyToGame(event) {
  if (!isFocusIdle || event.repeat) return;
  isFocusIdle = false;
  const isForBrowser = ["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key);
  if (isForBrowser || !findOpener()?.matches(":focus")) return;
  event.stopPropagation();
  hook.canvas.focus({ preventScroll: true });
  if (!hook.canvas.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

export function watchOpeners() {
  /** @param {MouseEvent} event */
  const noteClick = (event) => {
    lastClick = event;
  };
  addEventListener("click", noteClick, { capture: true });
  addEventListener("keydown", passKeyToGame, { capture: true });
}
