// Short messages for the player.

import { explain, h } from "../../game/site-api.js";
import { language, t } from "../text/text.js";

/** More would cover what they are about. */
const MOST_TOASTS = 3;
/** A notice of a shorter wait would only flicker. */
const NOTICEABLE_WAIT_MS = 400;

/** Shows a message for a few seconds, over any open panel. @param {string} message @param {"status" | "alert"} [role] */
export function tell(message, role = "status") {
  const toast = h("p", { class: `toast ${role}`, role, animationend: ({ target }) => target.remove() }, message);
  const stack = document.querySelector("dialog[open] > .toasts") ?? document.querySelector("main > .toasts");
  for (const old of [...(stack?.children ?? [])]) if (old.textContent === message) old.remove();
  if (!stack?.children.length) stack?.classList.remove("low");
  stack?.append(toast);
  for (const old of [...(stack?.children ?? [])].slice(0, -MOST_TOASTS)) old.remove();
  return toast;
}

/** For a wait. It stays until the caller removes it. @param {string} message */
export function tellMeanwhile(message) {
  const toast = tell(message);
  toast.classList.add("lasting");
  return toast;
}

/** @param {string} message */
export const warn = (message) => tell(message, "alert");

/** @param {unknown} error */
export const complain = (error) => warn(explain(error, language()));

/** Whether some part has failed to load, which may last until the page is reloaded. */
export let hasMissedPart = false;

function noteMissedPart() {
  hasMissedPart = true;
  warn(t("notLoaded"));
}

/**
 * Runs a part of the site that is fetched only when it is wanted.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export const whenFetched = (loading, use) => loading.then(use, noteMissedPart).catch(complain);

/**
 * As `whenFetched`, for a part that the player has asked for and is waiting to see.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export function whileWaitingFor(loading, use) {
  /** @type {Element | undefined} */
  let notice;
  const timer = setTimeout(() => {
    notice = tellMeanwhile(t("loading"));
  }, NOTICEABLE_WAIT_MS);
  const endWait = () => {
    clearTimeout(timer);
    notice?.remove();
  };
  return whenFetched(loading.finally(endWait), use);
}
