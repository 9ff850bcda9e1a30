// What the site stores. These formats are frozen: a change needs a new version and a migration. See docs/formats.md.

import { isRecord, listOf, objectWith, remap, THEME_NAMES, tableOf } from "../../game/door.js";
import { mergeMazes, splitMazes } from "./mazes.js";
import { betterDay, betterLevel, mergeResults, moreStars, splitResults } from "./results.js";
import { mergeSaves, splitSaves } from "./saves.js";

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
 * @property {Partial<import("../../game/door.js").KeyMap>} keys
 *
 * @typedef {object} Activity What is being played.
 * @property {"free" | "level" | "daily" | "maze" | "race" | "replay" | "watch" | "versus" | "twists" |
 *   "dailyMix" | "dailyDuel"} kind
 * @property {Record<string, string>} attributes The element's.
 * @property {string} [id] A level's, or a daily's date.
 * @property {string} [ghost] A replay to race.
 * @property {string} [ghostName] Whose it is, by their own word.
 *
 * @typedef {object} Save
 * @property {string} address
 * @property {Activity} activity
 * @property {string} replay
 * @property {number} at
 * @property {number} [earlierSteps] Of a match's rounds before this one.
 *
 * @typedef {Pick<import("../../game/door.js").RulesInfo, "mode" | "level_name" | "width" | "height" | "edges" |
 *   "tail" | "start_length" | "foods" | "goal" | "interval"> & { twists?: string[] }} RulesLabel
 * @typedef {object} Result A finished game, or an unfinished one that holds a best.
 * @property {string} [id] Tells apart two games that ended alike in the same millisecond.
 * @property {true} [unfinished]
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
 * @typedef {{ won: number, lost: number }} Tally Of the matches against one rival.
 *
 * @typedef {object} Mazes
 * @property {string[]} list
 * @property {string} [draft]
 * @property {string} [origin] The listed maze that the draft came from.
 * @property {string[]} [displaced] Names in the list that are one tab's draft, put there by another's.
 *
 * @typedef {object} Parts
 * @property {Partial<Settings>} settings
 * @property {Save[]} saves
 * @property {Result[]} records
 * @property {Record<string, LevelResult>} campaign
 * @property {Record<string, number>} stars By level.
 * @property {Record<string, DailyResult>} daily
 * @property {Record<string, DailyResult>} dailyMix
 * @property {Record<string, DailyResult>} dailyDuel Its score is the rounds won.
 * @property {Mazes} mazes
 * @property {Record<string, Tally>} tally By the rival's name.
 * @property {Record<string, string>} choices What the player last chose in a panel, and the hints that they have had.
 */

/**
 * @template Data
 * @typedef {import("../../game/door.js").Format<Data>} Format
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
const isActivity = ({ kind, attributes, id, ghost, ghostName }) =>
  ["free", "level", "daily", "maze", "race", "watch", "versus", "twists", "dailyMix", "dailyDuel"].includes(kind) &&
  isRecord(attributes) &&
  Object.values(attributes).every(isText) &&
  isAbsentOr(id, isText) &&
  isAbsentOr(ghost, isText) &&
  isAbsentOr(ghostName, isText);

/** @param {any} save */
const isSave = ({ address, activity, replay, at, earlierSteps }) =>
  isText(address) && isText(replay) && isMoment(at) && isActivity(activity) && isAbsentOr(earlierSteps, isCount);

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

/** @param {unknown} stars */
const isStars = (stars) => isCount(stars) && Number(stars) <= 3;

/** @param {any} result */
const isDailyResult = ({ score, helped }) => isCount(score) && typeof helped === "boolean";

/** @param {any} tally */
const isTally = ({ won, lost }) => isCount(won) && isCount(lost);

/** A backup may hold the same matches again, so counts are not added up. @param {Tally | undefined} old @param {Tally} next */
const fullerTally = (old, next) => ({
  won: Math.max(old?.won ?? 0, next.won),
  lost: Math.max(old?.lost ?? 0, next.lost),
});

/** @param {unknown} value @param {string} field */
const isMazesField = (value, field) =>
  field === "displaced" ? isListOf(value, isText) : (field === "draft" || field === "origin") && isText(value);

/**
 * @template Item
 * @param {(old: Item | undefined, next: Item) => Item} better
 * @returns {(own: Record<string, Item>, other: Record<string, Item>) => Record<string, Item>}
 */
const keepingThe = (better) => (own, other) => ({
  ...own,
  ...Object.fromEntries(Object.entries(other).map(([key, item]) => [key, better(own[key], item)])),
});

/** @type {Format<Record<string, DailyResult>>} */
const DAYS = { version: 1, shape: tableOf(isDailyResult), merge: keepingThe(betterDay) };

/** The checks look only at shape. What needs the engine is judged where it is used. @type {{ [Name in keyof Parts]: Format<Parts[Name]> }} */
export const FORMATS = {
  settings: { version: 1, shape: tableOf(isSetting), merge: (own, other) => ({ ...other, ...own }) },
  saves: { version: 1, shape: listOf(isSave), merge: mergeSaves, split: splitSaves },
  records: { version: 1, shape: listOf(isResult), merge: mergeResults, split: splitResults },
  campaign: { version: 1, shape: tableOf(isLevelResult), merge: keepingThe(betterLevel) },
  stars: { version: 1, shape: tableOf(isStars), merge: keepingThe(moreStars) },
  daily: DAYS,
  dailyMix: DAYS,
  dailyDuel: DAYS,
  mazes: { version: 1, shape: objectWith("list", listOf(isText), isMazesField), merge: mergeMazes, split: splitMazes },
  tally: { version: 1, shape: tableOf(isTally), merge: keepingThe(fullerTally) },
  choices: { version: 1, shape: tableOf(isText), merge: (own, other) => ({ ...other, ...own }) },
};
