// Keeps the screen on while a game runs, since a gamepad, a replay and the pilot never touch it.

import { game } from "./site.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function follow() {
  const isWanted = game.state.status === "running" && !document.hidden;
  // It may be missing, or refused to save the battery; the screen then sleeps as usual.
  if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

export function keepAwake() {
  for (const name of ["ready", "start", "resume", "pause", "end", "error"])
    game.addEventListener(`snake-${name}`, follow);
  document.addEventListener("visibilitychange", follow);
  follow();
}
