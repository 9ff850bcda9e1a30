// The page's URL: the element's attributes in the query, and a replay or a maze in the fragment.

import { FLAG_ATTRIBUTES, LIVE_ATTRIBUTES, RULE_ATTRIBUTES, tidyValue } from "../../game/site-api.js";
import { findLink } from "../sharing/links.js";

export const PILOT_ATTRIBUTES = ["pilot", "autoplay", "rate"];
/** The attributes that say what is played, rather than how it looks and sounds. */
export const PLAY_ATTRIBUTES = [...RULE_ATTRIBUTES, ...PILOT_ATTRIBUTES];
export const LOOK_ATTRIBUTES = LIVE_ATTRIBUTES.filter((name) => !PLAY_ATTRIBUTES.includes(name));

/** The history entry as this page last left it. */
export let lastWritten = { href: location.href, state: history.state };

/** @param {string} name @param {string} value */
function attributeValue(name, value) {
  // A chat program may take the end of a sentence for part of the link.
  const bare = name === "level" ? value : value.replace(/[)\].,;!）。，；！]+$/, "");
  if (FLAG_ATTRIBUTES.includes(name)) return /^(false|0|off|no)$/i.test(bare) ? "" : "true";
  return tidyValue(name, bare) ?? "";
}

/** @param {string[]} names @returns {Record<string, string>} A flag is "true" or, when off, empty. */
export function query(names) {
  const given = [...new URLSearchParams(location.search)]
    .map(([name, value]) => [name.toLowerCase(), value])
    .filter(([name]) => names.includes(name));
  return Object.fromEntries(given.map(([name, value]) => [name, attributeValue(name, value)]).sort());
}

/** @returns {{ kind: string, value: string, name?: string } | undefined} */
export function link() {
  const room = location.hash.match(/^#room=([\w-]*)/i);
  return room ? { kind: "room", value: room[1] } : findLink(location.hash);
}

/** Names what the URL asks to play; empty when it asks for nothing. */
export function address() {
  const found = link();
  return new URLSearchParams(found ? { [found.kind]: found.value } : query(PLAY_ATTRIBUTES)).toString();
}

/** Makes the URL ask for what `address()` once named. @param {string} wanted */
export function goToAddress(wanted) {
  forgetParameters(PLAY_ATTRIBUTES);
  const url = new URL(location.href);
  if (/^(race|maze)=/.test(wanted)) url.hash = wanted;
  else for (const [name, value] of new URLSearchParams(wanted)) url.searchParams.set(name, value);
  rewrite(url.href);
}

/** Takes these parameters and the fragment out of the URL, once the player has chosen otherwise. @param {string[]} names */
export function forgetParameters(names, keepsFragment = false) {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()])
    if (names.includes(name.toLowerCase())) url.searchParams.delete(name);
  if (!keepsFragment) url.hash = "";
  rewrite(url.href);
}

/** @param {string} href @param {object} [state] Joins what the tab's history keeps with this entry. */
export function rewrite(href, state) {
  try {
    history.replaceState({ ...history.state, ...state }, "", href);
    lastWritten = { href, state: history.state };
  } catch {
    // A sandboxed frame may not change its address.
  }
}
