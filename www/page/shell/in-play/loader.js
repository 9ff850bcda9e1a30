// Fetches all.js ahead of whatever may need it, or else as the first game begins.

import { playing } from "../../play/director.js";
import { store } from "../../store/store.js";
import { game, onRendered } from "../site.js";
import { whenFetched } from "../toasts.js";

/** @type {Promise<typeof import("./all.js")> | undefined} */
let fetching;

function fetchInPlayParts() {
  fetching ??= import("./all.js");
  return fetching;
}

/** A game is played and recorded without them, so a failure is reported only once they are to be shown. */
export const tryFetchingInPlayParts = () => fetchInPlayParts().catch(() => {});

export const wantsTimer = () => !!store.read("choices").timer;

const isOnFirstScreen = () =>
  game.state.status === "ready" && !game.piloted && playing.activity.kind === "free" && !wantsTimer();

export function showInPlayPartsWhenWanted() {
  let hasAsked = false;
  const check = () => {
    // Reading the game's state may render it, and so call this again: `hasAsked` must be read after that.
    if ((!fetching && isOnFirstScreen()) || hasAsked) return;
    hasAsked = true;
    whenFetched(fetchInPlayParts(), ({ showInPlayParts }) => showInPlayParts());
  };
  onRendered(check);
  store.addEventListener("choices", check);
}
