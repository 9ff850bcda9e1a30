// What the site does with its server unasked, for a player who has a challenge or has chosen to compare.

import { refreshTables } from "../challenges/tables.js";
import { sendWhatWaits } from "./outbox.js";

/** Between two looks at the tables. */
const REST_MS = 60_000;

let hasBegun = false;
let lookedAt = -Infinity;

async function catchUp() {
  if (document.hidden) return;
  await sendWhatWaits();
  if (Date.now() - lookedAt < REST_MS) return;
  lookedAt = Date.now();
  await refreshTables();
}

export function runErrands() {
  if (hasBegun) return;
  hasBegun = true;
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  catchUp();
}
