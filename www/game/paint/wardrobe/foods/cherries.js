import { disc, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";
import { drawLeaf } from "./leaf.js";

/** @type {import("../wardrobe.js").Food} */
export const cherries = {
  ...FOOD,
  onLight: "#b8122e",
  onDark: "#ff6270",
  flesh: ["#ff6e6e", "#ee2c44", "#c01234"],
  outline: disc(-23, 14, 22) + disc(22, 22, 23),
  shine: "M-36 13Q-35 6-30 3M9 21Q10 14 15 11",
  drawTrim(pen) {
    stroke(pen, "#50041866", 3, "M2 10Q-3 20 0 29");
    stroke(pen, "#5c8a2a", 6, "M-20-4Q-14-26 6-41 20-22 22 3");
    drawLeaf(pen, 6, -40, 39, 0.3);
  },
};
