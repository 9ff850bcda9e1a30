// Keys as they are printed on the player's keyboard.

import { say } from "../text/strings.js";

/** @type {Record<string, string>} */
const AS_ON_QWERTY = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Backspace: "⌫",
  Insert: "Ins",
  Delete: "Del",
  PrintScreen: "PrtSc",
  ScrollLock: "ScrLk",
  NumLock: "NumLk",
  ContextMenu: "☰",
  IntlYen: "¥",
  IntlRo: "\\",
};

/** Keyboards for every language print these as their codes spell them. */
const PRINTED_AS_NAMED = /^(.|F\d+|Home|End|Pause)$/u;

/** What each key types, as far as the browser has told. @type {Map<string, string>} */
const layout = new Map();

/** Only Chromium answers, and not in a frame from another origin. */
export async function readLayout() {
  try {
    const map = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
    for (const [code, key] of map) layout.set(code, key);
  } catch {
    // The labels stay QWERTY's.
  }
}

/** A press also shows what its key types, in any browser. @param {KeyboardEvent} event */
export function learnKey({ code, key, shiftKey, altKey }) {
  if (code && key?.length === 1 && !shiftKey && !altKey) layout.set(code, key);
}

/** @param {string} code @param {import("../text/strings.js").Language} language */
export function keyLabel(code, language) {
  if (code === "Space") return say(language, "spaceKey");
  if (code.startsWith("Shift")) return say(language, "shiftKey");
  if (code.endsWith("Enter")) return say(language, "enterKey");
  // Every layout prints the digits, even one that needs Shift to type them.
  const typed = /^(Digit|Numpad)/.test(code) ? undefined : layout.get(code);
  if (typed) return typed === "ß" ? typed : typed.toUpperCase();
  const name = code.replace(/^(Key|Digit|Numpad)(?=.)/, "");
  return AS_ON_QWERTY[name] ?? (PRINTED_AS_NAMED.test(name) ? name : say(language, "otherKey"));
}
