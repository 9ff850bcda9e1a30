// Brings over what earlier releases kept in localStorage. It may run again on the same keys, and then changes nothing.

import { readForTab, readValues } from "../../game/door.js";
import { removeIfUnchanged } from "./leftovers.js";
import { bridgedDayRows, sift, VALUE_NAMES } from "./version-1.js";

/** @typedef {import("./formats.js").Row} Row */

const PREFIX = "snake-universe:";
/** Each tab had its own copy of its unfinished games, which the shared list might have lost. */
const TAB_SAVES = `${PREFIX}saves`;

/** @param {string} name @param {unknown} item @returns {Row} */
const unreadableRow = (name, item) => ({ table: "unreadable", id: JSON.stringify([name, item]), value: true });

/** @param {string} name */
function readOldValues(name) {
  const values = readValues(PREFIX + name).map((value) => ({ ...value, sifted: sift(name, value.data) }));
  const readable = values.filter(({ sifted }) => sifted);
  // Reading a value that was absorbed would bring back what the player has removed since.
  const current = readable.at(-1)?.absorbed ? readable.slice(-1) : readable;
  const skipped = readable.flatMap(({ sifted }) => sifted?.unreadable ?? []).map((item) => unreadableRow(name, item));
  return { values, rows: [...current.flatMap(({ sifted }) => sifted?.rows ?? []), ...skipped] };
}

/** @returns {Row[]} */
function tabsOwnGames() {
  // An empty replay said that the tab had left no game in that place.
  return sift("saves", readForTab(TAB_SAVES))?.rows.filter(({ value }) => value.replay) ?? [];
}

/** @returns {{ oldData: import("./leftovers.js").Leftover[], setAside: Row[] }} */
function findOldData() {
  try {
    const parts = VALUE_NAMES.map(readOldValues);
    const values = parts.flatMap(({ values }) => values);
    const rows = [...tabsOwnGames(), ...parts.flatMap(({ rows }) => rows)];
    const moved = values.filter(({ sifted }) => sifted);
    const clear = () => {
      for (const { key, text } of moved) removeIfUnchanged(key, text);
      localStorage.removeItem(`${PREFIX}revision`);
      sessionStorage.removeItem(TAB_SAVES);
    };
    return {
      oldData: rows.length || moved.length ? [{ changes: [...rows, ...bridgedDayRows(rows)], clear }] : [],
      setAside: values.filter(({ sifted }) => !sifted).map(({ key }) => unreadableRow(key, "set aside")),
    };
  } catch {
    // Where localStorage is blocked, nothing was ever stored in it.
    return { oldData: [], setAside: [] };
  }
}

/**
 * Opens the store with the old data in it. A value that is unreadable as a whole stays where it is.
 * @param {import("./mirror.js").Mirror} store
 * @returns {Promise<boolean>} Whether there is such a value that the player has not yet been told of.
 */
export async function openWithOldData(store) {
  const { oldData, setAside } = findOldData();
  await store.open(oldData);
  const news = setAside.filter((row) => !store.has(row));
  store.keep(...news);
  return news.length > 0;
}
