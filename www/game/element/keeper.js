// An element's best scores and unfinished game, under its `storage-key`.

import { isRecord } from "../storage/records.js";
import { readForTab, writeForTab } from "../storage/tab.js";
import { keyAfter, readValues } from "../storage/values.js";

/**
 * @typedef {{ rules: string, replay: string }} KeptGame `rules` is the config's `ruleText`.
 * @typedef {{ bests: Record<string, unknown>, game?: KeptGame }} Kept
 * @typedef {"storageFull" | "storageBlocked" | "setAside"} Trouble
 */

const PREFIX = "snake-universe:element:";

/** Sends an event named after a key that this page has written. The browser tells only other pages. */
const writes = new EventTarget();

/** @param {unknown} best */
const scoreOf = (best) => (Number.isFinite(best) ? Number(best) : 0);

/**
 * Tabs write without taking turns, so one can undo another's write. Each hears of that, and puts back what is its own.
 * The stored value has room for one game, so each tab also keeps its game in its own storage.
 */
export class Keeper {
  #key;
  #onTrouble;
  /** The bests that this element has set. @type {Record<string, number>} */
  #ownBests = {};
  /** The game that this element took or saved last. Any other in storage is another tab's. @type {KeptGame | undefined} */
  #ownGame;
  #hasFailed = false;

  /** @param {string} name The `storage-key`. @param {(trouble: Trouble) => void} onTrouble */
  constructor(name, onTrouble) {
    this.#key = PREFIX + name;
    this.#onTrouble = onTrouble;
    const { key, kept } = this.#read();
    if (!kept && key && key !== this.#key) onTrouble("setAside");
  }

  /** @param {string} key Of the rules. */
  best(key) {
    const { kept } = this.#read();
    return Math.max(scoreOf(kept?.bests[key]), this.#ownBests[key] ?? 0);
  }

  /** @param {string} key @param {number} score */
  noteScore(key, score) {
    this.#write((stored) => stored, { [key]: Math.max(this.best(key), score) });
  }

  /** This tab's unfinished game under these rules, or else the one that any tab left last. @param {string} rules */
  takeGame(rules) {
    const { kept } = this.#read();
    // A host clears the key to reset the element, as when its user signs out.
    const games = kept || this.#hasFailed ? [readForTab(this.#key), kept?.game] : [];
    const replay = games.find((game) => game?.rules === rules)?.replay;
    this.#ownGame = typeof replay === "string" ? { rules, replay } : undefined;
    if (this.#ownGame) writeForTab(this.#key, this.#ownGame);
    return this.#ownGame?.replay;
  }

  /** @param {string} rules @param {string | undefined} replay Undefined once there is nothing to come back to. */
  saveGame(rules, replay) {
    const before = this.#ownGame?.replay;
    if (replay === before) return;
    this.#ownGame = replay ? { rules, replay } : undefined;
    writeForTab(this.#key, { rules, replay });
    this.#write((stored) => this.#ownGame ?? (stored?.replay === before ? undefined : stored));
  }

  /** @param {AbortSignal} signal @param {() => void} onChange Called when any tab has changed the data. */
  watch(signal, onChange) {
    writes.addEventListener(this.#key, onChange, { signal });
    /** @param {StorageEvent} event */
    const hear = ({ key }) => {
      if (key !== null && !key.startsWith(this.#key)) return;
      this.#putBack();
      onChange();
    };
    addEventListener("storage", hear, { signal });
  }

  #putBack() {
    const { kept } = this.#read();
    if (!kept) return;
    const lacksBest = Object.entries(this.#ownBests).some(([key, score]) => score > scoreOf(kept.bests[key]));
    if (lacksBest || (this.#ownGame && !kept.game)) this.#write((stored) => stored ?? this.#ownGame);
  }

  /** @returns {{ key?: string, kept?: Kept }} With no key where storage is blocked. */
  #read() {
    try {
      const values = readValues(this.#key);
      const last = values.findLast(({ data }) => isRecord(data?.bests));
      // The host has cleared the key, and this element's bests must not come back.
      if (!values.length && !this.#hasFailed) this.#ownBests = {};
      return { key: last?.key ?? keyAfter(this.#key, values.length), kept: last?.data };
    } catch {
      return {};
    }
  }

  /**
   * Writes this element's bests where they are the larger.
   * @param {(stored?: KeptGame) => KeptGame | undefined} chooseGame
   * @param {Record<string, number>} [newBests]
   */
  #write(chooseGame, newBests) {
    const { key, kept } = this.#read();
    const ownBests = Object.assign(this.#ownBests, newBests);
    const bests = { ...kept?.bests };
    for (const [rules, score] of Object.entries(ownBests)) bests[rules] = Math.max(score, scoreOf(bests[rules]));
    const data = { ...kept, bests, game: chooseGame(kept?.game) };
    try {
      localStorage.setItem(key ?? this.#key, JSON.stringify({ version: 1, data }));
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = true;
      // The pause or the result that is being kept is shown first, and would clear the notice.
      queueMicrotask(() => this.#onTrouble(key ? "storageFull" : "storageBlocked"));
    }
    queueMicrotask(() => writes.dispatchEvent(new Event(this.#key)));
  }
}
