// This tab's unfinished games. It keeps a copy of its own, so that nothing another tab does can cost it one.

import { readForTab, writeForTab } from "../../game/door.js";
import { FORMATS } from "../store/formats.js";
import { shedReplays } from "../store/results.js";
import { isSameSave, mergeSaves, placeOf } from "../store/saves.js";
import { report, store } from "../store/store.js";

/**
 * @typedef {import("../store/formats.js").Save} Save
 * @typedef {Pick<Save, "address" | "activity">} Place
 * @typedef {Save & { isCopy?: true }} OwnSave An empty replay says that the tab left no game there. A copy is a game
 *   that this tab took up and has not moved.
 */

const TAB_KEY = "snake-universe:saves";
const MOST_OWN_SAVES = 12;

/** Changes to the shared list that may not have reached storage. */
const unwritten = { added: /** @type {Save[]} */ ([]), removed: /** @type {Save[]} */ ([]) };

/** @param {Save[]} saves @param {Save} save */
const includes = (saves, save) => saves.some((other) => isSameSave(other, save));

/** @param {Save[]} saves @param {Save[]} others */
const without = (saves, others) => saves.filter((save) => !includes(others, save));

/** @param {Save[]} add @param {Save[]} remove @param {boolean} [mayMakeRoom] */
async function changeList(add, remove, mayMakeRoom) {
  const added = [...without(unwritten.added, remove), ...add];
  const removed = [...without(unwritten.removed, add), ...remove];
  Object.assign(unwritten, { added, removed });
  /** @param {import("../store/formats.js").Parts} parts */
  const edit = (parts) => {
    parts.saves = mergeSaves(without(parts.saves, removed), added);
  };
  const outcome = await store.keep({ edit, makeRoom: mayMakeRoom ? shedReplays : undefined }, unwritten);
  if (outcome !== "full" && unwritten.added === added) Object.assign(unwritten, { added: [], removed: [] });
  if (add.length) report(outcome);
}

/** This tab's last game at each place. @returns {OwnSave[]} */
const ownSaves = () => FORMATS.saves.shape.sift(readForTab(TAB_KEY))?.known ?? [];

/** @param {OwnSave} save */
function noteOwn(save) {
  const others = ownSaves().filter((own) => placeOf(own) !== placeOf(save));
  writeForTab(TAB_KEY, [...others, save].slice(-MOST_OWN_SAVES));
}

/**
 * The game to go on with: this tab's own, or else the latest that any tab left.
 * @param {string} address
 * @param {Place["activity"]} [activity] Without one, whatever was played last at that address.
 */
export function findSave(address, activity) {
  const place = activity && placeOf({ address, activity });
  const isWanted = (/** @type {Save} */ save) => (place ? placeOf(save) === place : save.address === address);
  const own = ownSaves().filter(isWanted);
  const ownPlaces = own.map(placeOf);
  const shared = store.read("saves").filter((save) => isWanted(save) && !ownPlaces.includes(placeOf(save)));
  return own.findLast(({ replay }) => replay) ?? shared.at(-1);
}

/** @param {Save} save It is over, or was given up. */
export function discardSave(save) {
  if (includes(ownSaves(), save)) noteOwn({ ...save, replay: "" });
  return changeList([], [save]);
}

/** The save of the game on the board. */
export class SavedGame {
  /** @type {Save | undefined} */
  save;
  #place;

  /**
   * From now on a reload of this tab comes back to this game, and to no other at its place.
   * @param {Place} place
   * @param {Save} [save] The one that it goes on from, which may be another tab's too.
   */
  constructor({ address, activity }, save) {
    this.#place = { address, activity };
    this.save = save;
    const own = ownSaves().find((own) => placeOf(own) === placeOf(this.#place));
    if (save) noteOwn(own && isSameSave(own, save) ? own : { ...save, isCopy: true });
    else if (own) noteOwn({ ...own, replay: "" });
  }

  /**
   * @param {Pick<Save, "replay" | "earlierSteps">} game
   * @param {boolean} isPersons Only a person's game may push out old replays.
   */
  keep(game, isPersons) {
    const before = this.save;
    if (game.replay === before?.replay) return;
    this.save = { ...this.#place, ...game, at: Date.now() };
    noteOwn(this.save);
    changeList([this.save], before ? [before] : [], isPersons);
  }

  forget() {
    if (this.save) discardSave(this.save);
    this.save = undefined;
  }

  /** Another tab that had a copy of this tab's game may have played it on, or given it up. */
  putBackIfGone() {
    const { save } = this;
    if (!save || !ownSaves().some((own) => !own.isCopy && isSameSave(own, save))) return;
    const stored = store.read("saves");
    // One that the list's bound would drop again stays out, or two tabs would take turns for ever.
    if (!includes(stored, save) && includes(mergeSaves(stored, [save]), save)) changeList([save], []);
  }
}
