// An error on the canvas itself, for `mount`, which has no other place for it.

import { sentenceSize, setSentenceFont } from "./sentences.js";
import { penOf } from "./surface.js";

/** A line may break after a space, or after any Chinese character. */
const BREAKS = /(?<=[ \u3000-\uffff])/;

/** Fills the canvas with a message. @param {HTMLCanvasElement} canvas @param {string} message */
export function drawMessage(canvas, message) {
  const pen = penOf(canvas);
  const { width, height } = canvas;
  const size = sentenceSize(canvas) * 0.9;
  pen.save();
  pen.resetTransform();
  pen.fillStyle = "#222";
  pen.fillRect(0, 0, width, height);
  setSentenceFont(pen, size);
  const lines = [""];
  for (const word of message.split(BREAKS)) {
    if (pen.measureText(lines[lines.length - 1] + word).width > width - 2 * size) lines.push("");
    lines[lines.length - 1] += word;
  }
  pen.fillStyle = "#fff";
  for (const [row, line] of lines.entries()) {
    pen.fillText(line, width / 2, height / 2 + (row - (lines.length - 1) / 2) * size * 1.3);
  }
  pen.restore();
}
