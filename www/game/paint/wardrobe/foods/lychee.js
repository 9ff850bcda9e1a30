import { fill, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";
import { drawLeaf } from "./leaf.js";

const PEARL = "M-32-2C-36-30-18-43 0-43S36-30 32-2L22-11 12 1 1-10-10 2-21-10Z";

/** Half peeled, in its knobbly shell. @type {import("../wardrobe.js").Food} */
export const lychee = {
  ...FOOD,
  onLight: "#c81e48",
  onDark: "#ff7088",
  flesh: ["#ff8a94", "#f0405e", "#c81e48"],
  outline:
    "M-33-12C-33-32-17-43 0-43S33-32 33-12Q43-8 38 2 44 11 35 17 38 28 27 30 25 41 14 39 8 48 0 43-8 48-14 39-25 41-27 30-38 28-35 17-44 11-38 2-43-8-33-12Z",
  shine: "",
  drawTrim(pen) {
    stroke(
      pen,
      "#70082870",
      3.5,
      "M-28 11l4 4 4-4M-11 13l4 4 4-4M6 13l4 4 4-4M22 9l4 4 4-4M-19 26l4 4 4-4M-3 29l4 4 4-4",
    );
    fill(pen, "#efdfe4", PEARL);
    fill(pen, "#fffdfa", "M-27-14C-26-32-12-39 0-39S22-32 20-24Q0-16-27-14Z");
    drawLeaf(pen, 14, 37, 36, -0.45);
  },
};
