import { fill, stroke } from "../../shapes.js";
import { FOOD } from "../../sprites/foods.js";

/** A wedge of watermelon. @type {import("../wardrobe.js").Food} */
export const melon = {
  ...FOOD,
  onLight: "#cc2440",
  onDark: "#ff6f7c",
  flesh: ["#ff9a94", "#ff5566", "#f03a54"],
  outline: "M-4-42Q0-47 4-42L44 23Q0 60-44 23Z",
  shine: "M-6-22-13-10",
  drawTrim(pen) {
    stroke(pen, "#f4ffd8", 8, "M-37 17Q0 45 37 17");
    stroke(pen, "#1d5c26", 13, "M-41 25Q0 55 41 25");
    stroke(pen, "#4cb044", 7, "M-41 24Q0 54 41 24");
    fill(pen, "#38141c", "M2-17q9 13 0 13t0-13M-11 3q3 15-5 12t5-12M12 3q13 9 5 12t-5-12");
  },
};
