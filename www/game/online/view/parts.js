// What a room's cards are made of.

import { drawSnakeChip, h, icon } from "../../online-api.js";

/**
 * @typedef {Node | string | false | undefined} Child
 *
 * @typedef {object} Context All that a part of a card is made from.
 * @property {import("../visit.js").Visit} visit
 * @property {import("../../element/model.js").Model} model
 * @property {(phrase: import("../text/text.js").Phrase, values?: Record<string, unknown>) => string} t
 * @property {(seat: number | undefined) => HTMLElement} chip A piece of that seat's snake.
 * @property {Local} local
 * @property {(change: Partial<Local>) => void} change
 *
 * @typedef {object} Local What the player has done to the card, which the room knows nothing of.
 * @property {number} [leftResultOf] The round whose result they have left for the lobby.
 * @property {number} [removing] The member whom the host has pressed once to remove.
 * @property {boolean} [showsCheers] Over a game that they only watch.
 * @property {boolean} [showsAll] Of a long list of players.
 * @property {boolean} [isCopied] Once they have tried to copy the link.
 */

const CHIP = { width: 144, height: 48 };
const ICONS = {
  cross: "M7 7l10 10M17 7 7 17",
  earlier: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  menu: "M5 7h14M5 12h14M5 17h14",
};

/**
 * @param {string} key It keeps the focus across a redrawing, whatever its label becomes.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export const button = (key, label, click, attributes) =>
  h("button", { type: "button", part: "button", "data-key": key, click, ...attributes }, label);

/** @param {string} key @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} click */
export const iconButton = (key, name, label, click) =>
  button(key, icon(ICONS[name]), click, { class: "icon", title: label, "aria-label": label });

/** @param {string} key @param {string} label @param {boolean} isOn @param {() => unknown} click @param {string} [title] */
export const toggle = (key, label, isOn, click, title) =>
  button(key, label, click, { class: "toggle", "aria-pressed": String(isOn), title });

/** @param {string} label @param {...Child} controls */
export const group = (label, ...controls) =>
  h(
    "div",
    { class: "group", role: "group", "aria-label": label },
    h("span", { "aria-hidden": "true" }, label),
    h("div", {}, ...controls),
  );

/** @param {string} text @param {string | false} [remark] */
export const heading = (text, remark) => h("h3", {}, text, " ", !!remark && h("small", {}, remark));

/**
 * It is painted only once it is shown, and says in its markup what it will show.
 * @param {import("../../paint/themes.js").Theme} theme
 * @param {number} seat
 */
export function snakeChip(theme, seat) {
  const skin = theme.skins?.[seat];
  const looks = [seat, theme.style, theme.board, skin?.onLight, skin?.mark?.length];
  const canvas = h("canvas", { ...CHIP, class: "chip", "aria-hidden": "true", "data-looks": looks.join() });
  painters.set(canvas, () => drawSnakeChip(canvas, theme, seat, theme.board));
  return canvas;
}

/** @type {WeakMap<Element, () => void>} */
export const painters = new WeakMap();

/** What each part last showed. @type {WeakMap<Element, string>} */
const markups = new WeakMap();

/** An unchanged part is left alone: it may hold a selection, or be under a finger. @param {Element} part @param {Child[]} children */
export function fill(part, children) {
  const fresh = h("div", {}, ...children);
  if (markups.get(part) === fresh.innerHTML) return;
  markups.set(part, fresh.innerHTML);
  part.replaceChildren(...fresh.childNodes);
  for (const canvas of part.querySelectorAll("canvas")) painters.get(canvas)?.();
}
