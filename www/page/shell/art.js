// The art that the first screen does not show. It is fetched ahead of whatever may need it, or else once it is missed.

import { fetchAllArt, hasLooks } from "../../game/site-api.js";
import { game, hook } from "./site.js";
import { whenFetched } from "./toasts.js";

let isFetched = false;

export async function fetchArt() {
  await fetchAllArt();
  isFetched = true;
}

/** For what can do without it. A failure is reported only if the painter then misses something. */
export const tryFetchingArt = () => fetchArt().catch(() => {});

/** @param {() => void} work Done at once if the art is here, and otherwise once it has arrived or failed to. */
export function afterArt(work) {
  if (isFetched) work();
  else tryFetchingArt().then(work);
}

/**
 * @param {import("../../game/site-api.js").Looks} looks A name that nothing has stays missing, and is not waited for twice.
 * @returns {Promise<unknown> | undefined} Nothing if there is no wait.
 */
export const fetchArtFor = (looks) => (isFetched || hasLooks(looks) ? undefined : fetchArt());

export function fetchArtInPlay() {
  // The result leads to a race against its ghost.
  game.addEventListener("snake-end", tryFetchingArt, { once: true });

  // The painter misses it on every step, and a failure is worth one message a game.
  let hasAsked = false;
  game.addEventListener("snake-ready", () => {
    hasAsked = false;
  });
  hook.onMissingArt(() => {
    if (!hasAsked) whenFetched(fetchArt(), () => hook.applyAttributes());
    hasAsked = true;
  });
}
