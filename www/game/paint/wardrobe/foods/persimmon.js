import { fill, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";
import { STALK } from "./leaf.js";

/** Four broad, dry sepals and square shoulders tell it from a tomato. */
const CALYX = "M0-33Q-14-45-31-35-25-26-13-26-27-20-25-7-8-6 0-19 8-6 25-7 27-20 13-26 25-26 31-35 14-45 0-33Z";

/** @type {import("../wardrobe.js").Food} */
export const persimmon = {
  ...FOOD,
  onLight: "#bd5206",
  onDark: "#ff9526",
  flesh: ["#ffc845", "#ff9514", "#e86a08"],
  outline: "M0-29C28-33 43-25 43 0 43 26 32 37 10 38L0 41-10 38C-32 37-43 26-43 0-43-25-28-33 0-29Z",
  shine: "M-33 11Q-35 3-33-4",
  drawTrim(pen, { only, onBoard }) {
    stroke(pen, only ? onBoard : "#3c3a16", only ? 10 : 5, CALYX);
    fill(pen, only ?? "#78843a", CALYX);
    stroke(pen, only ?? STALK, 8, "M0-27 2-43");
  },
};
