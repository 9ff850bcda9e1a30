// A short vibration for a meal and a longer one for a death, where the device has one and the player wants it.

import { playing } from "../play/director.js";
import { isWatched } from "../play/kinds.js";
import { store } from "../store/store.js";
import { game, hook } from "./site.js";

const MEAL_MS = 12;
const DEATH_MS = 90;

export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export const wantsVibration = () => store.read("choices").vibration !== "off";

/** @param {number} ms */
function vibrate(ms) {
  if (wantsVibration() && !game.piloted && !isWatched(playing.activity)) navigator.vibrate(ms);
}

export function vibrateInPlay() {
  if (!canVibrate()) return;
  game.addEventListener("snake-eat", () => vibrate(MEAL_MS));
  game.addEventListener("snake-step", () => {
    const { position, ownSeats } = hook;
    if (position?.events.some((event) => event.type === "died" && ownSeats.includes(event.seat))) vibrate(DEATH_MS);
  });
}
