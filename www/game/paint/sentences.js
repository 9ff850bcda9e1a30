// Sentences on a canvas.

import { windowOf } from "./surface.js";

/** The size of a sentence's letters on this canvas, in device pixels. @param {HTMLCanvasElement} canvas */
export function sentenceSize(canvas) {
  return Math.max(11 * windowOf(canvas).devicePixelRatio, Math.min(canvas.width, canvas.height) / 22);
}

/** Sentences are placed by their centres. @param {CanvasRenderingContext2D} pen @param {number} size */
export function setSentenceFont(pen, size) {
  pen.font = `600 ${size}px system-ui,sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} fontSize */
export function widthOf(pen, text, fontSize) {
  pen.save();
  setSentenceFont(pen, fontSize);
  const { width } = pen.measureText(text);
  pen.restore();
  return width;
}
