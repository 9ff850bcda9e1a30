// Version 1 of the stored data, as rows. Earlier releases kept it in localStorage, and wrote it in their backups.

import { isRecord } from "../../game/door.js";
import { dateOf } from "../content/daily.js";
import { isReadable } from "./formats.js";
import { draftRow } from "./mazes.js";
import { resultRow } from "./results.js";
import { saveRow } from "./saves.js";
import { EARLIER_MATCHES } from "./tallies.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {{ item: unknown, row?: Row }} Item With no row if it cannot be read.
 */

/** @param {any} item @param {(item: any, place: number) => Row} toRow @param {number} place @returns {Item} */
function judge(item, toRow, place) {
  try {
    const row = toRow(item, place);
    return isReadable(row) ? { item, row } : { item };
  } catch {
    return { item };
  }
}

/** @param {(item: any, place: number) => Row} toRow @returns {(data: unknown) => Item[] | undefined} */
const list = (toRow) => (data) => (Array.isArray(data) ? data.map((item, at) => judge(item, toRow, at)) : undefined);

/** @param {(entry: [string, any]) => Row} toRow @returns {(data: unknown) => Item[] | undefined} */
const entries = (toRow) => (data) => list(toRow)(isRecord(data) && Object.entries(data));

/** @param {Row["table"]} table */
const rowsOf = (table) => entries(([id, value]) => ({ table, id, value }));

/** @param {any} data @returns {Item[] | undefined} */
function mazeItems(data) {
  const listed = list((id, place) => ({ table: "mazes", id, value: place }))(data?.list);
  if (!listed || data.draft === undefined) return listed;
  return [...listed, judge(data.draft, (text) => draftRow({ text, origin: data.origin, at: 0 }), 0)];
}

/** How each named value comes apart; undefined for data of another shape. @type {Record<string, (data: unknown) => Item[] | undefined>} */
const ITEMS = {
  settings: rowsOf("settings"),
  choices: rowsOf("choices"),
  saves: list(saveRow),
  "saves.2": list(saveRow),
  records: list(resultRow),
  "records.2": list(resultRow),
  campaign: rowsOf("campaign"),
  stars: rowsOf("stars"),
  daily: rowsOf("daily"),
  dailyMix: rowsOf("dailyMix"),
  dailyDuel: rowsOf("dailyDuel"),
  mazes: mazeItems,
  "mazes.2": mazeItems,
  tally: entries(([rival, tally]) => ({ table: "tally", id: EARLIER_MATCHES, value: { [rival]: tally } })),
};

export const VALUE_NAMES = Object.keys(ITEMS);

/**
 * Judges a value item by item, so that one bad item never costs the others.
 * @param {string} name
 * @param {unknown} data
 * @returns {{ rows: Row[], unreadable: unknown[] } | undefined} Nothing if it is unreadable as a whole.
 */
export function sift(name, data) {
  const items = ITEMS[name](data);
  if (!items) return undefined;
  const unreadable = items.filter(({ row }) => !row).map(({ item }) => item);
  return { rows: items.flatMap(({ row }) => row ?? []), unreadable };
}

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
