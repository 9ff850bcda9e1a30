// Tells when the player's date changes.

import { dateOf } from "./courses.js";

/** A timer stands still while the computer sleeps, so one that was set for midnight could be hours late. */
const LONGEST_WAIT_MS = 60_000;

/** Sends "change" when a new day has begun. */
export const calendar = new EventTarget();

let today = dateOf();
let timer = 0;

function check() {
  const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
  clearTimeout(timer);
  if (!document.hidden) timer = window.setTimeout(check, Math.min(untilMidnight, LONGEST_WAIT_MS));
  if (today === dateOf()) return;
  today = dateOf();
  calendar.dispatchEvent(new Event("change"));
}

document.addEventListener("visibilitychange", check);
addEventListener("focus", check);
check();
