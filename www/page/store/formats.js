// What the site stores. These formats are frozen: a change needs a new version and a migration. See docs/formats.md.

import { isRecord, remap, THEME_NAMES } from "../../game/site-api.js";
import { betterDay, betterLevel, resultRow } from "./results.js";
import { idOfSave } from "./saves.js";
import { mergeTallies, sumTallies } from "./tallies.js";

/**
 * @typedef {object} Settings
 * @property {string} mode
 * @property {string} speed
 * @property {string} size "small", "mode", "large" or "custom".
 * @property {number} columns Of a custom size.
 * @property {number} rows
 * @property {number} foods
 * @property {string} edges Empty for the mode's own, as are `theme` and `lang`.
 * @property {string} theme
 * @property {string} lang
 * @property {string} controls
 * @property {boolean} muted
 * @property {boolean} music
 * @property {boolean} stepwise
 * @property {Partial<import("../../game/site-api.js").KeyMap>} keys
 *
 * @typedef {object} Activity What is being played.
 * @property {"free" | "level" | "daily" | "maze" | "race" | "replay" | "watch" | "versus" | "twists" |
 *   "dailyMix" | "dailyDuel" | "online" | "challenge" | "meadow"} kind
 * @property {Record<string, string>} attributes The element's.
 * @property {string} [id] A level's, a daily's date, or a challenge's code.
 * @property {string} [ghost] A replay to race.
 * @property {string} [ghostName] Whose it is, by their own word.
 * @property {string} [draft] Names the editor's draft that this is a try-out of.
 *
 * @typedef {object} Save
 * @property {string} address
 * @property {Activity} activity
 * @property {string} replay
 * @property {number} at
 * @property {number} [earlierSteps] Of a match's rounds before this one.
 * @property {string} [matchId] The same in every tab that goes on with one match.
 *
 * @typedef {Pick<import("../../game/site-api.js").RulesInfo, "mode" | "level_name" | "width" | "height" | "edges" |
 *   "tail" | "start_length" | "foods" | "goal" | "interval"> & { twists?: string[], contest?: string }} RulesLabel
 * @typedef {object} Result A finished game, or an unfinished one that holds a best.
 * @property {string} [id] Tells apart two games that ended alike in the same millisecond.
 * @property {true} [unfinished]
 * @property {true} [watched] Nobody played it.
 * @property {string} [draft] As in its activity, if the maze was not in the list.
 * @property {string} key Of its rules.
 * @property {RulesLabel} rules
 * @property {number} at
 * @property {number} score
 * @property {number[]} splits The time to 25, 50 and 100 foods, in ms.
 * @property {number} [fullMs] The time to a full board.
 * @property {string[]} helps
 * @property {string} [replay]
 *
 * @typedef {{ cleared: boolean, score: number, steps?: number }} LevelResult
 * @typedef {{ score: number, helped: boolean }} DailyResult
 * @typedef {{ won: number, lost: number, givenUp?: true }} Tally Of the matches against one rival.
 *
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} [origin] The maze that it was opened from, or last saved as.
 * @property {string} [id] It stays the same through edits.
 * @property {number} at
 *
 * @typedef {object} Challenge As the server last showed it. docs/challenges.md has its first seven fields.
 * @property {string} code
 * @property {string | null} path
 * @property {string | null} url
 * @property {string} deal
 * @property {number} goal
 * @property {boolean} yours
 * @property {{ id: string, place: number, name: string, score: number, eaten: number, steps: number, won: boolean,
 *   yours: boolean, replay?: string }[]} runs Only the player's own has its replay.
 * @property {{ name: string, replay: string }[]} ghosts To race, the nearest first.
 * @property {string[]} passedBy The rows that have gone ahead since the player last looked.
 * @property {number} at When it was asked for.
 * @property {number} usedAt When the player last looked.
 * @property {true} [isGone]
 *
 * @typedef {{ to: string, replay: string }} Parcel A run for a challenge, by its code, or for the "world".
 *
 * @typedef {object} Parts Each table, as the site reads it. Lists have the oldest first.
 * @property {Partial<Settings>} settings
 * @property {Record<string, string>} choices What the player last chose in a panel, and the hints that they have had.
 * @property {Save[]} saves
 * @property {Result[]} records
 * @property {Record<string, LevelResult>} campaign
 * @property {Record<string, number>} stars By level.
 * @property {Record<string, DailyResult>} daily
 * @property {Record<string, DailyResult>} dailyMix
 * @property {Record<string, DailyResult>} dailyDuel Its score is the rounds won.
 * @property {Record<string, true>} bridgedDays Dates that have no result and still break no streak.
 * @property {string[]} mazes
 * @property {Draft[]} drafts
 * @property {Record<string, Tally>} tally By the rival's name.
 * @property {string[]} secrets They own the player's rows on the server.
 * @property {Record<string, Challenge>} challenges
 * @property {Parcel[]} outbox
 * @property {Record<string, true>} unreadable What an earlier release stored and this one cannot use, as text.
 *
 * @typedef {keyof Parts} TableName
 * @typedef {{ table: TableName, id: string, value?: any }} Row As a change, one with no value removes the row.
 */

/**
 * @template Part
 * @typedef {object} Table
 * @property {(value: any, id: string) => unknown} check It may throw to say no.
 * @property {(old: any, next: any, id: string) => unknown} [merge] Without it, a row takes the old one's place.
 * @property {(rows: [id: string, value: any][]) => Part} view
 */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  mode: "classic",
  speed: "normal",
  size: "mode",
  columns: 24,
  rows: 18,
  foods: 1,
  edges: "",
  theme: "",
  lang: "",
  controls: "auto",
  muted: false,
  music: false,
  stepwise: false,
  keys: {},
};

const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isMoment = (/** @type {unknown} */ value) => isCount(value) && !Number.isNaN(new Date(Number(value)).getTime());
/** @param {unknown} value @param {(value: any) => unknown} isValid */
const isAbsentOr = (value, isValid) => value === undefined || !!isValid(value);
/** @param {unknown} list @param {(item: any) => unknown} isValid */
const isListOf = (list, isValid) => Array.isArray(list) && list.every(isValid);

/** @type {Record<string, (value: any) => unknown>} */
const SETTING_CHECKS = {
  size: (size) => ["small", "mode", "large", "custom"].includes(size),
  theme: (theme) => ["", ...THEME_NAMES].includes(theme),
  controls: (controls) => ["auto", "full", "bar"].includes(controls),
  keys: (keys) => isRecord(keys) && remap(keys),
};

/** @param {unknown} value @param {string} name */
const isSetting = (value, name) =>
  Object.hasOwn(DEFAULT_SETTINGS, name) &&
  typeof value === typeof DEFAULT_SETTINGS[/** @type {keyof Settings} */ (name)] &&
  (SETTING_CHECKS[name]?.(value) ?? true);

/** @param {any} activity */
const isActivity = ({ kind, attributes, id, ghost, ghostName, draft }) =>
  [
    "free",
    "level",
    "daily",
    "maze",
    "race",
    "watch",
    "versus",
    "twists",
    "dailyMix",
    "dailyDuel",
    "challenge",
    "meadow",
  ].includes(kind) &&
  isRecord(attributes) &&
  Object.values(attributes).every(isText) &&
  [id, ghost, ghostName, draft].every((field) => isAbsentOr(field, isText));

/** @param {any} save */
const isSave = ({ address, activity, replay, at, earlierSteps, matchId }) =>
  isText(address) &&
  isText(replay) &&
  isMoment(at) &&
  isActivity(activity) &&
  isAbsentOr(earlierSteps, isCount) &&
  isAbsentOr(matchId, isText);

/** @param {any} result */
const isResult = ({ key, rules, at, score, splits, fullMs, helps, replay }) =>
  [key, rules.mode, rules.level_name, rules.edges, rules.tail].every(isText) &&
  [score, rules.width, rules.height, rules.start_length, rules.foods, rules.goal, rules.interval].every(isCount) &&
  isMoment(at) &&
  isAbsentOr(rules.twists, (twists) => isListOf(twists, isText)) &&
  isListOf(splits, isCount) &&
  isAbsentOr(fullMs, isCount) &&
  isListOf(helps, isText) &&
  isAbsentOr(replay, isText);

/** @param {any} result */
const isLevelResult = ({ cleared, score, steps }) =>
  typeof cleared === "boolean" && isCount(score) && isAbsentOr(steps, isCount);

/** @param {any} result */
const isDailyResult = ({ score, helped }) => isCount(score) && typeof helped === "boolean";

/** @param {any} tally */
const isTally = ({ won, lost }) => isCount(won) && isCount(lost);

/** @param {any} draft */
const isDraft = ({ text, origin, id, at }) =>
  isText(text) && isAbsentOr(origin, isText) && isAbsentOr(id, isText) && isMoment(at);

/** It goes into an address. @param {unknown} code */
const isCode = (code) => isText(code) && /^\w+$/.test(code);

/** @param {any} table @param {string} id */
const isChallenge = ({ code, deal, runs, ghosts, passedBy, at, usedAt }, id) =>
  code === id &&
  isCode(code) &&
  isText(deal) &&
  [at, usedAt].every(isMoment) &&
  isListOf(passedBy, isText) &&
  isListOf(runs, ({ name }) => isText(name)) &&
  isListOf(ghosts, ({ name, replay }) => isText(name) && isText(replay));

/** For rows whose value is their place. @param {[string, any][]} rows */
const idsInOrder = (rows) => rows.sort((a, b) => a[1] - b[1]).map(([id]) => id);

/** @param {[string, any][]} rows */
const byId = (rows) => Object.fromEntries(rows);

/** @param {[string, any][]} rows */
const oldestFirst = (rows) => rows.map(([, value]) => value).sort((a, b) => a.at - b.at);

const DAYS = { check: isDailyResult, merge: betterDay, view: byId };
const MARKS = { check: (/** @type {unknown} */ value) => value === true, view: byId };

/** The checks look only at shape. What needs the engine is judged where it is used. @type {{ [Name in TableName]: Table<Parts[Name]> }} */
export const TABLES = {
  settings: { check: isSetting, view: byId },
  choices: { check: isText, view: byId },
  saves: { check: (save, id) => isSave(save) && id === idOfSave(save), view: oldestFirst },
  // A backup's replays have been checked, so they mend any that were lost or damaged.
  records: {
    check: (result, id) => isResult(result) && id === resultRow(result).id,
    merge: (old, next) => (next.replay ? next : old),
    view: oldestFirst,
  },
  campaign: { check: isLevelResult, merge: betterLevel, view: byId },
  stars: { check: (stars) => isCount(stars) && stars <= 3, merge: (old, next) => Math.max(old, next), view: byId },
  daily: DAYS,
  dailyMix: DAYS,
  dailyDuel: DAYS,
  bridgedDays: MARKS,
  // A maze's text is its id, and its value is its place in the list.
  mazes: { check: isCount, view: idsInOrder },
  drafts: { check: (draft, id) => isDraft(draft) && id === draft.text, view: oldestFirst },
  tally: {
    check: (tallies) => isRecord(tallies) && Object.values(tallies).every(isTally),
    merge: mergeTallies,
    view: (rows) => sumTallies(rows.map(([, tallies]) => tallies)),
  },
  // A secret is its row's id, so a backup adds its own to this browser's.
  secrets: { check: (at, id) => isCount(at) && /^\w{32}$/.test(id), view: idsInOrder },
  challenges: { check: isChallenge, merge: (old, next) => (next.at < old.at ? old : next), view: byId },
  outbox: { check: ({ to, replay }) => isCode(to) && isText(replay), view: (rows) => rows.map(([, parcel]) => parcel) },
  unreadable: MARKS,
};

/** Whether this release can use it. @param {any} row @returns {row is Row} */
export function isReadable(row) {
  try {
    const { table, id, value } = /** @type {Row} */ (row);
    return isText(id) && id !== "__proto__" && !!TABLES[table].check(value, id);
  } catch {
    return false;
  }
}

/** The change that removes this row. @param {Row} row */
export const removal = ({ table, id }) => ({ table, id });

/** What a row holds after a change. @param {unknown} old @param {Row} change */
export function valueAfter(old, { table, id, value }) {
  const merge =
    old !== undefined && value !== undefined && isReadable({ table, id, value: old }) && TABLES[table].merge;
  return merge ? merge(old, value, id) : value;
}
