// The secret that makes a tab the same member after a reload. It is never in an address.

import { attempt, readForTab, writeForTab } from "../online-api.js";

const SECRET_BYTES = 16;
const TAB_KEY = "snake-universe:room";
/** It is written only once a host has removed this player, and holds the last few rooms in which that happened. */
const REMOVED_KEY = "snake-universe:removed";
const MOST_REMOVALS = 20;

/** By this page's elements. Two in one room are two players. @type {Set<string>} */
const inUse = new Set();

/** @returns {[code: string, secret: number[]][]} */
const removals = () => attempt(() => [...JSON.parse(localStorage.getItem(REMOVED_KEY) ?? "")]) ?? [];

/** @param {unknown} value @returns {value is number[]} */
const isSecret = (value) =>
  Array.isArray(value) && value.length === SECRET_BYTES && value.every((byte) => byte === (byte & 255));

export const newSecret = () => [...crypto.getRandomValues(new Uint8Array(SECRET_BYTES))];

/** @typedef {{ secret: number[], origin: string }} Place `origin` names the attributes that led into its room. */

/** By their rooms' codes. @returns {Record<string, Place | undefined>} */
const placesLeft = () => readForTab(TAB_KEY) ?? {};

/** The room that those attributes had led this page into before it was reloaded, or brought back. @param {string} origin */
export function formerRoom(origin) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "navigate") return undefined;
  return Object.entries(placesLeft()).find(([, place]) => place?.origin === origin)?.[0];
}

/** The one that this tab left for itself, or the one that was removed from that room. @param {string} code */
export function secretFor(code) {
  const left = placesLeft()[code]?.secret;
  leave(code, undefined);
  const known = [left, removals().find((removal) => removal?.[0] === code)?.[1]].filter(isSecret);
  return known.find((secret) => !inUse.has(secret.join()));
}

/** @param {string} code @param {Place | undefined} place */
const leave = (code, place) => writeForTab(TAB_KEY, { ...placesLeft(), [code]: place });

/**
 * Stores it only while the page is out of sight, since a tab that is duplicated gets a copy of the storage.
 * @param {string} code
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export function keepForReload(code, place, signal) {
  const { secret } = place;
  const follow = () => leave(code, document.hidden ? place : undefined);
  document.addEventListener("visibilitychange", follow, { signal });
  addEventListener("pageshow", follow, { signal });
  addEventListener("pagehide", () => leave(code, place), { signal });
  inUse.add(secret.join());
  signal.addEventListener("abort", () => {
    inUse.delete(secret.join());
    leave(code, undefined);
  });
  follow();
}

/** So that another tab of this browser is the same person to that room. @param {string} code @param {number[]} secret */
export function noteRemoval(code, secret) {
  const all = [[code, secret], ...removals().filter((removal) => removal?.[0] !== code)].slice(0, MOST_REMOVALS);
  attempt(() => localStorage.setItem(REMOVED_KEY, JSON.stringify(all)));
}
