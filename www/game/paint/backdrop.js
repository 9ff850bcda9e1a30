// An image of the ground, kept in step with the stones.

import { emptyBox, stretch } from "./boxes.js";
import { STONE } from "./ground.js";
import { centreOf } from "./shapes.js";
import { offscreen } from "./surface.js";

/** @typedef {Pick<import("../engine/frame.js").Frame, "cells" | "stoneChanges" | "patches">} Stones */

/** From a stone's centre to the far side of its neighbours, which join it or part from it. */
const STONE_REACH = 1.5;

export class Backdrop {
  #pen;
  #stage;
  #stones;

  /** @param {{ width: number, height: number }} size @param {import("./stage.js").Stage} stage @param {Stones} stones */
  constructor({ width, height }, stage, stones) {
    this.#pen = offscreen(width, height);
    this.#pen.translate(stage.left, stage.top);
    this.#stage = stage;
    this.#stones = stones;
    this.canvas = this.#pen.canvas;
    this.#draw();
  }

  /** @param {Stones} stones @returns {import("./boxes.js").Box | undefined} What has changed, if anything has. */
  follow(stones) {
    const before = this.#stones;
    if (stones.stoneChanges === before.stoneChanges) return undefined;
    this.#stones = stones;
    const box = emptyBox();
    for (const [cell, kind] of stones.cells.entries()) {
      if ((kind === STONE) === (before.cells[cell] === STONE)) continue;
      const { x, y } = centreOf(cell, this.#stage.rules);
      stretch(box, x, y, this.#stage.style.stoneReach ?? STONE_REACH);
    }
    if (box.left > box.right) return undefined;
    this.#draw();
    return box;
  }

  /** Always whole, because a curve that is clipped is smoothed a little differently. */
  #draw() {
    const stage = this.#stage;
    this.#pen.clearRect(-stage.left, -stage.top, this.canvas.width, this.canvas.height);
    this.#pen.save();
    stage.style.drawGround(this.#pen, stage, this.#stones.cells, this.#stones);
    this.#pen.restore();
  }
}
