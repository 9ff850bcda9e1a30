// The player's challenges, as the server last showed them.

import { callServer } from "../online/api.js";
import { store } from "../store/store.js";

/**
 * @typedef {import("../store/formats.js").Challenge} Challenge
 * @typedef {Pick<Challenge, "code" | "path" | "url" | "deal" | "goal" | "yours" | "runs">} Answer
 * @typedef {Challenge["runs"][number]} Line
 */

const MOST_GHOSTS = 3;
/** The site watches no more tables than this, and none that the player has long left alone. */
const MOST_WATCHED = 20;
const WATCHED_MS = 30 * 86_400_000;

/** Rows' replays, by challenge and row. Only the player's own and the ghosts' are stored. @type {Map<string, Map<string, string | undefined>>} */
const replays = new Map();

/** @param {Pick<Challenge, "runs">} table */
export const ownRow = ({ runs }) => runs.find(({ yours }) => yours);

/** @param {Challenge} table @param {Line} line */
export const replayOf = ({ code }, { id, replay }) => replay ?? replays.get(code)?.get(id);

/** All of them, for a player who has no row yet. @param {Pick<Challenge, "runs">} table */
function rowsAbove(table) {
  const ownPlace = ownRow(table)?.place ?? Infinity;
  return table.runs.filter(({ place }) => place < ownPlace);
}

/** Those who have gone ahead since the player last looked. @param {Challenge} table */
export const passers = (table) => table.runs.filter(({ id }) => table.passedBy.includes(id));

/** The nearest above. A leader races their own best, and whoever is nearest to catching it. @param {Pick<Challenge, "runs">} table */
function ghostsIn(table) {
  const [above, own] = [rowsAbove(table), ownRow(table)];
  const rivals = above.length || !own ? above.toReversed() : [own, ...table.runs.filter((line) => line !== own)];
  return rivals.slice(0, MOST_GHOSTS).map(({ name, yours, replay = "" }) => ({ name: yours ? "" : name, replay }));
}

/** @param {Challenge | undefined} old @param {Pick<Challenge, "runs">} table */
function passedBy(old, table) {
  if (!old || !ownRow(old) || !ownRow(table)) return [];
  const wasAbove = rowsAbove(old).map(({ id }) => id);
  return rowsAbove(table).flatMap(({ id }) => (old.passedBy.includes(id) || !wasAbove.includes(id) ? id : []));
}

/** @param {Challenge} table */
export const keepTable = (table) => store.keep({ table: "challenges", id: table.code, value: table });

/** The player has the table before them. @param {Challenge} table */
export const noteSeen = (table) => keepTable({ ...table, passedBy: [], usedAt: Date.now() });

/** @param {string} code @returns {Challenge | undefined} */
export const storedTable = (code) => store.read("challenges")[code];

/** It joins the player's list. @param {Answer} answer @param {number} [at] When it was asked for. */
export function takeTable(answer, at = Date.now()) {
  const old = storedTable(answer.code);
  replays.set(answer.code, new Map(answer.runs.map(({ id, replay }) => [id, replay])));
  const runs = answer.runs.map((line) => (line.yours ? line : { ...line, replay: undefined }));
  const news = { ghosts: ghostsIn(answer), passedBy: passedBy(old, answer), at, usedAt: old?.usedAt ?? at };
  const table = { ...answer, runs, ...news };
  keepTable(table);
  return table;
}

/** @param {string} code @returns {Promise<import("../online/api.js").Refusal | undefined>} */
export async function fetchTable(code) {
  const before = storedTable(code);
  // An answer that was asked for earlier must not replace a later one.
  const at = Math.max(Date.now(), (before?.at ?? 0) + 1);
  try {
    const answer = await callServer("GET", `challenges/${code}`);
    // The player may have left it meanwhile.
    if (storedTable(code) || !before) takeTable(answer, at);
    return undefined;
  } catch (error) {
    const [refusal, old] = [/** @type {import("../online/api.js").Refusal} */ (error), storedTable(code)];
    if (old && refusal.reason === "no_such_challenge") keepTable({ ...old, at, isGone: true, passedBy: [] });
    return refusal;
  }
}

/** The last used comes first. */
export const allTables = () => Object.values(store.read("challenges")).sort((a, b) => b.usedAt - a.usedAt);

/** Looks for anyone who has passed the player. It stops at the first that the server does not answer for. */
export async function refreshTables() {
  const watched = allTables().filter(({ isGone, usedAt }) => !isGone && Date.now() - usedAt < WATCHED_MS);
  for (const { code } of watched.slice(0, MOST_WATCHED)) if ((await fetchTable(code))?.isFinal === false) return;
}
