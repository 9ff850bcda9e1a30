// Brings over what earlier releases kept in localStorage. It may run again on the same keys, and then changes nothing.

import { readForTab } from "../../game/site-api.js";
import { readValues } from "../../game/site-api-later.js";
import { removeIfUnchanged } from "./leftovers.js";
import { PREFIX, TAB_SAVES, VALUE_NAMES } from "./old-keys.js";
import { bridgedDayRows, rowsIn, unreadableRow } from "./version-1.js";

/** @typedef {import("./formats.js").Row} Row */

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
export function findOldData() {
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
