// Which parts of the canvas must be drawn again, found by comparing one picture's pieces with the last one's.

import { contains, overlap, union } from "./boxes.js";

/**
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {import("./picture.js").Piece} Piece
 */

/** Each area costs a clip and a copy of the ground, so with more than these one large area is cheaper. */
const MOST_AREAS = 48;
/** In cells. A curve counts as clipped when its control points are, and the browser adds its own to stroke a line. */
const CURVE_MARGIN = 0.07;

export class Damage {
  /** In cells, on the boundaries of pixels. No two overlap. @type {Box[]} */
  areas = [];
  #size;

  /** @param {number} size A cell's side, in pixels. */
  constructor(size) {
    this.#size = size;
  }

  /** Adds the pieces that are in only one of two pictures of a layer. @param {Piece[]} before @param {Piece[]} after */
  addChanges(before, after) {
    if (before === after || before.length + after.length === 0) return;
    /** @type {Map<Piece["key"], Piece>} */
    const gone = new Map();
    for (const piece of before) {
      if (piece.key === undefined) this.#add(piece);
      else gone.set(piece.key, piece);
    }
    for (const piece of after) {
      if (!gone.delete(piece.key)) this.#add(piece);
    }
    for (const piece of gone.values()) this.#add(piece);
  }

  /** @param {Box} box Where the ground has changed. */
  addGround(box) {
    this.#add({ box, isBlocky: true });
  }

  /**
   * Grows the areas until they cut through no curve. A browser smooths a curve that is clipped a little differently
   * from a whole one, which would leave a seam.
   * @param {Piece[][]} layers
   */
  coverCurves(layers) {
    let hasGrown = true;
    while (hasGrown) {
      hasGrown = false;
      for (const pieces of layers) {
        for (const piece of pieces) {
          if (piece.isBlocky || !this.#cuts(piece)) continue;
          this.#add(piece);
          hasGrown = true;
        }
      }
    }
  }

  /** @param {Piece} piece */
  #cuts(piece) {
    const room = this.#roomFor(piece);
    return this.areas.some((area) => overlap(area, room) && !contains(area, room));
  }

  /** @param {Pick<Piece, "box" | "isBlocky">} piece */
  #add(piece) {
    let added = this.#roomFor(piece);
    const findTouched = () => this.areas.findIndex((area) => overlap(area, added));
    for (let place = findTouched(); place >= 0; place = findTouched()) {
      added = union(added, this.areas[place]);
      this.areas.splice(place, 1);
    }
    this.areas.push(added);
    if (this.areas.length > MOST_AREAS) this.areas = [this.areas.reduce(union)];
  }

  /** The whole pixels that a piece needs. @param {Pick<Piece, "box" | "isBlocky">} piece @returns {Box} */
  #roomFor({ box, isBlocky }) {
    const size = this.#size;
    const marginPixels = isBlocky ? 0 : CURVE_MARGIN * size + 1;
    return {
      left: Math.floor(box.left * size - marginPixels) / size,
      top: Math.floor(box.top * size - marginPixels) / size,
      right: Math.ceil(box.right * size + marginPixels) / size,
      bottom: Math.ceil(box.bottom * size + marginPixels) / size,
    };
  }
}
