// Makes the browser's Back close a panel, or give up one that is on its way, where it would leave the site.
//
// The first panel adds one entry to the tab's history. Closing by other means leaves that entry there, since going back
// is slow and would race with whatever comes next; Back then passes over it.

import { lastWritten, rewrite } from "./address.js";

/** What Back does in place of leaving. @type {Set<() => void>} */
const catchers = new Set();
let isOnExtraEntry = history.state?.entry === "panel";

/** @param {() => void} close @param {AbortSignal} signal Ends the catching. */
export function catchBack(close, signal) {
  // A frame shares its history with its host.
  if (window !== top) return;
  catchers.add(close);
  signal.addEventListener("abort", () => catchers.delete(close));
  if (isOnExtraEntry) return;
  try {
    rewrite(location.href, { entry: "game" });
    history.pushState({ ...history.state, entry: "panel" }, "");
    isOnExtraEntry = true;
  } catch {
    // Without history, Back does what it always did.
  }
}

export function watchBack() {
  addEventListener("popstate", ({ state }) => {
    const hasGoneBack = isOnExtraEntry && state?.entry === "game";
    isOnExtraEntry = state?.entry === "panel";
    // Whatever was chosen in the panel must outlast its entry.
    if (hasGoneBack) rewrite(lastWritten.href, { ...lastWritten.state, entry: "game" });
    if (catchers.size) for (const close of [...catchers]) close();
    else if (hasGoneBack) history.back();
  });
}
