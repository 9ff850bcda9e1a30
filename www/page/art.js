// The art that the first screen does not show. It is fetched ahead of whatever may need it, or else once it is missed.

import { fetchAllArt, hasLooks } from "../game/door.js";
import { game, hook } from "./site.js";
import { whenFetched } from "./toasts.js";

/** A name that nothing has stays missing even then. */
let isFetched = false;

/** @param {import("../game/door.js").Looks} looks @returns {Promise<unknown> | undefined} Nothing if there is no wait. */
export function fetchArtFor(looks) {
  if (isFetched || hasLooks(looks)) return undefined;
  return fetchAllArt().then(() => {
    isFetched = true;
  });
}

/** A pasted link, a dropped file or another tab can bring any game at any time. */
export function fetchMissedArt() {
  // The painter misses it on every step, and a failure is worth one message a game.
  let hasAsked = false;
  game.addEventListener("snake-ready", () => {
    hasAsked = false;
  });
  hook.onMissingArt(() => {
    if (!hasAsked) whenFetched(fetchAllArt(), () => hook.applyAttributes());
    hasAsked = true;
  });
}
