// The sprites that make up each thing, from the lowest to the highest.

import { isMeadow } from "../../engine/state.js";
import { angleOf, centreOf, TURN } from "../shapes.js";
import { CRACKED, DANGER } from "./twists.js";

/**
 * @typedef {object} Part One sprite on the board. Measures are in cells.
 * @property {keyof typeof import("./sprites.js").SPRITES} kind
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} size Its side at rest.
 * @property {number} scale Its share of that, while it comes or goes.
 * @property {number} [squash] Its height as a share of its width.
 * @property {number} [angle] One of a few, since each has an image of its own.
 * @property {number | string} [variant] See `Sprite.vary`.
 * @property {number} [dye]
 * @property {string} [colour] In place of the sprite's own.
 */

const SIDES = [0, 1, 2, 3];
const AROUND = [-1, 0, 1];

/**
 * @param {import("../painter.js").Scene} scene
 * @param {import("../motion/things.js").Shown} shown
 * @returns {Part[]}
 */
export function partsOf({ stage: { rules, theme, style }, frame, foodImage }, shown) {
  const { thing, x, y, scale, sign, gone = 0 } = shown;
  const { kind, dye, heading = 0, shields = 0, stage = 0, to } = thing;
  /** @type {Part[]} */
  const parts = [];
  /** @param {Part["kind"]} kind @param {Partial<Part>} [more] */
  const add = (kind, size = 1, more) => parts.push({ kind, x, y, size, scale, dye, ...more });
  /** @param {number} angle @param {number} distance */
  const toward = (angle, distance) => ({ x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance });
  const colour = sign === "?" ? theme.stone : style.dyeColour(theme, (sign ?? 0) % 4);

  if (kind === "food") {
    if (to !== undefined) {
      // Dots set out from each portal toward the other.
      const other = centreOf(to, rules);
      const angle = Math.atan2(other.y - y, other.x - x);
      for (const dot of [0, 1, 2])
        add("badge", 0.22 - dot / 20, { ...toward(angle, 1.1 + dot / 3), colour, variant: "" });
      add("warp", 1.6, { colour });
    }
    // In a meadow only the food on the lawns flies.
    const isGrounded = isMeadow(rules) && thing.heading === undefined;
    if (rules.twists?.includes("wings") && !isGrounded) {
      const angle = angleOf(heading + 0.5);
      add("arrow", 0.7, { ...toward(angle, 1.2), angle, colour: style.dyeColour(theme, 0) });
      add("wings", 2.1, { squash: shown.beat });
    }
    if (rules.twists?.includes("mice") && !foodImage) add("mouse", shields ? 1 : 1.3, { angle: shown.facing });
    else {
      const isOnPlate = rules.feast && theme.season?.isGreen && !theme.feastFood && !foodImage;
      if (isOnPlate) add("plate", 1.3);
      add(kind, shields || isOnPlate ? 0.85 : 1);
    }
    for (const side of SIDES) if ((shields >> side) & 1) add("shield", 2, { angle: angleOf(side), colour: DANGER });
  } else if (kind === "warp") {
    const { span = 1 } = shown;
    add(span ? kind : "mark", span || 1, { colour });
    add("badge", 0.62 * (span || 1), { colour, variant: sign });
  } else if (kind === "stone") {
    add(kind, 1, { y: y - gone / 2, scale: 1, squash: 1 - gone, colour: theme.board });
  } else if (kind === "mine" && stage && (shown.leftAt !== undefined || frame.ending === "mine")) {
    add("blast", 3, { scale: 1 - gone ** 4 });
    // The mine that ended the game stays in view.
    if (frame.ending) add(kind);
  } else if (kind === "mine" && stage) {
    for (const cell of zoneOf(x, y, rules)) add("zone", 1, { ...cell, scale: 1 });
    add(kind);
    add("badge", 0.75, { colour: DANGER, variant: stage });
  } else if (kind === "statue") add(kind, 1, { variant: (shown.joins ?? 0) + stage * CRACKED });
  else if (kind === "arrow") add(kind, 1, { angle: angleOf(heading), variant: heading });
  else add(kind);

  if (kind === "chest") add("lid", 1, { y: y - Math.sqrt(gone) });
  if (sign && kind !== "warp" && rules.foods > 1 && (kind !== "food" || to !== undefined)) {
    add("badge", 0.6, { ...toward(TURN / 8, 0.6), colour, variant: sign });
  }
  return parts;
}

/**
 * The centres of the cells that a blast reaches.
 * @param {number} x
 * @param {number} y
 * @param {import("../../engine/wasm.js").RulesInfo} rules
 */
function zoneOf(x, y, { width, height, edges }) {
  return AROUND.flatMap((dy) => AROUND.map((dx) => ({ x: x + dx, y: y + dy })))
    .filter(({ x, y }) => edges === "wrap" || (x > 0 && y > 0 && x < width && y < height))
    .map(({ x, y }) => ({ x: (x + width) % width, y: (y + height) % height }));
}
