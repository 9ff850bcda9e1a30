import { stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";
import { drawLeaf } from "./leaf.js";

/** @type {import("../wardrobe.js").Food} */
export const peach = {
  ...FOOD,
  onLight: "#d42f5c",
  onDark: "#ff7d98",
  flesh: ["#ffdcae", "#ff8f8c", "#ee4672"],
  outline: "M0-25C16-38 43-28 43 1 43 26 16 34 3 45-14 36-43 28-43 1-43-28-16-38 0-25Z",
  shine: "M-31-2Q-30-13-22-18",
  drawTrim(pen) {
    stroke(pen, "#a0103866", 4, "M1-24Q20 2 7 32");
    drawLeaf(pen, 0, -27, 40, -0.36);
    drawLeaf(pen, -1, -27, 29, -2.5);
  },
};
