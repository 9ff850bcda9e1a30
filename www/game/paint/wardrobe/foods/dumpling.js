import { fill, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";

/** @type {import("../wardrobe.js").Food} */
export const dumpling = {
  ...FOOD,
  onLight: "#96602a",
  onDark: "#f6dfb4",
  flesh: ["#fffefa", "#fff1d6", "#eec486"],
  outline:
    "M-46 26Q-47 12-41 4-43-10-31-13-28-27-15-25-8-35 1-29 11-35 17-25 30-26 32-12 43-9 41 4 47 12 46 26 40 30 33 28 0 42-33 28-40 30-46 26Z",
  shine: "M-22 13Q-17 6-9 4",
  drawTrim(pen) {
    fill(
      pen,
      "#e0a04840",
      "M-45 25C-34-14 34-14 45 25 46 12 40 4 42-9 31-12 29-26 16-24 11-34 1-28-8-34-14-24-27-26-30-12-42-9-40 4-46 12-45 25Z",
    );
    stroke(
      pen,
      "#96602ab0",
      3.5,
      "M-40 4Q-34 5-31 9M-30-12Q-22-9-20-1M-15-24Q-7-17-8-6M1-28Q8-18 5-6M17-24Q22-13 17-2M32-12Q33-2 28 5",
    );
    stroke(pen, "#c8782490", 6, "M-27 27Q0 37 27 27");
  },
};
