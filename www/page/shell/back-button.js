// Makes the browser's Back close a panel, where it would leave the site.
//
// The first panel adds one entry to the tab's history. Closing by other means leaves that entry there, since going back
// is slow and would race with whatever comes next; Back then passes over it.

import { lastWritten, rewrite } from "./address.js";

/** @type {(() => void) | undefined} */
let closeOpenPanel;
let isOnExtraEntry = history.state?.entry === "panel";

/** @param {() => void} close */
export function catchBack(close) {
  // A frame shares its history with its host.
  if (window !== top) return;
  closeOpenPanel = close;
  if (isOnExtraEntry) return;
  try {
    rewrite(location.href, { entry: "game" });
    history.pushState({ ...history.state, entry: "panel" }, "");
    isOnExtraEntry = true;
  } catch {
    // Without history, Back does what it always did.
  }
}

export function releaseBack() {
  closeOpenPanel = undefined;
}

export function watchBack() {
  addEventListener("popstate", ({ state }) => {
    const hasGoneBack = isOnExtraEntry && state?.entry === "game";
    isOnExtraEntry = state?.entry === "panel";
    // Whatever was chosen in the panel must outlast its entry.
    if (hasGoneBack) rewrite(lastWritten.href, { ...lastWritten.state, entry: "game" });
    if (closeOpenPanel) closeOpenPanel();
    else if (hasGoneBack) history.back();
  });
}
