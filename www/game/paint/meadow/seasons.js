// What grows in the meadow in each of the garden's seasons.

import { autumn } from "../wardrobe/boards/autumn.js";
import { spring } from "../wardrobe/boards/spring.js";
import { summer } from "../wardrobe/boards/summer.js";
import { winter } from "../wardrobe/boards/winter.js";

/**
 * @typedef {object} Flora
 * @property {string[]} trees One colour for each kind. The hedge is of the first.
 * @property {string} light What lies on top of the leaves.
 * @property {number} lightPercent How much of that there is.
 * @property {string} bloom
 * @property {string} path
 */

/** @type {Map<unknown, Flora>} */
const FLORA = new Map([
  [
    spring,
    { trees: ["#3d8632", "#23805c", "#d977a4"], light: "#fbffc8", lightPercent: 18, bloom: "#fff", path: "#fff0c0" },
  ],
  [
    summer,
    { trees: ["#2a8a48", "#5c9a28", "#7c62c0"], light: "#f0ffb0", lightPercent: 18, bloom: "#ffd0e0", path: "#ffffff" },
  ],
  [
    autumn,
    { trees: ["#6c7428", "#b03828", "#c48a14"], light: "#ffe078", lightPercent: 22, bloom: "#ffe9a8", path: "#e0b878" },
  ],
  [
    winter,
    { trees: ["#28644e", "#386080", "#803c48"], light: "#ffffff", lightPercent: 80, bloom: "#e8483c", path: "#b8ccf0" },
  ],
]);

/** @param {import("../themes.js").Theme} theme */
export const floraOf = ({ season }) => /** @type {Flora} */ (FLORA.get(season));

const PATCH_COLOURS = ["#ff5c9c", "#ffc400", "#9060ff", "#20a0ff", "#ff7830", "#00c0a0"];

/** The same on the ground and on the small map. @param {number} place A patch's, in their list. */
export const patchColour = (place) => PATCH_COLOURS[place % PATCH_COLOURS.length];
