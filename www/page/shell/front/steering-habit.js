// Whether this player steers with the buttons on the screen, as their last spell of play by touch showed.

import { rememberChoice } from "../../settings/settings.js";
import { store } from "../../store/store.js";
import { game, hook } from "../site.js";

/** Since the last pause or end. One press of a button outweighs any swipes. @type {"buttons" | "swipes" | undefined} */
let used;

const usedButtonsLast = () => store.read("choices").steering === "buttons";

export const usesSteeringButtons = () => (used ? used === "buttons" : usedButtonsLast());

function settle() {
  if (used && usesSteeringButtons() !== usedButtonsLast()) rememberChoice("steering", used);
  used = undefined;
}

export function watchSteering() {
  hook.listen({
    touchSteered(by) {
      if (used !== "buttons") used = by;
    },
  });
  for (const type of ["snake-pause", "snake-end"]) game.addEventListener(type, settle);
}
