// Keeps the built site for offline use, and moves a tab that stays open on to the latest release.

import { fetchPage, reloadSafely } from "./reload.js";
import { game } from "./site.js";
import { hasMissedPart } from "./toasts.js";

let isOutdated = false;

/** A reload comes back to such a game as it was. A panel may be waiting for a file, or hold what has been typed. */
const isUnnoticeable = () =>
  document.hidden &&
  game.state.status !== "running" &&
  !game.piloted &&
  !game.hasAttribute("replay") &&
  !document.querySelector("dialog[open]");

async function reloadUnnoticed() {
  if ((isOutdated || hasMissedPart) && isUnnoticeable() && (await fetchPage()) && isUnnoticeable()) reloadSafely();
}

/** A browser looks only when a page is opened, and a tab or an installed game may stay open for weeks. */
async function lookForUpdate() {
  installWorker();
  // The script is named after its content.
  const script = document.querySelector("script[type=module][src]")?.getAttribute("src");
  const page = await fetchPage();
  if (script && page) isOutdated = !page.includes(script);
}

async function installWorker() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Registering a worker that is there already does not look for a newer one.
    if (registration.active) await registration.update();
  } catch {
    // Missing, blocked, offline or on plain HTTP: the site goes on with what it has.
  }
}

export function keepUpToDate() {
  const isBuiltSite = typeof BUILT_WASM !== "undefined" && typeof BUILT_WASM_INLINE === "undefined";
  if (!isBuiltSite) return;
  installWorker();
  document.addEventListener("visibilitychange", () => (document.hidden ? reloadUnnoticed() : lookForUpdate()));
}
