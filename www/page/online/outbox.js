// Runs on their way to a challenge or to the world. Each waits in the store until the server has acknowledged it.
//
// The server keeps one best for each player, so a run whose acknowledgement was lost can safely go again.

import { fetchTable, storedTable } from "../challenges/tables.js";
import { playersName } from "../sharing/player-name.js";
import { dealOf, isBetter } from "../sharing/runs.js";
import { warn } from "../shell/toasts.js";
import { removal } from "../store/formats.js";
import { markOf } from "../store/saves.js";
import { report, store } from "../store/store.js";
import { t } from "../text/in-play/text.js";
import { callServer, Refusal } from "./api.js";

/**
 * @typedef {import("../store/formats.js").Parcel} Parcel
 * @typedef {{ answer?: any, refusal?: Refusal }} Fate It has neither while a run is on its way.
 */

export const WORLD = "world";
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 600_000;

/** Sends "change" when a fate has changed. */
export const outbox = new EventTarget();
/** Of this tab's last run for each table. @type {Map<string, Fate>} */
const fates = new Map();
/** One thing goes at a time, so that a deletion never overtakes a run. @type {Promise<unknown>} */
let queue = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @param {Parcel} parcel */
const tableOf = ({ to, replay }) => (to === WORLD ? `${to} ${markOf(dealOf(replay))}` : to);
/** @param {Parcel} parcel @returns {import("../store/formats.js").Row} */
const rowOf = (parcel) => ({ table: "outbox", id: `${parcel.to} ${markOf(parcel.replay)}`, value: parcel });
/** @param {Parcel} parcel */
export const fateOf = (parcel) => fates.get(tableOf(parcel));

/** @param {Parcel} parcel @param {Fate} fate */
function noteFate(parcel, fate) {
  fates.set(tableOf(parcel), fate);
  outbox.dispatchEvent(new Event("change"));
}

/** @template Value @param {() => Promise<Value>} work */
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Refusal} refusal */
function retryLater({ waitMs }) {
  clearTimeout(retry);
  retry = setTimeout(sendWhatWaits, Math.max(waitMs, retryMs));
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

const choice = () => store.read("choices").compare;
/** @param {string} value */
const setChoice = (value) => store.keep({ table: "choices", id: "compare", value });

/** Where no server has ever answered, there is nothing to compare with and nothing to delete. @param {Refusal} refusal */
const hasNoWorld = (refusal) => refusal.lacksServer && !store.read("choices").compared;

/** @param {string} replay */
async function postToWorld(replay) {
  // A backup may bring a run to a browser whose player has chosen not to compare.
  if (choice() !== "on") return undefined;
  const standing = await callServer("POST", WORLD, { replay });
  if (!store.read("choices").compared) store.keep({ table: "choices", id: "compared", value: "yes" });
  // Another tab's deletion may have gone before it.
  if (choice() === "off") setChoice("leaving").then(sendWhatWaits);
  return standing;
}

/** @param {Parcel} parcel @param {string} name @returns {Promise<Fate>} */
async function post({ to, replay }, name) {
  try {
    const entry = { name, replay };
    return { answer: await (to === WORLD ? postToWorld(replay) : callServer("POST", `challenges/${to}/runs`, entry)) };
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    if (to === WORLD && hasNoWorld(refusal)) {
      refusal.isFinal = true;
      setChoice("off");
    }
    return { refusal };
  }
}

/** @param {Parcel} parcel @returns {Promise<Fate>} */
async function deliver(parcel) {
  const name = playersName();
  const fate = await post(parcel, name);
  // The player may have changed their name meanwhile.
  if (fate.answer && parcel.to !== WORLD && name !== playersName()) return deliver(parcel);
  const { refusal } = fate;
  if (refusal && !refusal.isFinal) retryLater(refusal);
  else {
    retryMs = FIRST_RETRY_MS;
    await store.keep(removal(rowOf(parcel)));
    if (parcel.to !== WORLD && storedTable(parcel.to)) {
      if (refusal) warn(t("runRefused", { reason: refusal.message }));
      await fetchTable(parcel.to);
    }
  }
  noteFate(parcel, fate);
  return fate;
}

/** Of the runs that wait for one table, only the best is kept. @param {Parcel} parcel */
export function send(parcel) {
  const waiting = store.read("outbox").filter((other) => tableOf(other) === tableOf(parcel));
  const best = waiting.reduce((best, other) => (isBetter(best.replay, other.replay) ? best : other), parcel);
  const beaten = waiting.filter((other) => other !== best).map((other) => removal(rowOf(other)));
  store.keep(...beaten, rowOf(best)).then(report);
  noteFate(best, {});
  // It may be withdrawn or beaten while it waits its turn.
  return inTurn(async () => store.has(rowOf(best)) && deliver(best));
}

/** Takes back whatever waits for a challenge, or for the world. @param {string} to */
export function withdraw(to) {
  for (const table of fates.keys()) if (table.startsWith(to)) fates.delete(table);
  const waiting = store.read("outbox").filter((parcel) => parcel.to === to);
  return store.keep(...waiting.map((parcel) => removal(rowOf(parcel))));
}

async function leaveWorldIfAsked() {
  if (choice() !== "leaving") return;
  try {
    await callServer("DELETE", WORLD);
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    if (!hasNoWorld(refusal)) return retryLater(refusal);
  }
  if (choice() === "leaving") await setChoice("off");
}

async function sendAll() {
  for (const parcel of store.read("outbox")) {
    const { refusal } = store.has(rowOf(parcel)) ? await deliver(parcel) : {};
    if (refusal && ["unreachable", "too_often"].includes(refusal.reason)) return;
  }
}

/** Every tab hears that the network is back, and one of them sends. Plain HTTP has no locks, and a sandbox refuses them. */
export const sendWhatWaits = () =>
  inTurn(async () => {
    await leaveWorldIfAsked();
    if (!navigator.locks) return sendAll();
    await navigator.locks
      .request("snake-universe outbox", { ifAvailable: true }, (lock) => lock && sendAll())
      .catch(sendAll);
  });

// What another tab has sent no longer waits.
store.addEventListener("fromOtherTab", () => {
  const waiting = store.read("outbox").map(tableOf);
  for (const [table, { refusal }] of fates) {
    if (refusal?.isFinal !== false || waiting.includes(table)) continue;
    fates.delete(table);
    outbox.dispatchEvent(new Event("change"));
  }
});
