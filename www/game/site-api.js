// With site-api-later.js, all that the site may use of the game. A lint rule keeps it from importing any other file here.

import { addQuarterTurn } from "./paint/painter.js";
import { turnFrame, turnRules } from "./paint/quarter-turn.js";

/**
 * @typedef {import("./element/model.js").Model} Model
 * @typedef {import("./element/outcome.js").Outcome} Outcome
 * @typedef {import("./engine/errors.js").GameError} GameError
 * @typedef {import("./engine/frame.js").Frame} Frame
 * @typedef {import("./engine/frame.js").Ghost} Ghost
 * @typedef {import("./engine/frame.js").Thing} Thing
 * @typedef {import("./engine/position.js").Position} Position
 * @typedef {import("./engine/state.js").Point} Point
 * @typedef {import("./engine/wasm.js").RulesInfo} RulesInfo
 * @typedef {import("./input/keys.js").KeyAction} KeyAction
 * @typedef {import("./input/keys.js").KeyMap} KeyMap
 * @typedef {import("./paint/themes.js").Looks} Looks
 * @typedef {import("./paint/themes.js").Theme} Theme
 * @typedef {import("./text/strings.js").LanguageCode} Language
 */

export {
  DRESS_ATTRIBUTES,
  FLAG_ATTRIBUTES,
  LIVE_ATTRIBUTES,
  MOST_RATE,
  optionsOf,
  RULE_ATTRIBUTES,
  tidyValue,
  wordsOf,
} from "./element/attributes.js";
export { isUnderWay } from "./element/games.js";
export { namePlayer } from "./element/match.js";
export { SITE, SitesSnakeGame as SnakeGame } from "./element/site-hook.js";
export { hintOf } from "./element/twists.js";
export { icon } from "./element/view/buttons.js";
export { h, setText } from "./element/view/dom.js";
export { keyCaps } from "./element/view/key-list.js";
export { allModes, isEngineLoaded, rulesFor, tidyLevel, twistTable } from "./engine/catalogue.js";
export { CELL_KINDS } from "./engine/cells.js";
export { attempt } from "./engine/errors.js";
export { FrameSource } from "./engine/frame.js";
export { checkReplay, Game, readAndFree } from "./engine/game.js";
export { HEADINGS } from "./engine/state.js";
export { afterOtherTasks } from "./engine/tasks.js";
export { load, loadFrom } from "./engine/wasm.js";
export { listenToGamepads, onUnsupportedPad } from "./input/gamepad.js";
export { keyLabel, learnKey } from "./input/key-labels.js";
export { canBind, canShareKey, codeOf, KEY_ACTIONS, remap } from "./input/keys.js";
export { guardPresses, stopEchoes } from "./input/presses.js";
export { isDark, mix } from "./paint/colours.js";
export { things as thingsLayer } from "./paint/layers/things.js";
export { drawLoneSnake, runsThrough } from "./paint/lone-snake.js";
export { showWarps } from "./paint/motion/warps.js";
export { Painter } from "./paint/painter.js";
export { makeStage } from "./paint/stage.js";
export { hasLooks, resolveTheme, THEME_NAMES } from "./paint/themes.js";
export { WARDROBE } from "./paint/wardrobe/wardrobe.js";
export { isRecord } from "./storage/records.js";
export { readForTab, writeForTab } from "./storage/tab.js";
export {
  addLanguage,
  clockTime,
  explain,
  fillIn,
  languageFor,
  nameHelps,
  nameTwist,
  nameTwists,
  say,
} from "./text/strings.js";

addQuarterTurn({ turnFrame, turnRules });

/** The looks, boards, skins, foods and layers that the first screen does not show. */
export const fetchAllArt = () => import("./element/site-art.js");

/** What turns a gamepad's buttons and axes into actions. */
export const fetchPadSupport = () => import("./input/pad-support.js");

/** Live rooms. */
export const fetchRooms = () => import("./online.js");
