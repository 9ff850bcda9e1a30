// Buttons that show an icon.

import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SPEAKER = "M4 10v4h3l5 4V6L7 10z";
const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  restart: "M5.5 9A7.2 7.2 0 1 1 5 13.5M5 4.5V9h4.5",
  menu: "M5 7h14M5 12h14M5 17h14",
  sound: `${SPEAKER}M15.5 9.5q2 2.5 0 5M18 7q4.5 5 0 10`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  fullscreen: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  pilot: "M7 8h10q2 0 2 2v7q0 2-2 2H7q-2 0-2-2v-7q0-2 2-2zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5",
  up: "M6 15l6-6 6 6",
  right: "M9 6l6 6-6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {string} path Lines in a square of 24 units. */
export function icon(path = "") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

/**
 * @param {string} name Its class, and its part's.
 * @param {Parameters<typeof h>[1]} listeners
 * @param {string} [path] For an icon that never changes.
 */
export function iconButton(name, listeners, path) {
  return h(
    "button",
    { type: "button", class: `icon ${name}`, part: `button ${name}-button`, ...listeners },
    icon(path),
  );
}

/** @param {HTMLButtonElement} button @param {Icon} name @param {string} label @param {boolean} [isPressed] */
export function setIcon(button, name, label, isPressed) {
  button.querySelector("path")?.setAttribute("d", ICONS[name]);
  button.title = label;
  button.setAttribute("aria-label", label);
  if (isPressed !== undefined) button.setAttribute("aria-pressed", String(isPressed));
}
