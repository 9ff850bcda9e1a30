// The maze in the editor, with its history. It is stored after every edit, so it survives a reload.

import { readForTab, tidyLevel, writeForTab } from "../../game/site-api.js";
import { removal } from "../store/formats.js";
import { randomId } from "../store/leftovers.js";
import { draftRow } from "../store/maze-list.js";
import { nameIn, withName } from "../store/mazes.js";
import { report, store, timeAfter } from "../store/store.js";
import { blankText, fromText, toText } from "./maze.js";

/**
 * @typedef {import("./maze.js").Maze} Maze
 * @typedef {import("../store/formats.js").Row} Row
 * @typedef {Omit<import("../store/formats.js").Draft, "at">} Version
 */

const MOST_UNDOS = 200;
const TAB_KEY = "snake-universe:draft";

/** Any change to what was opened is work, until it is in the list. @param {Version} version */
export const isWork = ({ text, origin }) =>
  text !== origin && text !== blankText() && !store.read("mazes").includes(text);

class Draft {
  /** Undo leaves it alone, so that a maze stays the same entry in the list. */
  name = "";
  /** The listed maze that it was opened from, or last saved as. @type {string | undefined} */
  origin;
  /** The text of it that was last sent to the board. @type {string | undefined} */
  played;
  /** @type {Maze[]} */
  #history = [];
  #place = 0;
  /** Its try-outs carry this, so that each can take the place of the last. */
  id = "";
  /** Its row in the store, which the next version takes the place of. @type {Row | undefined} */
  #row;
  /** Whether this tab has drawn on it, and not only taken it up. */
  #isOwn = false;

  /** Without its name. */
  get maze() {
    return this.#history[this.#place];
  }

  get text() {
    return withName(toText(this.maze), this.name);
  }

  get canUndo() {
    return this.#place > 0;
  }

  get canRedo() {
    return this.#place < this.#history.length - 1;
  }

  /** @param {Maze} maze @param {boolean} [joinsLast] True within one stroke, which is undone whole. */
  edit(maze, joinsLast = false) {
    this.#history = [...this.#history.slice(0, joinsLast ? this.#place : this.#place + 1), maze].slice(-MOST_UNDOS);
    this.#place = this.#history.length - 1;
  }

  /** Takes the last edit back, beyond Redo. */
  cancelEdit() {
    this.#history.pop();
    this.#place = this.#history.length - 1;
  }

  /** @param {-1 | 1} step */
  travel(step) {
    if (this.#history[this.#place + step]) this.#place += step;
  }

  /** @param {string} typed */
  rename(typed) {
    this.name = nameIn(tidyLevel(withName(blankText(), typed.replace(/[\s\u0085]+/g, " ").trim())));
  }

  /** Begins on another maze, and stores nothing. @param {Version} version Its text is in tidy form. */
  reset({ text, origin, id = randomId() }) {
    this.#history = [fromText(withName(text, ""))];
    this.#place = 0;
    this.name = nameIn(text);
    this.origin = origin;
    this.id = id;
    this.played = undefined;
  }

  /** @param {string | undefined} text */
  notePlayed(text) {
    this.played = text;
    writeForTab(TAB_KEY, this.#forTab());
  }

  /** Takes up the draft that any tab stored last, unless this tab has a maze of its own open, from now or from before a reload. */
  sync() {
    const { draft: text, ...rest } = this.maze ? this.#forTab() : (readForTab(TAB_KEY) ?? {});
    const own = typeof text === "string" ? { ...rest, text } : undefined;
    const isWanted = own && (isWork(own) || store.read("mazes").includes(own.text));
    const wanted = isWanted ? own : store.read("drafts").at(-1);
    if (this.maze && wanted?.text === this.text) return;
    try {
      this.reset({ ...wanted, text: wanted ? tidyLevel(wanted.text) : blankText() });
      this.#row = wanted && draftRow({ ...wanted, at: Date.now() });
      this.#isOwn = !!isWanted;
      this.notePlayed(wanted?.text === own?.text ? own?.played : undefined);
      this.putBackIfGone();
    } catch {
      // One that cannot be read stays among the other drafts.
      this.reset({ text: blankText() });
      this.#row = undefined;
    }
  }

  async store() {
    const changes = this.#changesFor(this);
    this.#noteStored(changes);
    const outcome = await store.keep(...changes);
    // Where nothing can be stored, Save says so; a warning on every stroke would only be in the way.
    if (outcome !== "blocked") report(outcome);
  }

  /**
   * Changes the list and the stored draft together, or, if storage has no room, neither.
   * @param {Row[]} listChanges
   * @param {Version} version
   * @param {() => void} becomeIt Makes the draft that version.
   */
  async move(listChanges, version, becomeIt) {
    const changes = this.#changesFor(version);
    const wasOwn = this.#isOwn;
    // Its row is about to go, and must not be put back.
    this.#isOwn = false;
    const outcome = await store.commit([...listChanges, ...changes]);
    this.#isOwn = wasOwn;
    if (outcome !== "full") {
      becomeIt();
      this.#noteStored(changes);
    }
    return outcome;
  }

  /** Another tab that took up this tab's draft removes it with its first edit. */
  putBackIfGone() {
    if (this.#isOwn && this.#row && !store.has(this.#row) && isWork(this)) store.keep(this.#row);
  }

  /** The changes that store another version in this one's place. @param {Version} version */
  #changesFor({ text, origin, id }) {
    const row = draftRow({ text, origin, id, at: timeAfter(store.read("drafts")) });
    return this.#row ? [removal(this.#row), row] : [row];
  }

  /** @param {Row[]} changes */
  #noteStored(changes) {
    this.#row = changes.at(-1);
    this.#isOwn = true;
    writeForTab(TAB_KEY, this.#forTab());
  }

  #forTab() {
    return { draft: this.text, origin: this.origin, id: this.id, played: this.played };
  }
}

export const draft = new Draft();
store.addEventListener("drafts", () => draft.putBackIfGone());

/** Work that other tabs have left, or are still drawing on. */
export const otherDrafts = () => store.read("drafts").filter((other) => other.text !== draft.text && isWork(other));
