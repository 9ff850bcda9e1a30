// The heart of the browser side: keys to `set_direction`, frames to the engine's clock, cells to a painter.

import { oneOf } from "./errors.js";
import { DEFAULT_KEYS, listenToKeys } from "./input/keys.js";
import { listenToSwipes } from "./input/swipe.js";
import { Loop } from "./loop.js";
import { drawCaption, drawMessage } from "./paint/caption.js";
import { Painter } from "./paint/painter.js";
import { THEME_NAMES } from "./paint/themes.js";
import { watchPresence } from "./presence.js";
import { HEADINGS, isHeading, isOver, snapshot } from "./state.js";
import { explain, languageOf } from "./strings.js";
import { engine, load } from "./wasm.js";

/**
 * @typedef {import("./input/keys.js").Action} Action
 * @typedef {import("./wasm.js").UniverseOptions & { theme?: string }} MountOptions
 * @typedef {object} Mounted
 * @property {Promise<void>} ready Resolves once it can be played; rejects for a bad option or missing wasm.
 * @property {import("./state.js").State} state
 * @property {() => void} stop Ends the game and gives the canvas back as it was.
 */

/**
 * What a key, a swipe or a button does. `<snake-game>` and `mount` both come through here.
 * @param {Loop} loop
 * @param {Action} action
 * @param {() => void} deal Deals a new game.
 * @returns {boolean} For a direction, whether the turn was taken.
 */
export function act(loop, action, deal) {
  const { status, universe } = loop;
  if (isHeading(action)) {
    if (!universe || !loop.hearsTurns) return false;
    const isTaken = universe.set_direction(HEADINGS.indexOf(action));
    // Going straight on is no turn, but it is a step.
    if (loop.stepwise && !isTaken && HEADINGS[universe.heading()] !== action) return false;
    if (status === "ready") loop.start();
    else if (loop.stepwise) loop.step();
    loop.resume();
    return isTaken;
  }
  if (action === "restart" || (action === "confirm" && isOver(status))) {
    if (status === "paused" || isOver(status)) deal();
  } else if (action === "confirm" || action === "pause") {
    if (status === "running") loop.pause();
    else if (status === "paused") loop.resume();
    else if (action === "confirm") loop.start();
  } else if (action === "menu") loop.pause();
  else if (action === "tap" || (action === "start" && loop.isUnplayed)) {
    loop.start();
    loop.resume();
  }
  return false;
}

/**
 * Pauses a person's game when they are taken away from it, and rests any other game while it is unseen.
 * @param {HTMLElement} element
 * @param {Loop} loop
 * @param {AbortSignal} signal
 * @param {() => void} [onLeft] May give a person's game to a pilot instead.
 */
export function mindPresence(element, loop, signal, onLeft) {
  const distracted = () => {
    if (!loop.automatic) onLeft?.();
    if (!loop.automatic) loop.pause();
  };
  watchPresence(element, signal, distracted, (isSeen) => loop.setSeen(isSeen));
}

/**
 * Puts a playable game on the host's own canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {MountOptions} [options] The options of `Universe`, and a `theme`.
 * @returns {Mounted}
 */
export function mount(canvas, { theme, ...options } = {}) {
  if (!canvas?.getContext) throw new TypeError("mount needs a <canvas> element");
  const life = new AbortController();
  const { signal } = life;
  const painter = new Painter(canvas);
  let message = "";
  const repaint = () => (loop.universe || !message ? loop.redraw() : drawMessage(canvas, message));
  /** @param {unknown} error */
  const showError = (error) => {
    message = explain(error, languageOf(canvas));
    repaint();
  };
  // Touches belong to the game until it is paused or over, and then to the page again.
  const claimTouch = () => {
    canvas.style.touchAction = loop.status === "running" ? "none" : loop.status === "ready" ? "pan-y" : "";
  };
  const loop = new Loop(painter, (happening, error) => (happening === "crash" ? showError(error) : claimTouch()));
  const deal = () => {
    loop.adopt(new engine.Universe(options), "ready");
    canvas.style.background = painter.theme.background;
    claimTouch();
  };
  /** @param {Action} action */
  const onAction = (action) => (loop.universe ? act(loop, action, deal) : action === "confirm" && deal());

  const [style, tabIndex] = [canvas.style.cssText, canvas.getAttribute("tabindex")];
  canvas.setAttribute("tabindex", tabIndex ?? "0");
  painter.language = languageOf(canvas);
  painter.foreground = drawCaption;
  painter.watch(signal, repaint);

  const ready = load().then(() => {
    if (signal.aborted) return;
    painter.setLook(theme === undefined ? undefined : oneOf("theme", theme, THEME_NAMES));
    deal();
    listenToKeys(canvas, signal, () => DEFAULT_KEYS, onAction);
    // With no button for playing again, a tap is one.
    listenToSwipes(canvas, signal, (action) => onAction(action === "tap" && isOver(loop.status) ? "confirm" : action));
    mindPresence(canvas, loop, signal);
  });
  ready.catch((error) => signal.aborted || showError(error));

  return {
    ready,
    get state() {
      return snapshot(loop.universe, loop.status);
    },
    stop() {
      if (signal.aborted) return;
      life.abort();
      loop.clear();
      canvas.style.cssText = style;
      if (tabIndex === null) canvas.removeAttribute("tabindex");
    },
  };
}
