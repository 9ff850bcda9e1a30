// What cells hold, and which of them a snake covers.

/**
 * @typedef {"food" | "red" | "gold" | "colour" | "warp" | "toadstool" | "key" | "chest" | "crate" | "mark" | "statue" |
 *   "mine" | "arrow" | "stone"} ThingKind Only an event's thing is ever a stone.
 */

/** The name of each `Cell`, by its number. */
export const CELL_KINDS = [
  "empty",
  "stone",
  "body",
  "head",
  "food",
  "red",
  "gold",
  "colour",
  "warp",
  "toadstool",
  "key",
  "chest",
  "crate",
  "mark",
  "statue",
  "mine",
  "arrow",
];

/** @param {number} cellByte A `Cell` that is a thing. */
export const thingKindOf = (cellByte) => /** @type {ThingKind} */ (CELL_KINDS[cellByte]);

/** Every cell of some runs, head first. @param {Uint32Array} runs @param {number} columns */
export function cellsAlong(runs, columns) {
  /** @type {number[]} */
  const cells = [];
  for (let at = 0; at < runs.length; at += 2) {
    const span = runs[at + 1] - runs[at];
    const stride = Math.sign(span) * (Math.abs(span) < columns ? 1 : columns);
    if (cells.at(-1) !== runs[at]) cells.push(runs[at]);
    for (let cell = runs[at]; cell !== runs[at + 1]; cell += stride) cells.push(cell + stride);
  }
  return cells;
}
