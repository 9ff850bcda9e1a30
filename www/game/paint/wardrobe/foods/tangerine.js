import { stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";
import { drawLeaf, STALK } from "./leaf.js";

/** @type {import("../wardrobe.js").Food} */
export const tangerine = {
  ...FOOD,
  onLight: "#c24e00",
  onDark: "#ffa02e",
  flesh: ["#ffd65a", "#ff9a16", "#f06a00"],
  outline: "M-9-26Q0-31 9-26C28-24 40-10 40 9 40 30 22 43 0 43S-40 30-40 9C-40-10-28-24-9-26Z",
  shine: "M-28 5Q-27-7-18-13",
  drawTrim(pen) {
    stroke(pen, "#a03c0070", 4, "M24 8h.1M15 18h.1M27 20h.1M5 30h.1M17 30h.1M-8-19Q0-14 8-19");
    stroke(pen, STALK, 7, "M0-23Q0-34-6-42");
    drawLeaf(pen, 0, -33, 45, -0.08);
  },
};
