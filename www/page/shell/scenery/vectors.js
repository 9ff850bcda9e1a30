// SVG shapes. Chromium hands a canvas over again on each of the game's frames, even a still one, and these cost nothing.

/** @typedef {[x: number, y: number, scale: number, angle: number]} Place The angle is in radians. */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} colour @param {string} path */
export const shape = (colour, path) => svg("path", { d: path, fill: colour });

/** @param {string} colour @param {number} width @param {string} path */
export const line = (colour, width, path) =>
  svg("path", { d: path, fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round" });

/** Moves shapes that were drawn round the origin. @param {Place} place @param {Element[]} parts */
export const at = ([x, y, scale, angle], ...parts) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale}) rotate(${(angle * 180) / Math.PI})` }, ...parts);
