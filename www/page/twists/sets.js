// Sets of twists: which go together, the named mixes, and the player's own.

import { nameTwist, say, twistTable, wordsOf } from "../../game/site-api.js";
import { store } from "../store/store.js";
import { language, t } from "../text/later/text.js";

/** Each by the key of its name. */
export const MIXES = {
  mixHunt: ["mice", "dark"],
  mixHeist: ["keys", "mines"],
  mixRuins: ["walls", "portals", "statues"],
  mixStroll: ["wings", "beads", "peace"],
};

/** In the engine's order. */
export const allTwists = () => twistTable().map(({ name }) => name);

/** Those of the set that cannot go with this twist. @param {string} twist @param {string[]} set */
function conflictsIn(twist, set) {
  const { conflicts = [] } = twistTable().find(({ name }) => name === twist) ?? {};
  return set.filter((other) => conflicts.includes(other));
}

/** For example "Not with Portals, Crates"; empty if it can join. @param {string} twist @param {string[]} set */
export function objectionTo(twist, set) {
  const names = conflictsIn(twist, set).map((other) => nameTwist(language(), other));
  return names.length ? t("notWith", { twists: names.join(say(language(), "listGap")) }) : "";
}

/** The known twists, less any that conflicts with one before it, in the engine's order. @param {string[]} wanted */
function validSet(wanted) {
  /** @type {string[]} */
  const set = [];
  for (const twist of wanted) if (!conflictsIn(twist, set).length) set.push(twist);
  return allTwists().filter((twist) => set.includes(twist));
}

/** @param {string[]} set @param {string} twist */
export const toggled = (set, twist) =>
  allTwists().filter((other) => (other === twist ? !set.includes(other) : set.includes(other)));

export const pickedTwists = () => validSet(wordsOf(store.read("choices").twists));

/** Two or three that go together, none of them from the last set. Peace would take the sting out of the others. @param {string[]} last */
export function surprise(last) {
  const size = Math.random() < 0.5 ? 2 : 3;
  // What is left beside a large set may be too few, or conflict.
  const avoided = last.length > 3 ? ["peace"] : ["peace", ...last];
  let pool = allTwists().filter((twist) => !avoided.includes(twist));
  /** @type {string[]} */
  const set = [];
  while (set.length < size) {
    set.push(pool[Math.floor(Math.random() * pool.length)]);
    pool = pool.filter((twist) => !set.includes(twist) && !conflictsIn(twist, set).length);
  }
  return validSet(set);
}
