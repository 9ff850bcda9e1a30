// The small map in the top right corner of a camera's view.

import { GOLD } from "../colours.js";
import { stonesOf } from "../ground.js";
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
  /** @type {{ image: HTMLCanvasElement, stoneChanges: number } | undefined} */
  #ground;

  /** @param {CanvasRenderingContext2D} pen @param {Stage} stage @param {Frame} frame All of it. @param {number} seat The one that is followed. */
  draw(pen, stage, frame, seat) {
    const { rules, theme, style, view } = stage;
    const { canvas } = pen;
    const ratio = windowOf(canvas).devicePixelRatio;
    const side = clamp(Math.min(canvas.width, canvas.height) * SIDE.share, SIDE.least * ratio, SIDE.most * ratio);
    const scale = side / Math.max(rules.width, rules.height);
    const { stoneChanges } = frame;
    if (!this.#ground || this.#ground.stoneChanges !== stoneChanges) {
      this.#ground = { image: groundImage(stage, frame, scale, ratio), stoneChanges };
    }
    const { image } = this.#ground;
    const margin = Math.round(MARGIN_PX * ratio);
    pen.setTransform(1, 0, 0, 1, canvas.width - image.width - margin, margin);
    pen.drawImage(image, 0, 0);

    const [left, right] = [view.left, view.right].map((x) => clamp(x, 0, rules.width) * scale);
    const [top, bottom] = [view.top, view.bottom].map((y) => clamp(y, 0, rules.height) * scale);
    pen.lineWidth = ratio;
    pen.strokeStyle = theme.text;
    pen.strokeRect(left, top, right - left, bottom - top);

    /** @param {number | undefined} cell @param {number} radius In CSS pixels. @param {string[]} colours From the outside in. */
    const dot = (cell, radius, ...colours) => {
      if (cell === undefined) return;
      const { x, y } = centreOf(cell, rules);
      for (const [ring, colour] of colours.entries()) oval(pen, colour, x * scale, y * scale, (radius - ring) * ratio);
    };
    // In a meadow the patches say where the food is.
    for (const thing of frame.patches?.length ? [] : frame.things) {
      if (SPRITES[thing.kind].isPrize) dot(thing.cell, 3.5, theme.board, style.thingColour(stage, thing));
    }
    const { snakes, crown } = frame;
    /** @param {number} one */
    const lengthOf = (one) => snakes[one].length ?? 0;
    const longest = [...snakes.keys()].slice(0, rules.snakes).sort((a, b) => lengthOf(b) - lengthOf(a));
    for (const rival of hasTwist(stage, "dark") ? [] : longest.slice(0, LEADERS)) {
      if (rival === crown?.seat) dot(snakes[rival].runs[0], 4, "#000", GOLD);
      else dot(snakes[rival].runs[0], 2.3, seatColour(theme, rival));
    }
    dot(snakes[seat]?.returning?.cell ?? snakes[seat]?.runs[0], 4.5, "#000", "#fff", "#fff", seatColour(theme, seat));
  }
}

/** @param {Stage} stage @param {Frame} frame @param {number} scale Pixels to the cell. @param {number} ratio */
function groundImage(stage, { cells, patches }, scale, ratio) {
  const { rules, theme, style } = stage;
  const pen = offscreen(rules.width * scale, rules.height * scale);
  const { width, height } = pen.canvas;
  pen.roundRect(0, 0, width, height, 4 * ratio);
  pen.fillStyle = theme.board;
  pen.globalAlpha = 0.85;
  pen.fill();
  pen.globalAlpha = 1;
  pen.clip();
  pen.strokeStyle = theme.frame;
  pen.lineWidth = 3 * ratio;
  pen.stroke();
  pen.scale(scale, scale);
  for (const [place, { cell, radius }] of (patches ?? []).entries()) {
    const { x, y } = centreOf(cell, rules);
    pen.globalAlpha = 0.4;
    oval(pen, style.dyeColour(theme, place % 4), x, y, radius);
  }
  pen.globalAlpha = 1;
  pen.fillStyle = theme.stone;
  for (const { x, y } of hasTwist(stage, "dark") ? [] : stonesOf(cells, rules.width)) pen.fillRect(x, y, 1, 1);
  return pen.canvas;
}
