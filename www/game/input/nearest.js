// Which control lies in a direction on the screen, for arrow keys and gamepads.

/** @typedef {import("../engine/state.js").Heading} Way */

/** What a pixel to the side counts for, beside one ahead. */
const ASIDE_WEIGHT = 0.3;

/** A control's box, turned so that this way leads from `near` to `far`. @param {Element} control @param {Way} way */
function boxAlong(control, way) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  if (way === "down") return { near: top, far: bottom, from: left, to: right };
  if (way === "up") return { near: -bottom, far: -top, from: left, to: right };
  if (way === "right") return { near: left, far: right, from: top, to: bottom };
  return { near: -right, far: -left, from: top, to: bottom };
}

/** @param {Way} way */
export const isSideways = (way) => way === "left" || way === "right";

/**
 * Up and down reach the next row, even where it is shorter. Left and right keep to their own.
 * @param {Element} start
 * @param {HTMLElement[]} controls
 * @param {Way} way
 */
export function nearest(start, controls, way) {
  const own = boxAlong(start, way);
  const placed = controls.flatMap((control) => {
    const { near, far, from, to } = boxAlong(control, way);
    const aside = Math.max(0, from - own.to, own.from - to);
    const isAhead = near > (own.near + own.far) / 2 && far > own.far;
    if (!isAhead || (aside > 0 && isSideways(way))) return [];
    const offCentre = Math.abs(from + to - own.from - own.to);
    return { control, distance: Math.round(near - own.far + ASIDE_WEIGHT * aside), offCentre };
  });
  return placed.sort((a, b) => a.distance - b.distance || a.offCentre - b.offCentre).at(0)?.control;
}
