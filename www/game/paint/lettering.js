// Characters that fill a cell. sentences.js has the other kind of text on a canvas.

const MONOSPACE = "ui-monospace,Menlo,Consolas,monospace";

/**
 * Centres a character in a square.
 * @param {CanvasRenderingContext2D} pen In device pixels.
 * @param {string} glyph
 * @param {string} colour
 * @param {number} left
 * @param {number} top
 * @param {number} size
 */
export function drawGlyph(pen, glyph, colour, left, top, size) {
  pen.font = `bold ${size}px ${MONOSPACE}`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(glyph);
  pen.fillText(glyph, left + size / 2, top + (size + above - below) / 2);
}
