// The site's store, and what the player is told of each write.

import { say } from "../../game/site-api.js";
import { warn } from "../shell/toasts.js";
import { language } from "../text/text.js";
import { Mirror } from "./mirror.js";

export const store = new Mirror();

let hasAskedToPersist = false;

/** Now, or later if need be: the last thing stored must be the latest, even within a millisecond. @param {{ at: number }[]} list */
export const timeAfter = (list) => Math.max(Date.now(), (list.at(-1)?.at ?? 0) + 1);

/** Says so if a write did not succeed. @param {import("./mirror.js").Outcome} outcome */
export function report(outcome) {
  if (outcome === "full") warn(say(language(), "storageFull"));
  if (outcome === "blocked") warn(say(language(), "storageBlocked"));
}

/** Call once the player has made something to lose: Firefox puts the question to them. */
export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Records tells of Export either way, since Safari's seven days are not promised to spare even persistent data.
  navigator.storage?.persist?.().catch(() => {});
}
