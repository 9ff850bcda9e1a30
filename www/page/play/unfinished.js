// Unfinished games. Each is found by its rules, and a tab keeps the one that it shows whatever another tab does.

import { Game, optionsOf, readAndFree, readForTab, wordsOf, writeForTab } from "../../game/site-api.js";
import { removal } from "../store/formats.js";
import { idOfSave, markOf, saveRow } from "../store/saves.js";
import { report, store, timeAfter } from "../store/store.js";

/**
 * @typedef {import("../store/formats.js").Activity} Activity
 * @typedef {import("../store/formats.js").Save} Save
 * @typedef {Pick<Save, "address" | "activity">} Place
 */

/** Holds the id of this tab's own game for each deal; an empty one where the tab has finished or restarted it. */
const TAB_KEY = "snake-universe:games";

/** Working one out deals a game. @type {WeakMap<Activity, string>} */
const deals = new WeakMap();

/** The engine's word for the rules, which is the same however the attributes spell them. @param {Activity} activity */
function rulesMarkOf({ attributes }) {
  try {
    const dealt = Game.deal({ ...optionsOf((name) => attributes[name]), seed: 0 });
    // The key of the records leaves out a maze's name, and the starts of one with no stones.
    return readAndFree(dealt, () => (attributes.level ? markOf(dealt.replay()) : dealt.rules.key));
  } catch {
    return attributes;
  }
}

/** All that tells one thing to play from another: the rules, who plays, a fixed seed, and a level, date or challenge, or else a ghost. @param {Activity} activity */
function dealOf(activity) {
  if (!deals.has(activity)) {
    const { attributes, id, ghost } = activity;
    const rivals = wordsOf(attributes.players)
      .join()
      .replace(/^person$/, "");
    deals.set(
      activity,
      JSON.stringify([rulesMarkOf(activity), rivals, attributes.seed, id, id ? undefined : ghost && markOf(ghost)]),
    );
  }
  return String(deals.get(activity));
}

/** @param {Activity} a @param {Activity} b */
export const isSameDeal = (a, b) => dealOf(a) === dealOf(b);

/** @param {Activity} activity @param {string} id */
const noteOwn = (activity, id) => writeForTab(TAB_KEY, { ...readForTab(TAB_KEY), [dealOf(activity)]: id });

/** The game to go on with: this tab's own, or else the latest that any tab left. @param {Activity} activity */
export function findSave(activity) {
  const ownId = readForTab(TAB_KEY)?.[dealOf(activity)];
  if (ownId === "") return undefined;
  const saves = store.read("saves");
  return (
    saves.find((save) => idOfSave(save) === ownId) ?? saves.findLast((save) => isSameDeal(save.activity, activity))
  );
}

/** What a new tab goes on with. A link's game comes back only with its link, or from the list. */
export const latestSave = () => store.read("saves").findLast(({ address }) => !address);

/** @param {Save} save */
export const discardSave = (save) => store.keep(removal(saveRow(save)));

/** A game in a version of the editor's draft that is not in the list of mazes. @param {Activity} activity */
export const isTryOut = ({ draft, attributes }) => !!draft && !store.read("mazes").includes(attributes.level);

/** The save of the game on the board. */
export class SavedGame {
  /** @type {Save | undefined} */
  save;
  #place;

  /**
   * From now on a reload of this tab comes back to this game, and to no other with its rules.
   * @param {Place} place
   * @param {Save} [save] The one that it goes on from, which another tab may be showing too.
   */
  constructor({ address, activity }, save) {
    this.#place = { address, activity };
    this.save = save;
    if (save) noteOwn(activity, idOfSave(save));
    else if (activity.draft) this.#discardEarlierTryOuts();
  }

  /** @param {Pick<Save, "replay" | "earlierSteps" | "matchId">} game */
  keep(game) {
    const before = this.save;
    if (game.replay === before?.replay) return;
    const { address, activity } = this.#place;
    // A game in a listed maze does not turn into a try-out when that maze is renamed or replaced.
    const kept = activity.draft && !isTryOut(activity) ? { ...activity, draft: undefined } : activity;
    this.save = { address, activity: kept, ...game, at: timeAfter(store.read("saves")) };
    noteOwn(activity, idOfSave(this.save));
    store.keep(...(before ? [removal(saveRow(before))] : []), saveRow(this.save)).then(report);
  }

  /** The game is over, or was restarted. */
  forget() {
    if (!this.save) return;
    discardSave(this.save);
    noteOwn(this.#place.activity, "");
    this.save = undefined;
  }

  /** Another tab that showed the same game may have played it on, or restarted it. */
  putBackIfGone() {
    if (this.save && !store.has(saveRow(this.save))) this.writeAgain();
  }

  /** A closing tab does this unasked, since it will not hear of a removal that is still on its way. */
  writeAgain() {
    if (this.save) store.keep(saveRow(this.save));
  }

  #discardEarlierTryOuts() {
    const { draft } = this.#place.activity;
    for (const save of store.read("saves"))
      if (save.activity.draft === draft && isTryOut(save.activity)) discardSave(save);
  }
}
