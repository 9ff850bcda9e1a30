// The way in which each arrow key moves the focus.

/** @typedef {"up" | "down" | "left" | "right"} Way */

/** @type {Record<string, Way>} */
export const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
