// The way from anywhere to a panel, so that no panel need import another. `main.js` says where each one is.

import { catchBack } from "./back-button.js";
import { noteOpener } from "./opener.js";
import { hook } from "./site.js";
import { whileWaitingFor } from "./toasts.js";

/**
 * @typedef {"menu" | "classic" | "wardrobe" | "settings" | "versus" | "meadow" | "online" | "twists" | "campaign" | "daily" | "records" | "help" | "editor" | "challenge" | "world" | "share" | "copy" | "unreadable"} PanelName
 * @typedef {(name: PanelName) => Promise<{ open(argument?: any): unknown }>} PanelFetcher
 */

/** @type {PanelFetcher} */
let fetchPanel;
/** The panel that is on its way, if any, will not open. */
export let giveUpPanel = () => {};

/** @param {PanelFetcher} fetcher */
export function fetchPanelsWith(fetcher) {
  fetchPanel = fetcher;
}

/** Fetches a panel if need be, and opens it. @param {PanelName} name @param {unknown} [argument] For its `open`. */
export function showPanel(name, argument) {
  // On a slow line only the panel that was asked for last is still wanted.
  giveUpPanel();
  /** @type {Promise<undefined>} */
  const givenUp = new Promise((resolve) => {
    giveUpPanel = () => resolve(undefined);
  });
  const onItsWay = new AbortController();
  catchBack(giveUpPanel, onItsWay.signal);
  const loading = Promise.race([givenUp, fetchPanel(name)]).finally(() => onItsWay.abort());
  if (!document.querySelector("dialog[open]")) noteOpener();
  // The panel may be about the game that has just ended, and take a while to arrive.
  const waiting = new AbortController();
  hook.holdAutoplay(waiting.signal);
  return whileWaitingFor(loading, (panel) => panel?.open(argument)).finally(() => waiting.abort());
}
