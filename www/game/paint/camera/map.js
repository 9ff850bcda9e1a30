// The small map in the top right corner of a camera's view.

import { GOLD } from "../colours.js";
import { stonesOf } from "../ground.js";
import { patchColour } from "../meadow/seasons.js";
import { seatColour } from "../seats.js";
import { centreOf, clamp, hasTwist, oval } from "../shapes.js";
import { SPRITES } from "../sprites/sprites.js";
import { offscreen, windowOf } from "../surface.js";

/**
 * @typedef {import("../stage.js").Stage} Stage
 * @typedef {import("../../engine/frame.js").Frame} Frame
 */

/** Its longer side, as a share of the canvas's shorter one and in CSS pixels. */
const SIDE = { share: 0.23, least: 56, most: 150 };
const MARGIN_PX = 8;
const LEADERS = 5;

export class SmallMap {
  #pen;
  /** Device pixels to one of CSS, and to a cell. */
  #ratio;
  #scale;
  #ground;
  /** The ground with its dots, which move only once a step. */
  #dotted;
  /** The one that those show. @type {Frame | undefined} */
  #frame;

  /** @param {CanvasRenderingContext2D} pen @param {Stage["rules"]} rules */
  constructor(pen, { width, height }) {
    const { canvas } = pen;
    const ratio = windowOf(canvas).devicePixelRatio;
    const side = clamp(Math.min(canvas.width, canvas.height) * SIDE.share, SIDE.least * ratio, SIDE.most * ratio);
    this.#pen = pen;
    this.#ratio = ratio;
    this.#scale = side / Math.max(width, height);
    this.#ground = offscreen(width * this.#scale, height * this.#scale);
    this.#dotted = offscreen(width * this.#scale, height * this.#scale);
  }

  /** @param {Stage} stage @param {Frame} frame All of it. @param {number} seat The one that is followed. */
  draw(stage, frame, seat) {
    if (!this.#frame || frame.stoneChanges !== this.#frame.stoneChanges) this.#drawGround(stage, frame);
    if (frame !== this.#frame) this.#drawDots(stage, frame, seat);
    this.#frame = frame;
    const pen = this.#pen;
    const image = this.#dotted.canvas;
    const margin = Math.round(MARGIN_PX * this.#ratio);
    pen.setTransform(1, 0, 0, 1, pen.canvas.width - image.width - margin, margin);
    pen.drawImage(image, 0, 0);

    const { view, theme } = stage;
    const [left, right] = [view.left, view.right].map((x) => clamp(x * this.#scale, 0, image.width));
    const [top, bottom] = [view.top, view.bottom].map((y) => clamp(y * this.#scale, 0, image.height));
    pen.lineWidth = this.#ratio;
    pen.lineJoin = "miter";
    pen.strokeStyle = theme.text;
    pen.strokeRect(left, top, right - left, bottom - top);
  }

  /** @param {Stage} stage @param {Frame} frame */
  #drawGround(stage, { cells, patches = [] }) {
    const { rules, theme } = stage;
    const pen = this.#ground;
    const { width, height } = pen.canvas;
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.beginPath();
    pen.roundRect(0, 0, width, height, 4 * this.#ratio);
    pen.clip();
    pen.strokeStyle = theme.frame;
    pen.lineWidth = 4 * this.#ratio;
    pen.fillStyle = theme.board;
    // A snake that passes under it still shows.
    pen.globalAlpha = 0.85;
    pen.fill();
    pen.stroke();
    pen.scale(this.#scale, this.#scale);
    for (const [place, { cell, radius }] of patches.entries()) {
      const { x, y } = centreOf(cell, rules);
      oval(pen, `${patchColour(place)}80`, x, y, radius);
    }
    pen.fillStyle = theme.stone;
    pen.beginPath();
    for (const { x, y } of hasTwist(stage, "dark") ? [] : stonesOf(cells, rules.width)) pen.rect(x, y, 1, 1);
    pen.fill();
    pen.restore();
  }

  /** @param {Stage} stage @param {Frame} frame @param {number} seat */
  #drawDots(stage, { snakes, things, patches, crown }, seat) {
    const { rules, theme, style } = stage;
    const pen = this.#dotted;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(this.#ground.canvas, 0, 0);
    /** @param {number | undefined} cell @param {number} radius In CSS pixels. @param {string[]} colours From the outside in. */
    const dot = (cell, radius, ...colours) => {
      if (cell === undefined) return;
      const { x, y } = centreOf(cell, rules);
      const inset = radius * this.#ratio;
      const left = clamp(x * this.#scale, inset, pen.canvas.width - inset);
      const top = clamp(y * this.#scale, inset, pen.canvas.height - inset);
      for (const [ring, colour] of colours.entries()) {
        oval(pen, colour, left, top, (radius - ring) * this.#ratio);
      }
    };
    // In a meadow the patches say where the food is.
    for (const thing of patches ? [] : things) {
      if (SPRITES[thing.kind].isPrize) dot(thing.cell, 3.5, theme.board, style.thingColour(stage, thing));
    }
    /** @param {number} one */
    const lengthOf = (one) => (snakes[one].runs.length && snakes[one].length) || 0;
    const longest = [...snakes.keys()].slice(0, rules.snakes).sort((a, b) => lengthOf(b) - lengthOf(a));
    for (const rival of hasTwist(stage, "dark") ? [] : longest.slice(0, LEADERS)) {
      if (rival === crown?.seat) dot(snakes[rival].runs[0], 4, "#000", GOLD);
      else dot(snakes[rival].runs[0], 2.3, seatColour(theme, rival));
    }
    dot(snakes[seat]?.returning?.cell ?? snakes[seat]?.runs[0], 4.5, "#000", "#fff", "#fff", seatColour(theme, seat));
  }
}
