// The picture of each board, skin and food. All of the wardrobe must have been fetched.

import { allModes, h } from "../../game/site-api.js";
import { drawFood } from "../../game/site-api-later.js";
import { pictureOf } from "../shell/dialog/pictures.js";
import { stillTheme } from "../shell/pictures/looks.js";

const SCENES = {
  board: { width: 6, height: 4, snakes: ["2,1 0,1 0,3"], foods: "3,2", stones: "5,0 5,1 4,0 5,3" },
  skin: { width: 5, height: 3, snakes: ["3,1 0,1 0,2 4,2"] },
};

/** Among the player's other choices. @param {import("../campaign/unlocks.js").Slot} slot @param {string} name */
export function dressPicture(slot, name) {
  if (slot === "board") return pictureOf(SCENES.board, 150, { theme: "jade", board: name, food: undefined });
  if (slot === "skin") return pictureOf(SCENES.skin, 150, { theme: "jade", skin: name });
  const theme = stillTheme({ theme: "jade", food: name || undefined });
  const canvas = h("canvas", { "aria-hidden": "true" });
  drawFood(canvas, "food", theme, allModes()[0]);
  canvas.style.background = theme.board;
  return canvas;
}
