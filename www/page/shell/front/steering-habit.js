// Whether this player steers with the buttons on the screen, as their last spell of play by touch showed.

import { rememberChoice } from "../../settings/settings.js";
import { store } from "../../store/store.js";
import { game, hook } from "../site.js";

/** Since the last pause or end. One press of a button outweighs any swipes. @type {"buttons" | "swipes" | undefined} */
let used;
/** @type {string | undefined} */
let habit;

export const usesSteeringButtons = () => (used ?? habit) === "buttons";

function settle() {
  if (used && (used === "buttons") !== (habit === "buttons")) rememberChoice("steering", used);
  habit = used ?? habit;
  used = undefined;
}

export function watchSteering() {
  habit = store.read("choices").steering;
  hook.listen({
    touchSteered(by) {
      if (used !== "buttons") used = by;
    },
  });
  for (const type of ["snake-pause", "snake-end"]) game.addEventListener(type, settle);
}
