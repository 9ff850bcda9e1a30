// The pictures of what can be chosen. A panel is built anew with each choice, so they are painted once and copied.

import { h } from "../../../game/site-api.js";
import { DARK, stillLooks } from "../pictures/looks.js";
import { drawTableau } from "../pictures/tableau.js";

/** @typedef {import("../pictures/tableau.js").Tableau} Tableau */

/** More than any one panel shows. */
const MOST_KEPT = 80;

/** Oldest first. @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();

/** @param {unknown} subject All that the picture depends on. @param {() => HTMLCanvasElement} paint */
export function paintedOnce(subject, paint) {
  const key = JSON.stringify([subject, DARK.matches, devicePixelRatio]);
  const original = kept.get(key) ?? paint();
  kept.delete(key);
  kept.set(key, original);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);

  const copy = h("canvas", { width: original.width, height: original.height, "aria-hidden": "true" });
  copy.style.background = original.style.background;
  copy.getContext("2d")?.drawImage(original, 0, 0);
  return copy;
}

/**
 * @param {Tableau} tableau
 * @param {number} width In CSS pixels, at the most that it is shown.
 * @param {import("../../../game/site-api.js").Looks} [looks] Over the player's own.
 */
export function pictureOf(tableau, width, looks) {
  const all = { ...stillLooks(), ...looks };
  return paintedOnce([tableau, width, all], () => drawTableau(tableau, all, width / tableau.width));
}

/** One as wide as its panel. @param {Tableau} tableau */
export const bannerOf = (tableau) => Object.assign(pictureOf(tableau, 560), { className: "banner" });
