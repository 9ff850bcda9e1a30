// Turns frames of a game into pixels. Each layer says which pieces a scene has, and the picture draws what changed.

import { hasLayersFor, isPlain, stackOf } from "./layers/stack.js";
import { Memo } from "./memo.js";
import { Motion } from "./motion/motion.js";
import { Picture } from "./picture.js";
import { makeStage } from "./stage.js";
import { keepSharp, penOf, windowOf } from "./surface.js";
import { hasLooks, resolveTheme } from "./themes.js";

/**
 * @typedef {import("../engine/frame.js").Frame} Frame
 * @typedef {import("../engine/wasm.js").RulesInfo} RulesInfo
 *
 * @typedef {object} Moment When a frame is shown.
 * @property {number} now In ms.
 * @property {number | undefined} progress How near the coming step is, from 0 to 1; undefined where keys make steps.
 * @property {number} [progressBehind] The same for the snakes that are behind.
 *
 * @typedef {object} Scene All that a layer draws from.
 * @property {import("./stage.js").Stage} stage
 * @property {Frame} frame
 * @property {boolean} isPlain See layers/stack.js.
 * @property {Motion} motion
 * @property {Memo} memo For work that lasts as long as the frame does.
 * @property {import("../text/strings.js").Language} language
 * @property {HTMLCanvasElement} canvas
 * @property {HTMLImageElement} [foodImage]
 *
 * @typedef {(scene: Scene) => import("./picture.js").Piece[]} Layer
 */

const DARK = "(prefers-color-scheme: dark)";
export const CALM = "(prefers-reduced-motion: reduce)";

/** @type {Pick<typeof import("./quarter-turn.js"), "turnFrame" | "turnRules">} */
let quarterTurn;

/** Only our own site turns a board, so the element is shipped without the means. @param {typeof quarterTurn} means */
export function addQuarterTurn(means) {
  quarterTurn = means;
}

export class Painter {
  /** @type {import("../text/strings.js").Language} */
  language = "en";
  /** Called for each frame that is drawn without some of its art, because `all.js` has not been imported. */
  onMissingArt = () => {};

  /** Gives the seats looks of their own. @type {((theme: import("./themes.js").Theme) => import("./themes.js").Theme["skins"]) | undefined} */
  dressSeats;

  #canvas;
  #pen;
  #dark;
  /** Kept, because asking a media query brings the page's styles up to date, which is too dear for every frame. */
  #isCalm;
  /** @type {HTMLImageElement | undefined} */
  #foodImage;
  /** @type {import("./themes.js").Looks} */
  #looks = {};
  #colours = {};
  /** @type {RulesInfo | undefined} */
  #rules;
  /**
   * Made again after a change of size, theme or rules.
   * @type {{ stage: Scene["stage"], picture: Pick<Picture, "show"> } | undefined}
   */
  #setting;
  /** @type {import("./camera/camera.js").Camera | undefined} */
  #camera;
  #isTurned = false;
  /** The last frame that was given, and the same turned. @type {{ given: Frame, turned: Frame } | undefined} */
  #lastTurned;
  #motion = new Motion();
  /** The last one that was drawn. @type {Scene | undefined} */
  #scene;

  /** @param {HTMLCanvasElement} canvas @param {Layer[]} [topLayers] Drawn over everything else. */
  constructor(canvas, topLayers = []) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    this.topLayers = topLayers;
    this.#dark = this.window.matchMedia(DARK);
    this.#isCalm = this.window.matchMedia(CALM).matches;
  }

  /** The window that the canvas is in now. */
  get window() {
    return windowOf(this.#canvas);
  }

  get theme() {
    const style = this.window.getComputedStyle(this.#canvas);
    const theme = { ...resolveTheme(this.#gamesLooks, this.#dark.matches, style), ...this.#colours };
    return this.dressSeats ? { ...theme, skins: this.dressSeats(theme) } : theme;
  }

  get #gamesLooks() {
    return { ...this.#looks, theme: this.#looks.theme ?? this.#rules?.theme };
  }

  /**
   * Follows the canvas's size and its window's settings. Call it again when the canvas moves to another window.
   * @param {AbortSignal} signal
   * @param {() => void} repaint Called when the size or the colour scheme changes.
   */
  watch(signal, repaint) {
    const refresh = () => {
      this.#setting = undefined;
      repaint();
    };
    this.#setting = undefined;
    this.#dark = this.window.matchMedia(DARK);
    const calm = this.window.matchMedia(CALM);
    const noteCalm = () => {
      this.#isCalm = calm.matches;
    };
    noteCalm();
    calm.addEventListener("change", noteCalm, { signal });
    keepSharp(this.#canvas, signal, refresh);
    this.#dark.addEventListener("change", refresh, { signal });
    this.#canvas.addEventListener("contextrestored", refresh, { signal });
  }

  /**
   * @param {import("./themes.js").Looks} looks Without a theme, the mode's own.
   * @param {Partial<import("./themes.js").Theme>} [colours] In place of the theme's.
   */
  setLook(looks, colours = {}) {
    this.#looks = looks;
    this.#colours = colours;
    this.#setting = undefined;
  }

  /** Whether the picture changes between steps. */
  get glides() {
    return this.#setting?.stage.style.glides ?? true;
  }

  /** Whether the board is shown turned a quarter. That needs `addQuarterTurn`. */
  get isTurned() {
    return this.#isTurned;
  }

  set isTurned(isTurned) {
    if (isTurned === this.#isTurned) return;
    this.#isTurned = isTurned;
    this.#setting = undefined;
    this.forgetMotion();
  }

  /** Without one, the whole board is shown. */
  get camera() {
    return this.#camera;
  }

  set camera(camera) {
    if (camera === this.#camera) return;
    this.#camera = camera;
    this.#setting = undefined;
    this.forgetMotion();
  }

  /**
   * Our own food is drawn until the image has loaded, and if it fails to.
   * @param {string | undefined} src
   * @param {() => void} onload
   */
  setFoodImage(src, onload) {
    this.#foodImage = src ? Object.assign(new Image(), { onload, src }) : undefined;
  }

  /** Call for each new game, ahead of its first frame. @param {RulesInfo} rules */
  begin(rules) {
    this.#rules = rules;
    this.#setting = undefined;
    this.forgetMotion();
  }

  /** Call when the next frame does not follow from the last, as after a seek. */
  forgetMotion() {
    this.#motion = new Motion();
    this.#camera?.cut();
  }

  /** @param {Frame} given @param {Moment} moment @returns {boolean} Whether something is still moving. */
  paint(given, moment) {
    const rules = this.#rules;
    if (!rules) return false;
    const whole = this.#isTurned ? this.#turned(given, rules) : given;
    if (!this.#setting) {
      if (!this.#canvas.width || !this.#canvas.height) return false;
      const stage = makeStage(this.#canvas, this.theme, this.#isTurned ? quarterTurn.turnRules(rules) : rules);
      this.#setting = {
        stage,
        picture: this.#camera?.newPicture(this.#pen, stage) ?? new Picture(this.#pen, stage, whole),
      };
    }
    const { picture } = this.#setting;
    const shot = this.#camera?.shoot(this.#setting.stage, whole, moment, this.#isCalm);
    const { stage, frame = whole, isMoving = false } = shot ?? { stage: this.#setting.stage };
    const motion = this.#motion;
    const hasMoved = motion.advance(stage, frame, moment, this.#isCalm);
    const scene = this.#sceneOf(stage, motion.shown ?? frame);
    const isNewScene = scene !== this.#scene;
    this.#scene = scene;
    if (hasMoved || isNewScene || isMoving) picture.show(frame, stackOf(scene, this.topLayers), motion.shake);
    if (isNewScene && !(hasLooks(this.#gamesLooks) && hasLayersFor(scene))) this.onMissingArt();
    return isMoving || !motion.isSettled;
  }

  /** @param {Frame} given @param {RulesInfo} rules */
  #turned(given, rules) {
    if (this.#lastTurned?.given !== given) this.#lastTurned = { given, turned: quarterTurn.turnFrame(given, rules) };
    return this.#lastTurned.turned;
  }

  /**
   * The last scene, if nothing but its motion has changed.
   * @param {Scene["stage"]} stage
   * @param {Frame} frame
   * @returns {Scene}
   */
  #sceneOf(stage, frame) {
    const { language } = this;
    const motion = this.#motion;
    const foodImage = this.#foodImage?.complete && this.#foodImage.naturalWidth ? this.#foodImage : undefined;
    const last = this.#scene;
    const isSame =
      last?.frame === frame &&
      last.stage === stage &&
      last.motion === motion &&
      last.language === language &&
      last.foodImage === foodImage;
    if (isSame) return last;
    const canvas = this.#canvas;
    return { stage, frame, isPlain: isPlain(stage, frame), motion, memo: new Memo(), language, canvas, foodImage };
  }
}
