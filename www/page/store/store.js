// The site's store, and what the player is told of each write.

import { Store, say } from "../../game/door.js";
import { streakOf } from "../content/daily.js";
import { COURSE_NAMES } from "../progress/medals.js";
import { language, t } from "../text/text.js";
import { warn } from "../toasts.js";
import { FORMATS } from "./formats.js";

/** @type {Store<import("./formats.js").Parts>} */
export const store = new Store("snake-universe:", FORMATS);

let hasAskedToPersist = false;

/** Says so if a write did not simply succeed. @param {import("../../game/door.js").WriteOutcome} outcome */
export function report(outcome) {
  if (outcome === "squeezed") warn(t("squeezed"));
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

export const progress = () => ({ campaign: store.read("campaign"), stars: store.read("stars") });

/** Any one of a day's courses keeps it. */
export function streak() {
  // Only the first release's results have no id.
  const utcGames = store.read("records").flatMap(({ id, at }) => (id ? [] : [at]));
  const days = Object.assign({}, ...COURSE_NAMES.map((course) => store.read(course)));
  return streakOf(days, Date.now(), utcGames);
}

/** @param {string} date */
export const coursesPlayed = (date) => COURSE_NAMES.filter((course) => date in store.read(course));
