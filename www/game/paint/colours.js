// Colours that belong to no theme, and shades of any colour.

import { Memo } from "./memo.js";
import { offscreen } from "./surface.js";

export const GOLD = "#eab012";
/** What a colour food can dye a snake. */
export const DYES = ["#3b82f6", "#9d5cf0", "#ec5fa8", "#14b4d0"];

const SIX_DIGITS = /^#[\da-f]{6}$/i;
const samples = new Memo();

/** @param {string} colour @param {string} other @param {number} percent How much of `other`. */
export function mix(colour, other, percent) {
  if (!SIX_DIGITS.test(colour) || !SIX_DIGITS.test(other)) return `color-mix(in srgb,${colour},${other} ${percent}%)`;
  // A canvas parses color-mix() slowly, and anew each time that it is used, so plain colours are mixed here.
  const others = channelsOf(other);
  const channels = channelsOf(colour).map((own, place) => (own * (100 - percent) + others[place] * percent) / 100);
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} hex */
function channelsOf(hex) {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** A colour in any form, as red, green, blue and opacity from 0 to 255. @param {string} colour */
function sample(colour) {
  return samples.get(colour, () => {
    const pen = offscreen(1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data;
  });
}

/** @param {string} colour */
export const isOpaque = (colour) => SIX_DIGITS.test(colour) || sample(colour)[3] === 255;

/** @param {string} colour */
const channelsIn = (colour) => (SIX_DIGITS.test(colour) ? channelsOf(colour) : sample(colour));

/** How far apart two colours are in red, green and blue, from 0 to 442. @param {string} colour @param {string} other */
export function distance(colour, other) {
  const [one, two] = [colour, other].map(channelsIn);
  return Math.hypot(one[0] - two[0], one[1] - two[1], one[2] - two[2]);
}

/** WCAG's ratio, from 1 to 21. @param {string} colour @param {string} other */
export function contrast(colour, other) {
  const [one, two] = [colour, other].map((each) => luminanceOf(each) + 0.05);
  return Math.max(one / two, two / one);
}

/** @param {string} colour */
function luminanceOf(colour) {
  const [red, green, blue] = Array.from(channelsIn(colour), (channel) =>
    channel > 10 ? ((channel / 255 + 0.055) / 1.055) ** 2.4 : channel / 255 / 12.92,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Whether white stands out from it more than black does. @param {string} colour */
export function isDark(colour) {
  const [red, green, blue] = channelsIn(colour);
  return Math.hypot(0.46 * red, 0.85 * green, 0.27 * blue) < 122;
}
