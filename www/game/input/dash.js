// The dash, which unlike any other command is held: by a key, a second finger, a button, a gamepad's A or the host.

import { isMeadow } from "../engine/state.js";
import { takesText } from "../play/presence.js";
import { codeOf, isControlsKey } from "./keys.js";

/**
 * @typedef {object} Hold
 * @property {number} person
 * @property {() => boolean} [isDown] For a gamepad, which tells of no release.
 */

/** Each person's key on a keyboard that several share. Only one is a Shift: while both are down, Windows tells of no release. */
export const SHARED_DASH_KEYS = ["ShiftRight", "Space", "KeyH", "Numpad0"];
const HOST = Symbol();

export class Dash {
  /** By what holds it: a key's code, a pointer's id, a pad or the host. @type {Map<unknown, Hold>} */
  #holds = new Map();
  /** Those who have pressed since the last step. A press that is over before the next still counts for it. @type {Set<number>} */
  #tappers = new Set();
  #loop;

  /** @param {import("../play/loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /** Whether a press would dash now. At any other time Space and A keep their usual jobs. */
  get isOffered() {
    const { rules, status, isAutomatic, ownSeats } = this.#loop;
    return isMeadow(rules) && status === "running" && !isAutomatic && ownSeats.length > 0;
  }

  /** @param {unknown} holder @param {Hold} hold @returns {boolean} Whether it was taken as a dash. */
  press(holder, hold) {
    if (!this.isOffered) return false;
    // Step by step, the next step may be a long way off, and so the dash must be held for it.
    if (!this.#loop.count && !this.#loop.stepwise && !this.#holds.has(holder)) this.#tappers.add(hold.person);
    this.#holds.set(holder, hold);
    this.apply();
    return true;
  }

  /** @param {unknown} holder */
  release(holder) {
    this.#releaseAll((other) => other === holder);
  }

  /** @param {(holder: unknown, hold: Hold) => unknown} isOver */
  #releaseAll(isOver) {
    const before = this.#holds.size;
    for (const [holder, hold] of this.#holds) if (isOver(holder, hold)) this.#holds.delete(holder);
    if (this.#holds.size < before) this.apply();
  }

  /** It holds for the first person until the host lets go, from one game to the next. @param {boolean} isHeld */
  holdForHost(isHeld) {
    if (isHeld) this.#holds.set(HOST, { person: 0 });
    else this.#holds.delete(HOST);
    this.apply();
  }

  /** Call on each frame of a running game. */
  poll() {
    this.#releaseAll((_, { isDown }) => isDown && !isDown());
  }

  /** Call after each step. */
  endTaps() {
    if (!this.#tappers.size) return;
    this.#tappers.clear();
    this.apply();
  }

  /** Tells the game what is held. Call it for a new game, and when somebody else steers. */
  apply() {
    const { source, ownSeats, rules } = this.#loop;
    if (!this.isOffered) this.#tappers.clear();
    if (!isMeadow(rules)) return;
    const people = [...this.#tappers, ...[...this.#holds.values()].map(({ person }) => person)];
    for (const [person, seat] of ownSeats.entries()) source?.game.dash?.(seat, people.includes(person));
  }

  /**
   * Hears keys and second fingers, ahead of the listeners that give them their usual jobs.
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   * @param {() => import("./keys.js").KeyMap} keys
   */
  listen(element, signal, keys) {
    /** @param {string} type @param {(event: any) => void} listener */
    const on = (type, listener) => element.addEventListener(type, listener, { signal, capture: true });
    const isShared = () => this.#loop.ownSeats.length > 1;

    on("keydown", (/** @type {KeyboardEvent} */ event) => {
      const [target] = event.composedPath();
      const code = codeOf(event);
      const person = isShared() ? SHARED_DASH_KEYS.indexOf(code) : keys().dash.includes(code) ? 0 : -1;
      if (person < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
      if (takesText(target) || isControlsKey(target, code) || !this.press(code, { person })) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
    on("keyup", (/** @type {KeyboardEvent} */ event) => {
      const code = codeOf(event);
      this.#releaseAll(
        (holder) => holder === code || (!event.shiftKey && typeof holder === "string" && holder.startsWith("Shift")),
      );
    });
    on("pointerdown", (/** @type {PointerEvent} */ event) => {
      const target = /** @type {Element} */ (event.composedPath()[0]);
      // Beside a finger that dashes, another is steering.
      const isAnotherDashing = [...this.#holds.keys()].some((holder) => typeof holder === "number");
      const isSecondFinger =
        event.pointerType === "touch" && !event.isPrimary && target.localName === "canvas" && !isAnotherDashing;
      if (isShared() || event.button || !(isSecondFinger || target.matches(".dash"))) return;
      // A mouse may be let go anywhere.
      if (this.press(event.pointerId, { person: 0 }) && event.isTrusted) target.setPointerCapture(event.pointerId);
    });
    for (const type of ["pointerup", "pointercancel"]) on(type, ({ pointerId }) => this.release(pointerId));
    // Keys and pads are heard only with the focus, so their release would be missed.
    on("focusout", () => this.#releaseAll((holder, { isDown }) => typeof holder === "string" || isDown));
    signal.addEventListener("abort", () => this.#releaseAll((holder) => holder !== HOST));
  }
}
