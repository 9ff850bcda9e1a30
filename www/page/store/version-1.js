// Version 1 of the stored data, as rows. Earlier releases kept it in localStorage, and wrote it in their backups.

import { isRecord } from "../../game/site-api.js";
import { dateOf } from "../daily/courses.js";
import { isReadable } from "./formats.js";
import { draftRow } from "./maze-list.js";
import { resultRow } from "./results.js";
import { saveRow } from "./saves.js";
import { EARLIER_MATCHES } from "./tallies.js";

/** @typedef {import("./formats.js").Row} Row */

/** @param {string} name @param {unknown} item @returns {Row} */
export const unreadableRow = (name, item) => ({ table: "unreadable", id: JSON.stringify([name, item]), value: true });

/** Judges item by item, so that one bad item never costs the others. @param {string} name @param {any[]} items @param {(item: any, place: number) => unknown} toRow */
const sift = (name, items, toRow) =>
  items.map((item, place) => {
    try {
      const row = toRow(item, place);
      return isReadable(row) ? row : unreadableRow(name, item);
    } catch {
      return unreadableRow(name, item);
    }
  });

/** A row for each item of a value, or nothing if it is unreadable as a whole. @param {string} name @param {any} data */
export function rowsIn(name, data) {
  if (name.startsWith("saves")) return Array.isArray(data) ? sift(name, data, saveRow) : undefined;
  if (name.startsWith("records")) return Array.isArray(data) ? sift(name, data, resultRow) : undefined;
  if (!isRecord(data)) return undefined;
  if (name.startsWith("mazes")) return Array.isArray(data.list) ? mazeRowsIn(name, data) : undefined;
  return sift(name, Object.entries(data), ([id, value]) =>
    name === "tally" ? { table: name, id: EARLIER_MATCHES, value: { [id]: value } } : { table: name, id, value },
  );
}

/** @param {string} name @param {Record<string, any>} data */
const mazeRowsIn = (name, { list, draft, origin }) => [
  ...sift(name, list, (id, place) => ({ table: "mazes", id, value: place })),
  ...sift(name, draft === undefined ? [] : [draft], (text) => draftRow({ text, origin, at: 0 })),
];

/**
 * The first release, whose results have no id, filed a daily by the UTC date. East of Greenwich a morning's game went
 * under the day before, and its own day must not count as missed.
 * @param {Row[]} rows
 * @returns {Row[]}
 */
export function bridgedDayRows(rows) {
  const days = new Set(rows.filter(({ table }) => table === "daily").map(({ id }) => id));
  return rows.flatMap(({ table, value }) => {
    if (table !== "records" || value.id) return [];
    const [filed, own] = [new Date(value.at).toISOString().slice(0, 10), dateOf(0, value.at)];
    return filed < own && days.has(filed) ? [{ table: "bridgedDays", id: own, value: true }] : [];
  });
}
