// A link whose replay or maze the game refuses leads to free play and a word on why, and not to an empty board.

import { play } from "../play/director.js";
import { address } from "../shell/address.js";
import { game, hook } from "../shell/site.js";
import { slipIn } from "./maze-slip.js";
import { sayUnreadable } from "./unreadable.js";

/** @param {{ message: string, code?: string }} error */
function leaveLink(error) {
  if (hook.position || !address()) return;
  const level = error.code?.startsWith("level_") && game.getAttribute("level");
  play();
  // The event has no line and column.
  if (level) sayUnreadable("link", slipIn(level) ?? error, { text: level });
  else sayUnreadable("link", error);
}

export function watchLinks() {
  game.addEventListener("snake-error", ({ detail }) => {
    // The event comes while that game is still being set up.
    if (/^(replay|level)_/.test(detail.code ?? "")) queueMicrotask(() => leaveLink(detail));
  });
}
