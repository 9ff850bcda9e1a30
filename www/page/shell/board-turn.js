// On an upright phone a wide board is shown turned a quarter, so that it fills the screen.

import { store } from "../store/store.js";
import { hook } from "./site.js";

const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (pointer: coarse) and (max-width: 600px)");
/** A board that is nearer to square than this would gain too little. */
const LEAST_RATIO = 1.1;

export const wantsTurnedBoards = () => store.read("choices").turn !== "off";

export function turnWideBoards() {
  hook.listen({
    // The classics keep the shape of their screens.
    turnsBoard: ({ width, height, theme }) =>
      UPRIGHT_PHONE.matches && width / height >= LEAST_RATIO && theme === "jade" && wantsTurnedBoards(),
  });
  UPRIGHT_PHONE.addEventListener("change", () => hook.restyle());
  store.addEventListener("choices", () => hook.restyle());
}
