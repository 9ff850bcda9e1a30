// What is on the canvas under a camera. A view that moves changes every pixel, so it is always drawn whole.

import { clipTo, drawWithin } from "../picture.js";
import { copiesIn, moved } from "./cull.js";
import { SmallMap } from "./map.js";
import { Tiles } from "./tiles.js";

export class MovingPicture {
  #pen;
  #camera;
  #tiles = new Tiles();
  #map;

  /** @param {CanvasRenderingContext2D} pen @param {import("./camera.js").Camera} camera @param {import("../stage.js").Stage["rules"]} rules */
  constructor(pen, camera, rules) {
    this.#map = new SmallMap(pen, rules);
    this.#pen = pen;
    this.#camera = camera;
  }

  /**
   * @param {import("../backdrop.js").Stones} ground
   * @param {import("../picture.js").Layers} layers
   * @param {import("../../engine/state.js").Point} shake In whole pixels.
   */
  show(ground, { onBoard, overBoard }, shake) {
    const pen = this.#pen;
    const { stage, size, frame, subject } = this.#camera;
    if (!stage || !frame) return;
    const { rules } = stage;
    const view = moved(stage.view, -shake.x / size, -shake.y / size);
    const parts = copiesIn(view, rules);
    this.#tiles.prepare(stage, ground, parts);

    pen.resetTransform();
    // This also tells the browser that it need not keep the last picture.
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    /** @param {import("../boxes.js").Box} part */
    const moveTo = ({ left, top }) => pen.setTransform(1, 0, 0, 1, Math.round(-left * size), Math.round(-top * size));
    for (const part of parts) {
      pen.save();
      moveTo(part);
      if (rules.edges === "wrap") clipTo(pen, 0, 0, Math.ceil(rules.width * size), Math.ceil(rules.height * size));
      // To smooth all the ground during a zoom would cost more than the rest of the picture.
      pen.imageSmoothingEnabled = false;
      this.#tiles.draw(pen, part, size);
      pen.imageSmoothingEnabled = true;
      pen.scale(size, size);
      drawWithin(pen, part, onBoard);
      pen.restore();
    }
    for (const part of parts) {
      moveTo(part);
      pen.scale(size, size);
      drawWithin(pen, part, overBoard);
    }
    this.#map.draw(stage, frame, subject.seat);
  }
}
