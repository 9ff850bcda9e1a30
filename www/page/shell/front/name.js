// The game's name, with the player's own snake for its S.

import { drawLoneSnake, h } from "../../../game/site-api.js";
import { t } from "../../text/text.js";
import { stillTheme } from "../pictures/looks.js";

const BOARD = { width: 3, height: 5 };
/** From the head to the tail. */
const CORNERS = [2, 0, 6, 8, 14, 12];
const CELL_PIXELS = 20;

/** The page's heading says it to a screen reader. */
export function gameName() {
  const letter = h("canvas");
  drawLoneSnake(letter, stillTheme(), { ...BOARD, corners: CORNERS }, CELL_PIXELS * Math.ceil(devicePixelRatio));
  return h("div", { class: "name", "aria-hidden": "true", translate: "no" }, letter, t("title").replace(/^S/, ""));
}
