// The browser's list of gamepads, to presses. Some drivers list one pad twice, under any two names and a frame or two
// apart, and nothing tells of that but that both listings press together.

import { isHeading } from "../engine/state.js";
import { PadReader } from "./pad-reader.js";

/**
 * @typedef {import("./keys.js").KeyAction} KeyAction
 * @typedef {{ index: number, id: string }} Pad One in a player's hands, named after the listing that was heard first.
 * @typedef {{ action: KeyAction, at: number }} Press
 *
 * @typedef {object} Listing
 * @property {number} index
 * @property {string} id
 * @property {boolean} isStandard
 * @property {Pad} pad
 * @property {PadReader} reader
 * @property {Set<KeyAction>} held
 * @property {Press[]} recent Empty until its first press.
 * @property {{ of: Listing, agreements: number, waiting: Press[] }} [copy] Set while it passes for a copy of another.
 */

/** Two listings of one pad show a press within this time of each other. */
const LAG_MS = 50;
/** Layouts and dead zones differ, so a copy that has long agreed may disagree a few times and stay one. */
const MOST_AGREEMENTS = 4;

/**
 * Whether `other` showed this press of `listing` too. Without a common layout, any two buttons may be one.
 * @param {Listing} other
 * @param {Listing} listing
 * @param {Press} press
 */
const hasShownToo = (other, listing, press) =>
  other.recent.some(({ action, at }) => {
    const mayBeOne = other.isStandard !== listing.isStandard && !isHeading(action) && !isHeading(press.action);
    return Math.abs(at - press.at) <= LAG_MS && (action === press.action || mayBeOne);
  });

/**
 * Two players may have begun with the same button at the same moment. A listing that goes its own way is a pad after all.
 * @param {Listing} listing
 * @param {number} now
 * @returns {Press[]} Those that it was then denied.
 */
function testCopy(listing, now) {
  const { copy } = listing;
  while (copy?.waiting.length && now - copy.waiting[0].at > LAG_MS) {
    const [press] = copy.waiting;
    const agrees = copy.of.held.has(press.action) || hasShownToo(copy.of, listing, press);
    copy.agreements = Math.min(MOST_AGREEMENTS, copy.agreements + (agrees ? 1 : -1));
    if (!copy.agreements) {
      listing.copy = undefined;
      for (const one of [listing, copy.of]) if (one.pad.index !== one.index) one.pad = { index: one.index, id: one.id };
      return copy.waiting;
    }
    copy.waiting.shift();
  }
  return [];
}

export class PadPresses {
  /** By their place in the browser's list. @type {Map<number, Listing>} */
  #listings = new Map();

  get hasPads() {
    return this.#listings.size > 0;
  }

  /**
   * @param {(Gamepad | null)[]} slots
   * @param {number} now In ms.
   * @returns {{ action: KeyAction, pad: Pad, isDown: () => boolean }[]} What has been pressed since the last call.
   */
  read(slots, now) {
    this.#followList(slots);
    const presses = [];
    // Of two listings that press at once, the one whose layout is known is heard.
    const inOrder = [...this.#listings.values()].sort((a, b) => Number(b.isStandard) - Number(a.isStandard));
    for (const listing of inOrder) {
      const before = listing.held;
      listing.held = listing.reader.read(/** @type {Gamepad} */ (slots[listing.index]));
      const fresh = [...listing.held].filter((action) => !before.has(action)).map((action) => ({ action, at: now }));
      const own = [...this.#sift(listing, fresh, now), ...testCopy(listing, now)];
      for (const { action } of own) {
        const isDown = () => this.#listings.get(listing.index) === listing && listing.held.has(action);
        presses.push({ action, pad: listing.pad, isDown });
      }
    }
    return presses;
  }

  /** @param {Listing} listing @param {Press[]} fresh @param {number} now @returns {Press[]} Those that are no copies. */
  #sift(listing, fresh, now) {
    if (!fresh.length) return [];
    const isFirst = !listing.recent.length;
    listing.recent = [...listing.recent.filter(({ at }) => now - at <= 2 * LAG_MS), ...fresh];
    if (listing.copy) {
      listing.copy.waiting.push(...fresh);
      return [];
    }
    /** @param {Listing} other */
    const isOriginal = (other) => other !== listing && !other.copy && hasShownToo(other, listing, fresh[0]);
    const original = isFirst && [...this.#listings.values()].find(isOriginal);
    if (!original) return fresh;

    listing.pad = original.pad;
    const [heard, silenced] = listing.isStandard && !original.isStandard ? [listing, original] : [original, listing];
    silenced.copy = { of: heard, agreements: 1, waiting: [] };
    return [];
  }

  /** @param {(Gamepad | null)[]} slots */
  #followList(slots) {
    for (const [slot, gone] of this.#listings) {
      if (slots[slot] && slots[slot].id === gone.id) continue;
      this.#listings.delete(slot);
      for (const listing of this.#listings.values()) if (listing.copy?.of === gone) listing.copy = undefined;
    }
    for (const [index, gamepad] of slots.entries()) {
      if (!gamepad || this.#listings.has(index)) continue;
      const { id, mapping } = gamepad;
      const known = { index, id, isStandard: mapping === "standard", pad: { index, id } };
      this.#listings.set(index, { ...known, reader: new PadReader(), held: new Set(), recent: [] });
    }
  }
}
