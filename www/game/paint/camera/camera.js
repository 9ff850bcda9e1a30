// A view that follows one snake over a board that is too large to show whole.

import { contains } from "../boxes.js";
import { Memo } from "../memo.js";
import { clamp } from "../shapes.js";
import { windowOf } from "../surface.js";
import { cull, grown } from "./cull.js";
import { MovingPicture } from "./moving-picture.js";
import { cellSize } from "./scale.js";
import { Subject } from "./subject.js";
import { eased, Track } from "./track.js";

/**
 * @typedef {import("../boxes.js").Box} Box
 * @typedef {import("../stage.js").Stage} Stage
 * @typedef {import("../../engine/frame.js").Frame} Frame
 *
 * @typedef {object} Shot What to paint at one moment.
 * @property {Stage} stage
 * @property {Frame} frame Only what is near the view.
 * @property {boolean} isMoving Whether the view has changed, or would if only time passed.
 */

const ZOOM_MS = 160;
/** A longer wait between two frames was a pause. */
const LONGEST_FRAME_MS = 100;
/** In cells: how far outside the view a thing can be and still show, and how far the view moves before a new cull. */
const CULL = { reach: 2, slack: 3 };

export class Camera {
  subject = new Subject();
  /** That of the last shot. @type {Stage | undefined} */
  stage;
  /** A cell's side as it is shown, in device pixels. It differs from the stage's only during a zoom. */
  size = 0;
  /** The last one that was given. @type {Frame | undefined} */
  frame;

  /** @type {Track[] | undefined} */
  #tracks;
  /** @type {{ kept: Box, frame: Frame } | undefined} */
  #culled;
  /** The greatest since the snake was last off the board, so that a dash does not zoom in and out. */
  #length = 0;
  #shotAt = 0;
  #wasMoving = false;
  #canvas;
  #onRest;

  /** @param {HTMLCanvasElement} canvas @param {() => void} [onRest] Called when the view has come to rest. */
  constructor(canvas, onRest) {
    this.#canvas = canvas;
    this.#onRest = onRest;
  }

  /** The next shot begins on its subject, with no journey there. */
  cut() {
    this.subject = new Subject();
    this.#tracks = undefined;
    this.#length = 0;
    this.size = 0;
  }

  /** Call after a change of size, theme or rules. @param {CanvasRenderingContext2D} pen @param {Stage} stage */
  newPicture(pen, { rules }) {
    this.stage = undefined;
    this.size = 0;
    return new MovingPicture(pen, this, rules);
  }

  /**
   * @param {Stage} whole The stage of the whole board.
   * @param {Frame} frame
   * @param {import("../painter.js").Moment} moment
   * @param {boolean} wantsCalm
   * @returns {Shot}
   */
  shoot(whole, frame, moment, wantsCalm) {
    const { rules, style } = whole;
    const { width, height } = this.#canvas;
    // A snake that moves in whole cells would shudder in a view that glides.
    const isCalm = wantsCalm || !style.glides;
    const ms = clamp(moment.now - this.#shotAt, 0, LONGEST_FRAME_MS);
    this.#shotAt = moment.now;
    this.subject.follow(frame, rules, moment);
    const { seat, spot, isLingering } = this.subject;

    this.#length = spot?.stride ? Math.max(this.#length, frame.snakes[seat].length ?? 0) : 0;
    const ratio = windowOf(this.#canvas).devicePixelRatio;
    const room = { width: width / ratio, height: height / ratio };
    const size = Math.ceil(cellSize(room, isCalm ? Infinity : this.#length) * ratio);
    if (this.stage?.size !== size) this.stage = { ...whole, size, memo: new Memo() };
    const stage = this.stage;
    const isCut = !this.size;
    this.size = size + (isCut ? 0 : eased(this.size - size, ms, ZOOM_MS));

    const halves = [width, height].map((pixels) => pixels / this.size / 2);
    this.#tracks ??= [rules.width, rules.height].map((side) => new Track(side, rules.edges === "wrap"));
    const tracks = this.#tracks;
    if (spot) steer(tracks, spot, halves, ms, isCalm);
    // On whole pixels the ground and the sprites are plain copies.
    const [left, top] = tracks.map(({ centre }, axis) => Math.round((centre - halves[axis]) * this.size) / this.size);
    const view = { left, top, right: left + 2 * halves[0], bottom: top + 2 * halves[1] };
    stage.view = view;

    const isNewFrame = frame !== this.frame;
    if (isNewFrame || !this.#culled || !contains(this.#culled.kept, grown(view, CULL.reach))) {
      const kept = grown(view, CULL.reach + CULL.slack);
      this.#culled = { kept, frame: cull(isNewFrame ? frame : { ...frame, events: [] }, stage, kept) };
    }
    this.frame = frame;

    const wasMoving = this.#wasMoving;
    this.#wasMoving = isCut || isLingering || this.size !== size || tracks.some(({ isMoving }) => isMoving);
    if (wasMoving && !this.#wasMoving) this.#onRest?.();
    return { stage, frame: this.#culled.frame, isMoving: wasMoving || this.#wasMoving };
  }
}

/**
 * @param {Track[]} tracks Across and down.
 * @param {import("./subject.js").Spot} spot
 * @param {number[]} halves
 * @param {number} ms
 * @param {boolean} isCalm
 */
function steer(tracks, { x, y, way, stride }, halves, ms, isCalm) {
  const targets = [
    { place: x, way: way.x, stride, half: halves[0] },
    { place: y, way: way.y, stride, half: halves[1] },
  ];
  // Both axes shift at once, which makes shifts rarer.
  const shifts = isCalm && tracks.some((track, axis) => track.needsShift(targets[axis]));
  for (const [axis, track] of tracks.entries()) {
    if (isCalm) track.stayCalm(targets[axis], ms, shifts);
    else track.glide(targets[axis], ms);
  }
}
