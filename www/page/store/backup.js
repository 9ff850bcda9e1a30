// Everything that the site stores, as one file.

import { attempt, checkReplay, tidyLevel } from "../../game/site-api.js";
import { t } from "../text/later/text.js";
import { isReadable, TABLES } from "./formats.js";
import { draftRow, entryFor, findListed, mazeRows } from "./maze-list.js";
import { nameIn } from "./mazes.js";
import { VALUE_NAMES } from "./old-keys.js";
import { bridgedDayRows, rowsIn } from "./version-1.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {Pick<import("./mirror.js").Mirror, "read" | "rows" | "has">} Stored
 */

const APP = "snake-universe";
const VERSION = 2;

/** @param {Row[]} rows */
export const writeBackup = (rows) => JSON.stringify({ app: APP, version: VERSION, rows });

/** @param {string} text @returns {unknown[]} Its rows, with something unreadable in the place of each bad item. */
function parse(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(t("notBackup"));
  }
  if (file?.app !== APP) throw new Error(t("notBackup"));
  const isNewer = file.version > VERSION || VALUE_NAMES.some((name) => file[name]?.version > 1);
  if (isNewer) throw new Error(t("newerBackup"));
  if (file.version === VERSION) return [file.rows ?? []].flat();
  if (file.version !== 1) throw new Error(t("notBackup"));
  return VALUE_NAMES.filter((name) => name in file)
    .flatMap((name) => (file[name]?.version === 1 ? rowsIn(name, file[name].data) : undefined))
    .map((row) => (row?.table === "unreadable" ? undefined : row));
}

/** One from a later release is not damaged, only not yet playable. @param {string} replay @returns {Promise<boolean>} */
const isSound = (replay) =>
  new Promise((resolve) => {
    checkReplay(replay, (watched, error) => {
      watched?.free();
      resolve(!error || /** @type {import("../../game/site-api.js").GameError} */ (error).code === "replay_newer");
    });
  });

/** What the engine can use of a row: nothing, or a result without its damaged replay. @param {Row} row @returns {Promise<Row | undefined>} */
async function soundPartOf(row) {
  const { table, id, value } = row;
  if (table === "saves") return (await isSound(value.replay)) ? row : undefined;
  if (table === "records") {
    const { replay, ...figures } = value;
    return replay === undefined || (await isSound(replay)) ? row : { ...row, value: figures };
  }
  if (table !== "mazes" && table !== "drafts") return row;
  const text = attempt(() => tidyLevel(id));
  if (!text) return undefined;
  return table === "mazes" ? { ...row, id: text } : draftRow({ ...value, text });
}

/** Judges a file item by item, and counts what it leaves out. It throws for one that is no backup, or holds nothing. @param {string} text */
export async function readBackup(text) {
  const found = parse(text);
  /** @type {Row[]} */
  const rows = [];
  let badReplays = 0;
  for (const row of found.filter(isReadable)) {
    const sound = await soundPartOf(row);
    if (sound) rows.push(sound);
    if (row.table === "records" && sound !== row) badReplays++;
  }
  if (!rows.length) throw new Error(t(found.length ? "notBackup" : "emptyBackup"));
  return { rows, skipped: found.length - rows.length, badReplays };
}

/** A maze whose name is taken gets a number after it. @param {Stored} stored @param {Row[]} rows */
function mazeChanges(stored, rows) {
  const own = stored.read("mazes");
  const list = [...own];
  for (const { id: text } of rows.filter(({ id }) => !findListed(own, id))) {
    const isNameTaken = !!nameIn(text) && list.some((listed) => nameIn(listed) === nameIn(text));
    const entry = isNameTaken ? entryFor(list, text) : text;
    if (entry) list.push(entry);
  }
  return mazeRows(stored.rows("mazes"), list.slice(own.length));
}

/** The changes that merge a backup in. Where rows cannot be merged, this browser's stay. @param {Stored} stored @param {Row[]} rows */
export function changesToImport(stored, rows) {
  const mazes = rows.filter(({ table }) => table === "mazes").sort((a, b) => a.value - b.value);
  /** A deletion that waited when the backup was made is not owed today. @param {Row} row */
  const isLeaving = ({ table, id, value }) => table === "choices" && id === "compare" && value === "leaving";
  const others = rows.filter(
    (row) => row.table !== "mazes" && !isLeaving(row) && (TABLES[row.table].merge || !stored.has(row)),
  );
  return [...others, ...mazeChanges(stored, mazes), ...bridgedDayRows(rows)];
}
