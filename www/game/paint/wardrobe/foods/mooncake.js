import { disc, fill, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";

const CRUST = "#6e320899";
const TOP =
  "M-43-9Q-46-21-33-24-31-36-17-34-9-42 0-37 9-42 17-34 31-36 33-24 46-21 43-9 46 3 33 6 31 18 17 16 9 24 0 19-9 24-17 16-31 18-33 6-46 3-43-9Z";
const BLOSSOM = "M-7-14C-16-31 16-31 7-14 34-23 34 5 7-4 16 13-16 13-7-4-34 5-34-23-7-14Z";

/** @type {import("../wardrobe.js").Food} */
export const mooncake = {
  ...FOOD,
  onLight: "#a05614",
  onDark: "#eda444",
  flesh: ["#f7bc58", "#df8f2e", "#b4621a"],
  outline:
    "M-44-9Q-46-21-33-24-31-36-17-34-9-42 0-37 9-42 17-34 31-36 33-24 46-21 44-9V14Q44 25 33 27 31 39 17 37 9 45 0 40-9 45-17 37-31 39-33 27-44 25-44 14Z",
  shine: "",
  drawTrim(pen) {
    fill(pen, "#ffe08a70", TOP);
    stroke(pen, CRUST, 3, `${TOP}M-33 7V25M-17 17V35M0 20V38M17 17V35M33 7V25`);
    stroke(pen, CRUST, 4, BLOSSOM);
    fill(pen, "#c4301e", disc(0, -9, 5));
  },
};
