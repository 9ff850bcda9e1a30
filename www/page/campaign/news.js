// Tells the player what their new stars have opened.

import { game } from "../shell/site.js";
import { whenFetched } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { progress } from "./progress.js";
import { totalStars } from "./stars.js";

export function watchStars() {
  let known = totalStars(progress());
  const compare = () => {
    const before = known;
    known = totalStars(progress());
    // Stars also come from other tabs and from backups.
    if (known > before && game.state.status === "won")
      whenFetched(import("./rewards.js"), ({ announceRewards }) => announceRewards(before, known));
  };
  // It lies over the foot of the board.
  game.addEventListener("snake-start", () => {
    for (const toast of document.querySelectorAll(".toast.reward")) toast.remove();
  });
  for (const part of ["campaign", "stars"]) store.addEventListener(part, compare);
}
