// How thick a gliding snake is along its length.

import { clamp } from "../shapes.js";

/** @typedef {{ from: number, to: number }} Span Between two depths. */

export const RADIUS = 0.4;
const TIP_RADIUS = 0.15;
const TAPER_CELLS = 5;
/** How much a food that has just been swallowed adds to the radius. It reaches one cell each way. */
const BULGE_RADIUS = 0.12;
/** A corner this far behind where the head began its slide is still tightened by it. */
const NECK_CELLS = 0.5;
/** From a bulge's middle to each depth at which its outline bends. */
const BULGE_BENDS = [-1, -0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8, 1];

export class Girth {
  #line;
  #bulges;
  #taperCells;
  #thinning;

  /**
   * @param {import("./line.js").Line} line
   * @param {number[]} bulges Their depths.
   * @param {number} wake From 0 to 1. A tail that is about to be a head fills out.
   */
  constructor(line, bulges, wake = 0) {
    this.#thinning = (RADIUS - TIP_RADIUS) * (1 - wake);
    this.#line = line;
    this.#bulges = bulges;
    this.#taperCells = Math.min(TAPER_CELLS, line.back - line.front);
  }

  /** The radius without any bulge. @param {number} depth */
  leanRadiusAt(depth) {
    const taper = this.#taperCells;
    if (taper === 0) return RADIUS;
    const nearnessToTip = clamp(1 - (this.#line.back - depth) / taper);
    // A very short snake has no room to grow thin.
    return RADIUS - this.#thinning * clamp(taper / 2) * nearnessToTip ** 2;
  }

  /** @param {number} depth */
  radiusAt(depth) {
    let swelling = 0;
    for (const bulge of this.#bulges) {
      if (Math.abs(depth - bulge) >= 1) continue;
      const undigested = clamp(1.23 - bulge / 16);
      swelling = Math.max(swelling, undigested * Math.cos(((depth - bulge) * Math.PI) / 2) ** 2);
    }
    return this.leanRadiusAt(depth) + BULGE_RADIUS * swelling;
  }

  /**
   * The depths within a stretch at which the outline must bend to follow the radius.
   * @param {number} from
   * @param {number} to
   */
  bendsBetween(from, to) {
    const depths = [];
    for (let cells = 1; cells <= this.#taperCells; cells++) depths.push(this.#line.back - cells);
    for (const bulge of this.#bulges) {
      for (const offset of BULGE_BENDS) depths.push(bulge + offset);
    }
    return depths.filter((depth) => depth > from && depth < to);
  }
}

/**
 * The stretches that are not plain trunk: the neck, each bulge and the tail. They are in order, and
 * where they do not run to an end of the snake they end between two cells.
 * @param {Pick<import("./spine.js").Spine, "tailDepth" | "stride">} spine
 * @param {number[]} bulges Their depths, the least first.
 * @returns {Span[]}
 */
export function curvedSpans({ tailDepth, stride }, bulges) {
  const tailFrom = tailDepth - TAPER_CELLS - 0.5;
  const wanted = [
    ...bulges.map((depth) => ({ from: Math.min(depth - 1.5, tailFrom), to: depth + 1.5 })),
    { from: tailFrom, to: Infinity },
  ];
  const spans = [{ from: 0, to: stride + NECK_CELLS }];
  for (const span of wanted) {
    const last = spans[spans.length - 1];
    if (span.from <= last.to) last.to = Math.max(last.to, span.to);
    else spans.push(span);
  }
  return spans;
}
