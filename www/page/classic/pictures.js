// The pictures of the modes, the themes and the kinds of board.

import { pictureOf } from "../shell/dialog/pictures.js";

const CHASE = { width: 6, height: 4, snakes: ["2,1 0,1 0,3 3,3"], foods: "4,1" };
const CROSSING = { width: 6, height: 4, snakes: ["4,2 1,2 1,1"], foods: "3,0", isFramed: true };

/** @param {string} theme @param {"wall" | "wrap"} [edges] */
export const themePicture = (theme, edges = "wall") =>
  pictureOf({ ...CHASE, isFramed: !["jade", "contrast"].includes(theme), rules: { edges } }, 220, { theme });

/** @param {import("../../game/site-api.js").RulesInfo & { name: string }} mode */
export function modePicture({ theme, edges, feast }) {
  if (theme !== "jade") return themePicture(theme, edges);
  if (!feast) return pictureOf(CHASE, 220);
  /** @type {import("../shell/pictures/tableau.js").Tableau["things"]} */
  const things = [
    { at: "4,1", kind: "gold" },
    { at: "5,3", kind: "red" },
    { at: "2,2", kind: "colour", dye: 0 },
  ];
  return pictureOf({ ...CHASE, things, foods: "5,0", rules: { feast } }, 220);
}

/** @param {"wall" | "wrap"} edges */
export const edgesPicture = (edges) => pictureOf({ ...CROSSING, rules: { edges } }, 150);

/** A smaller board than the real one, so that the snake can be seen on it. @param {number} width @param {number} height */
export function sizePicture(width, height) {
  const row = Math.floor(height / 2);
  const foods = `${width - 2},${row - 1}`;
  return pictureOf({ width, height, snakes: [`2,${row} 0,${row}`], foods, isFramed: true }, 110);
}
