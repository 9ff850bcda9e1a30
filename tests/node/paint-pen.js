// A canvas that draws nothing, and writes down where each thing would have landed.

import "../../www/game/text/languages.js";

/** Keeps the points of a path, or the SVG text that it was made from. */
class Path {
  points = [];

  constructor(svg) {
    this.svg = svg;
  }

  moveTo(x, y) {
    this.points.push({ x, y });
  }

  lineTo(x, y) {
    this.points.push({ x, y });
  }

  quadraticCurveTo(_controlX, _controlY, x, y) {
    this.points.push({ x, y });
  }

  rect(x, y, width, height) {
    this.points.push({ x, y }, { x: x + width, y: y + height });
  }

  roundRect(x, y, width, height) {
    this.rect(x, y, width, height);
  }

  arc(x, y, radius, from, to) {
    this.ellipse(x, y, radius, radius, 0, from, to);
  }

  ellipse(x, y, across, down, _rotation, from, to) {
    for (let part = 0; part <= 16; part++) {
      const angle = from + ((to - from) * part) / 16;
      this.points.push({ x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) });
    }
  }
}

/** Each mark has a `kind`, a `colour`, and `points` and an `origin` in the canvas's pixels. An image's has the marks that it `copied`. */
class Pen extends Path {
  marks = [];
  globalAlpha = 1;
  #place = { x: 0, y: 0, scale: 1, angle: 0 };
  #clip;
  #saved = [];

  constructor(canvas) {
    super();
    this.canvas = canvas;
  }

  save() {
    this.#saved.push({ place: this.#place, clip: this.#clip, opacity: this.globalAlpha });
  }

  restore() {
    const { place, clip, opacity } = this.#saved.pop();
    this.globalAlpha = opacity;
    this.#place = place;
    this.#clip = clip;
  }

  resetTransform() {
    this.setTransform(1, 0, 0, 1, 0, 0);
  }

  setTransform(scale, _b, _c, _d, x, y) {
    this.#place = { x, y, scale, angle: 0 };
  }

  /** Only a turn and an even scale. */
  transform(along, across, _c, _d, x, y) {
    this.translate(x, y);
    this.rotate(Math.atan2(across, along));
    this.scale(Math.hypot(along, across));
  }

  translate(x, y) {
    this.#place = { ...this.#place, ...this.#toPixels({ x, y }) };
  }

  scale(factor) {
    this.#place = { ...this.#place, scale: this.#place.scale * factor };
  }

  rotate(angle) {
    this.#place = { ...this.#place, angle: this.#place.angle + angle };
  }

  beginPath() {
    this.points = [];
  }

  clip() {
    this.#clip = this.points.map((point) => this.#toPixels(point));
  }

  fill(pathOrRule) {
    const path = pathOrRule instanceof Path ? pathOrRule : this;
    this.#mark("fill", path.points, { colour: this.fillStyle, svg: path.svg });
  }

  stroke(path = this) {
    this.#mark("stroke", path.points, { colour: this.strokeStyle, svg: path.svg, width: this.lineWidth });
  }

  fillRect(...rect) {
    this.#mark("rect", corners(...rect), { colour: this.fillStyle });
  }

  strokeRect(...rect) {
    this.#mark("stroke", corners(...rect), { colour: this.strokeStyle });
  }

  clearRect(...rect) {
    this.#mark("clear", corners(...rect));
  }

  fillText(text, x, y) {
    this.#mark("text", [{ x, y }], { colour: this.fillStyle, text });
  }

  drawImage(image, ...numbers) {
    const [x, y, width = image.width, height = image.height] = numbers.slice(-4);
    const [from, , across] = numbers.length === 8 ? numbers : [0, 0, image.width];
    const copied = image.pen.marks.filter(({ origin }) => origin.x >= from && origin.x < from + across);
    this.#mark("image", corners(x, y, width, height), { image, copied });
  }

  createPattern(image) {
    return { image };
  }

  measureText(text) {
    return { width: text.length * 8, actualBoundingBoxAscent: 0, actualBoundingBoxDescent: 0 };
  }

  createRadialGradient() {
    return { addColorStop() {} };
  }

  createLinearGradient() {
    return { addColorStop() {} };
  }

  /** Only the opacity of a colour that was filled as #rrggbb or #rrggbbaa. */
  getImageData() {
    return { data: [0, 0, 0, Number.parseInt(this.fillStyle.slice(7) || "ff", 16)] };
  }

  setLineDash() {}

  #mark(kind, points, details) {
    const { x, y, angle, scale } = this.#place;
    const inPixels = points.map((point) => this.#toPixels(point));
    const state = { origin: { x, y }, angle, scale, opacity: this.globalAlpha, clip: this.#clip };
    this.marks.push({ kind, points: inPixels, ...state, ...details });
  }

  #toPixels(point) {
    const { x, y, scale, angle } = this.#place;
    return {
      x: x + scale * (point.x * Math.cos(angle) - point.y * Math.sin(angle)),
      y: y + scale * (point.x * Math.sin(angle) + point.y * Math.cos(angle)),
    };
  }
}

const corners = (x, y, width, height) => [
  { x, y },
  { x: x + width, y: y + height },
];

const plainWindow = {
  devicePixelRatio: 1,
  matchMedia: () => ({ matches: false }),
  getComputedStyle: () => ({ getPropertyValue: () => "" }),
};

export function recordingCanvas(width, height) {
  const canvas = { width, height, ownerDocument: { defaultView: plainWindow }, getContext: () => canvas.pen };
  canvas.pen = new Pen(canvas);
  return canvas;
}

globalThis.Path2D = Path;
globalThis.document = { createElement: () => recordingCanvas(0, 0) };
