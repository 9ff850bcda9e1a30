// Everyone's bests on a deal, from the worst to the best.

import { h } from "../../game/site-api.js";
import { t } from "../text/in-play/text.js";

/**
 * @typedef {{ by: "score" | "foods" | "steps", from: number, to: number | null, count: number, yours: boolean }} Bar
 * @typedef {{ total: number, place: number, beaten: number, ghost: string | null, bars: Bar[] }} Standing
 */

/** With fewer results a share of them would say too much. */
export const FEW_RESULTS = 20;

/** @param {number} count */
export const spell = (count) => count.toLocaleString(document.documentElement.lang);

/** @param {Standing} standing */
export function placeInWorld({ total, place, beaten }) {
  if (total === 1) return t("firstInWorld");
  if (total < FEW_RESULTS || place <= 10) return t("placeOf", { place: spell(place), total: spell(total) });
  return t("aheadOfShare", { percent: Math.floor((100 * beaten) / (total - 1)), total: spell(total) });
}

/** A bar that holds anyone can be seen. @param {Bar} bar @param {Bar[]} bars */
export function column({ count, yours }, bars) {
  const fill = h("i", { class: yours && "yours" });
  fill.style.height = `${count && 6 + (94 * count) / Math.max(...bars.map((bar) => bar.count))}%`;
  return fill;
}

/** For a result's card. @param {Standing} standing */
export const smallHistogram = ({ bars }) =>
  h("span", { class: "small-histogram", "aria-hidden": "true" }, ...bars.map((bar) => column(bar, bars)));
