// Replays, races and mazes as the fragments of links.

import { t } from "../text/text.js";

/** @typedef {{ kind: "replay" | "race" | "maze", value: string, name?: string }} Link A race may name its ghost. */

export const LONGEST_NAME = 16;

/** What chat and mail programs put into long words. */
const FILLER = "[\\s\\u00ad\\u200b-\\u200f\\u2060\\ufeff]";

/** A broken escape is left as it is. @param {string} text */
const unescapePercents = (text) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

/**
 * The first link in a fragment, or in any text. Its value runs on to the end, since each kind knows its own length.
 * @param {string} text
 * @returns {Link | undefined}
 */
export function findLink(text) {
  // The name goes first, since it may hold anything.
  const [named = "", escapedName = ""] = text.match(/#by=([^&#\s]*)/i) ?? [];
  const [, kind, value] = unescapePercents(text.replace(named, "")).match(/[#&](replay|race|maze)=(.*)/is) ?? [];
  if (!kind) return undefined;
  const name = tidyName(unescapePercents(escapedName));
  return {
    kind: /** @type {Link["kind"]} */ (kind.toLowerCase()),
    // In a URL a plus stands for a space.
    value: value.replaceAll("+", " ").trim(),
    ...(name && { name }),
  };
}

/** One short line, with nothing in it that would turn the words round it. @param {string} name */
export function tidyName(name) {
  const plain = name.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu, " ").trim();
  return [...plain].slice(0, LONGEST_NAME).join("").trim();
}

/** Its length comes first, since a maze that lost its last rows would still be a maze. @param {string} text */
export function packMaze(text) {
  const bytes = new TextEncoder().encode(text);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${bytes.length}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} packed Punctuation or more words may follow it. */
export function unpackMaze(packed) {
  const [, length, rest = ""] = packed.match(/^(\d+)\.(.*)/s) ?? [];
  const digits = Math.ceil((Number(length) * 4) / 3);
  let base64 = "";
  for (const word of rest.split(new RegExp(FILLER))) if (base64.length < digits) base64 += word;
  // A further digit right after it means that one was put in.
  const isWhole = base64.length >= digits && !/^[a-z\d]/i.test(base64.slice(digits));
  try {
    const binary = atob(base64.slice(0, digits).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    if (isWhole && bytes.length === Number(length)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Not base64, or not text.
  }
  throw new Error(t("mazeLinkDamaged"));
}
