// Unfinished games: one for each address and thing played there, so that starting one never costs another.

import { slots } from "./slots.js";

/** @typedef {import("./formats.js").Activity} Activity @typedef {import("./formats.js").Save} Save */

const MOST_SAVES = 12;

/** @param {{ address: string, activity: Activity }} place */
const nameOf = ({ address, activity: { kind, id, ghost, attributes } }) =>
  JSON.stringify([address, kind, id, ghost, kind === "maze" && attributes]);

/** @param {string} address @param {Activity} [activity] Without one, whatever was played last. */
export function findSave(address, activity) {
  const name = activity && nameOf({ address, activity });
  return slots.saves.read().findLast((save) => (name ? nameOf(save) === name : save.address === address));
}

/** The later of two saves of one thing wins. @param {Save[]} saves @param {Save[]} more */
export function addSaves(saves, more) {
  const latest = new Map([...saves, ...more].sort((a, b) => a.at - b.at).map((save) => [nameOf(save), save]));
  const all = [...latest.values()].sort((a, b) => a.at - b.at);
  // Counted apart, so that opening links or trying out mazes never pushes out a game of another kind.
  const groupOf = (/** @type {Save} */ { address, activity }) => (address ? "link" : activity.kind);
  const kept = all.filter(
    (save, place) => all.slice(place).filter((later) => groupOf(later) === groupOf(save)).length <= MOST_SAVES,
  );
  saves.splice(0, saves.length, ...kept);
}

/** @param {string} address @param {Activity} activity @param {string} replay */
export function keepSave(address, activity, replay) {
  forgetSave(address, activity);
  slots.saves.update((saves) => addSaves(saves, [{ address, activity, replay, at: Date.now() }]));
}

/** @param {string} address @param {Activity} activity */
export function forgetSave(address, activity) {
  if (!findSave(address, activity)) return;
  const name = nameOf({ address, activity });
  slots.saves.update((saves) => saves.splice(0, saves.length, ...saves.filter((save) => nameOf(save) !== name)));
}
