// The panels' icons, as lines on a square of 24.

import { h, icon } from "../../../game/site-api.js";

const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  pilot: "M7 8h10q2 0 2 2v7q0 2-2 2H7q-2 0-2-2v-7q0-2 2-2zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5",
  sound: "M4 10v4h3l5 4V6L7 10zM15.5 9.5q2 2.5 0 5M18 7q4.5 5 0 10",
  music: "M9 17V6l10-2v11M6.5 14.5a2.5 2.5 0 1 0 .01 0M16.5 12.5a2.5 2.5 0 1 0 .01 0",
  vibration: "M9 4h6q1 0 1 1v14q0 1-1 1H9q-1 0-1-1V5q0-1 1-1zM4.5 9v6M19.5 9v6",
  steps: "M3 19h5v-4.5h5V10h4V5.5h4",
  keyboard: "M4 6h16q1 0 1 1v10q0 1-1 1H4q-1 0-1-1V7q0-1 1-1zM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8",
  turn: "M4 12h12v8H4zM11 8V4h8v12",
  timer: "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2.5 1.5M10 3h4",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  folder: "M3.5 18V6h6l2 2.5h9V18z",
  endless: "M12 12c-3-5-8-4-8 0s5 5 8 0 8-4 8 0-5 5-8 0",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  watch: "M8 5.5v13l10.5-6.5z",
  link: "M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5",
  chart: "M5 19v-5M9.7 19V6M14.3 19v-9M19 19v-3",
  plus: "M12 5v14M5 12h14",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-3",
  redo: "M15 5l4.5 4.5L15 14M19 9.5h-9a5 5 0 0 0 0 10h3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function iconOf(name) {
  const svg = icon(PATHS[name]);
  svg.classList.add("icon");
  return svg;
}

/** A round button that shows only its icon. @param {IconName} name @param {string} label @param {() => unknown} click */
export const roundButton = (name, label, click) =>
  nameButton(h("button", { type: "button", class: "round", click }, iconOf(name)), label);

/** For one that has no words on it. @param {HTMLButtonElement} button @param {string} label */
export function nameButton(button, label) {
  button.title = label;
  button.setAttribute("aria-label", label);
  return button;
}

/** @param {IconName} name @param {string} label @param {() => unknown} click @param {Parameters<typeof h>[1]} [attributes] */
export const iconButton = (name, label, click, attributes) =>
  h("button", { type: "button", click, "data-icon": name, ...attributes }, iconOf(name), label);

/** A setting's name. @param {IconName} icon @param {string} name @param {string} [line] */
export const labelled = (icon, name, line) =>
  h("span", { class: "labelled" }, iconOf(icon), h("span", {}, name, " ", !!line && h("small", {}, line)));
