// Brings over what earlier releases kept in localStorage. It may run again on the same keys, and then changes nothing.

import { readForTab, readValues } from "../../game/door.js";
import { removeIfUnchanged } from "./leftovers.js";
import { bridgedDayRows, rowsIn, unreadableRow, VALUE_NAMES } from "./version-1.js";

/** @typedef {import("./formats.js").Row} Row */

const PREFIX = "snake-universe:";
/** Each tab had its own copy of its unfinished games, which the shared list might have lost. */
const TAB_SAVES = `${PREFIX}saves`;

/** @param {string} name */
function readOldValues(name) {
  const values = readValues(PREFIX + name).map((value) => ({ ...value, rows: rowsIn(name, value.data) }));
  const last = values.findLast(({ rows }) => rows);
  // The good items of a value that was absorbed would bring back what the player has removed since.
  for (const value of values)
    if (last?.absorbed && value !== last) value.rows = value.rows?.filter(({ table }) => table === "unreadable");
  return values;
}

/** @returns {{ oldData: import("./leftovers.js").Leftover[], setAside: Row[] }} */
function findOldData() {
  try {
    const values = VALUE_NAMES.flatMap(readOldValues);
    const moved = values.filter(({ rows }) => rows);
    // An empty replay said that the tab had left no game in that place.
    const tabsOwn = rowsIn("saves", readForTab(TAB_SAVES))?.filter(({ value }) => value.replay) ?? [];
    const rows = [...tabsOwn, ...moved.flatMap(({ rows }) => rows ?? [])];
    const clear = () => {
      for (const { key, text } of moved) removeIfUnchanged(key, text);
      localStorage.removeItem(`${PREFIX}revision`);
      sessionStorage.removeItem(TAB_SAVES);
    };
    return {
      oldData: rows.length || moved.length ? [{ changes: [...rows, ...bridgedDayRows(rows)], clear }] : [],
      setAside: values.filter(({ rows }) => !rows).map(({ key }) => unreadableRow(key, "set aside")),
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
