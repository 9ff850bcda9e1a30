// Key presses to actions.

import { badValue, oneOf } from "../engine/errors.js";
import { HEADINGS, isHeading } from "../engine/state.js";
import { takesText } from "../play/presence.js";

/**
 * @typedef {import("../engine/state.js").Heading | "confirm" | "pause" | "restart" | "menu" | "pilot" | "mute" | "fullscreen" | "dash"} KeyAction
 * @typedef {KeyAction | "start" | "tap"} Action
 * @typedef {Readonly<Record<KeyAction, readonly string[]>>} KeyMap Each action's `KeyboardEvent.code`s.
 *
 * @typedef {object} Receiver
 * @property {() => KeyMap} keys
 * @property {() => number} people How many are playing.
 * @property {(action: Action, person?: number) => void} act `person` counts from 0 among those people.
 * @property {(action: KeyAction) => boolean} [repeats] Whether a held key goes on acting. By default none does.
 */

/**
 * Codes name a key's place, so these survive Caps Lock, other layouts and input methods.
 * @type {KeyMap}
 */
export const DEFAULT_KEYS = {
  up: ["ArrowUp", "KeyW", "Digit8", "Numpad8"],
  down: ["ArrowDown", "KeyS", "Digit2", "Numpad2"],
  left: ["ArrowLeft", "KeyA", "Digit4", "Numpad4"],
  right: ["ArrowRight", "KeyD", "Digit6", "Numpad6"],
  confirm: ["Space", "Enter", "NumpadEnter"],
  pause: ["KeyP"],
  restart: ["KeyR"],
  menu: ["Escape", "KeyQ"],
  pilot: ["KeyT"],
  mute: ["KeyM"],
  fullscreen: ["KeyF"],
  dash: ["Space", "ShiftLeft", "ShiftRight"],
};

/** Each person's keys on a keyboard that several share, in the order of `HEADINGS`. */
export const SHARED_KEYS = [
  ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
  ["KeyW", "KeyD", "KeyS", "KeyA"],
  ["KeyI", "KeyL", "KeyK", "KeyJ"],
  ["Numpad8", "Numpad6", "Numpad2", "Numpad4"],
];
/** These lie beside W A S D, where a slip would stop everybody's game. */
const IN_THE_WAY = ["KeyQ", "KeyF"];

export const KEY_ACTIONS = /** @type {KeyAction[]} */ (Object.keys(DEFAULT_KEYS));

/** Only a running meadow has the dash, so one key can do both. @param {...string} actions */
export const canShareKey = (...actions) => actions.includes("dash") && actions.includes("confirm");

/**
 * The default map with some actions rebound. A key that is given a new job loses its old one.
 * @param {Partial<KeyMap> | null | undefined} changes
 * @returns {KeyMap}
 */
export function remap(changes) {
  if (typeof (changes ?? {}) !== "object") throw badValue("keys", changes, "an object of key codes by action");
  for (const [action, codes] of Object.entries(changes ?? {})) {
    oneOf("keys", action, KEY_ACTIONS);
    const isList = Array.isArray(codes) && codes.every((code) => typeof code === "string");
    if (!isList) throw badValue(`keys.${action}`, codes, "a list of key codes");
  }
  /** @param {string} action @param {string} code */
  const isTaken = (action, code) =>
    Object.entries(changes ?? {}).some(([other, codes]) => codes.includes(code) && !canShareKey(action, other));
  const entries = KEY_ACTIONS.map((action) => [
    action,
    Object.freeze([...(changes?.[action] ?? DEFAULT_KEYS[action].filter((code) => !isTaken(action, code)))]),
  ]);
  return Object.freeze(Object.fromEntries(entries));
}

/**
 * The place of a pressed key. On-screen keyboards and remote desktops may give none, and then its letter stands in.
 * @param {Pick<KeyboardEvent, "code" | "key">} event
 */
export function codeOf({ code, key = "" }) {
  if (code && code !== "Unidentified") return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return key === " " ? "Space" : key;
}

/** Modifiers and Tab are left to the browser, but for Shift to dash. @param {string} code @param {string} action */
export const canBind = (code, action) =>
  code.startsWith("Shift")
    ? action === "dash"
    : !!code && !/^(Control|Alt|Meta|OS|CapsLock|Fn|Tab|Unidentified)/.test(code);

/** Whether the focused control has its own use for this key. @param {EventTarget} target @param {string} code */
export function isControlsKey(target, code) {
  const matches = (/** @type {string} */ selector) => !!(/** @type {Element} */ (target).matches?.(selector));
  if (/^Space$|Enter$/.test(code)) return matches("button, a, input:not([type=range]), summary");
  return code.startsWith("Arrow") && matches("input:not([type=checkbox])");
}

/**
 * @param {string} code
 * @param {KeyMap} keys
 * @param {number} people How many share the keyboard.
 * @returns {{ action: KeyAction, person: number } | undefined}
 */
function meaningOf(code, keys, people) {
  // The dash is held, and dash.js hears it.
  const action = KEY_ACTIONS.find((action) => action !== "dash" && keys[action].includes(code));
  if (people < 2) return action && { action, person: 0 };
  // The number pad's 5 lies where the arrow keys' Down does.
  const usual = code === "Numpad5" ? "Numpad2" : code;
  const person = SHARED_KEYS.slice(0, people).findIndex((codes) => codes.includes(usual));
  if (person >= 0) return { action: HEADINGS[SHARED_KEYS[person].indexOf(usual)], person };
  return action && !isHeading(action) && !IN_THE_WAY.includes(code) ? { action, person: 0 } : undefined;
}

/**
 * Hears keys while `element` has focus.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {Receiver} receiver
 */
export function listenToKeys(element, signal, { keys, people, act, repeats }) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [target] = event.composedPath();
    const code = codeOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (takesText(target) || isControlsKey(target, code)) return;

    const meant = meaningOf(code, keys(), people());
    if (meant) {
      // Even for a held key, or the page would scroll.
      event.preventDefault();
      if (!event.repeat || repeats?.(meant.action)) act(meant.action, meant.person);
    } else if (!event.repeat && (event.key?.length === 1 || event.key === "Process")) act("start");
  };
  element.addEventListener("keydown", onKey, { signal });
}
