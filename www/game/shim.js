// The heart of the browser side: keys to `set_direction`, time to the engine's clock, and frames of the game to a painter.

import { Game } from "./engine/game.js";
import { isMeadow, isOver, snapshot } from "./engine/state.js";
import { load } from "./engine/wasm.js";
import { Dash } from "./input/dash.js";
import { DEFAULT_KEYS, listenToKeys } from "./input/keys.js";
import { listenToSwipes } from "./input/swipe.js";
import "./paint/all.js";
import { Camera } from "./paint/camera/camera.js";
import { isTooSmallWhole } from "./paint/camera/scale.js";
import { caption } from "./paint/layers/caption.js";
import { drawMessage } from "./paint/message.js";
import { Painter } from "./paint/painter.js";
import { checkLooks } from "./paint/themes.js";
import { act } from "./play/actions.js";
import { LocalSource } from "./play/local-source.js";
import { Loop } from "./play/loop.js";
import { honourAutofocus, mindPresence } from "./play/presence.js";
import "./text/languages.js";
import { explain } from "./text/strings.js";
import { checkStrings, languageOf } from "./text/wording.js";

/**
 * @typedef {import("./input/keys.js").Action} Action
 * @typedef {import("./engine/wasm.js").UniverseOptions & OwnOptions} MountOptions
 *
 * @typedef {object} OwnOptions
 * @property {string} [theme]
 * @property {import("./paint/wardrobe/wardrobe.js").BoardName} [board]
 * @property {import("./paint/wardrobe/wardrobe.js").SkinName} [skin]
 * @property {import("./paint/wardrobe/wardrobe.js").FoodName} [food]
 * @property {import("./text/wording.js").Strings} [strings]
 *
 * @typedef {object} Mounted
 * @property {Promise<void>} ready Resolves once it can be played; rejects for a bad option or missing wasm.
 * @property {import("./engine/state.js").State} state
 * @property {() => void} stop Ends the game and gives the canvas back as it was.
 */

/**
 * Touches belong to the game until it is paused or over, and then to the page again.
 * @type {Partial<Record<import("./engine/state.js").StatusName, string>>}
 */
const TOUCH_ACTIONS = { ready: "pan-y", running: "none" };

/**
 * Puts a playable game on the host's own canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {MountOptions} [options] The options of `Universe`, and `theme`, `board`, `skin`, `food` and `strings`.
 *   `rival` plays any snake but the first, or in a meadow its own characters do.
 * @returns {Mounted}
 */
export function mount(canvas, { theme, board, skin, food, strings, ...options } = {}) {
  if (!canvas?.getContext) throw new TypeError("mount needs a <canvas> element");
  const life = new AbortController();
  const { signal } = life;
  const painter = new Painter(canvas, [caption]);
  let message = "";
  const camera = new Camera(canvas);
  const repaint = () => {
    const { rules } = loop;
    const room = { width: canvas.clientWidth, height: canvas.clientHeight };
    painter.camera = rules && (isMeadow(rules) || isTooSmallWhole(room, rules)) ? camera : undefined;
    if (message && !loop.source) drawMessage(canvas, message);
    else loop.redraw();
  };
  /** @param {unknown} error */
  const showError = (error) => {
    message = explain(error, painter.language);
    repaint();
  };
  const claimTouch = () => {
    canvas.style.touchAction = TOUCH_ACTIONS[loop.status] ?? "";
  };
  const loop = new Loop(painter, {
    happened(event) {
      claimTouch();
      if (event === "step") dash.endTaps();
      // The caption tells the result at once.
      if (event === "end") loop.resultWait.shorten();
    },
    crashed: showError,
  });
  const dash = new Dash(loop);
  const deal = () => {
    const game = Game.deal(options);
    for (let seat = 1; seat < game.rules.snakes; seat++) game.seatPilot(seat, game.rules.characters?.[seat] ?? "rival");
    loop.open(new LocalSource(game), "ready");
    canvas.style.background = painter.theme.background;
    repaint();
    claimTouch();
  };
  /** @param {Action} action */
  const onAction = (action) => {
    if (loop.resultWait.holdsBack(action)) return;
    if (loop.source) act(loop, action, deal);
    else if (action === "confirm") deal();
  };

  const style = canvas.style.cssText;
  const tabIndex = canvas.getAttribute("tabindex");
  canvas.setAttribute("tabindex", tabIndex ?? "0");
  painter.language = languageOf(canvas);
  honourAutofocus(canvas);
  // The caption says how to start, which depends on the focus.
  for (const type of ["focus", "blur"]) canvas.addEventListener(type, repaint, { signal });
  painter.watch(signal, repaint);

  const ready = load().then(() => {
    if (signal.aborted) return;
    painter.language = languageOf(canvas, checkStrings(strings));
    const looks = { theme, board, skin, food };
    checkLooks(looks);
    painter.setLook(looks);
    deal();
    const people = () => 1;
    dash.listen(canvas, signal, () => DEFAULT_KEYS);
    listenToKeys(canvas, signal, { keys: () => DEFAULT_KEYS, people, act: onAction });
    // With no button for playing again, a tap is one.
    listenToSwipes(canvas, signal, {
      people,
      isMoving: () => loop.isMoving,
      act: (action) => onAction(action === "tap" && isOver(loop.status) ? "confirm" : action),
    });
    mindPresence(canvas, loop, signal);
  });
  ready.catch((error) => {
    if (!signal.aborted) showError(error);
  });

  return {
    ready,
    get state() {
      return snapshot(loop.position, loop.status);
    },
    stop() {
      if (signal.aborted) return;
      life.abort();
      loop.close();
      canvas.style.cssText = style;
      if (tabIndex === null) canvas.removeAttribute("tabindex");
    },
  };
}
