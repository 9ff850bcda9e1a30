// Decides what is being played, sets the element up for it, and keeps an unfinished game for later.

import { isOver } from "../game/state.js";
import { say } from "../game/strings.js";
import { engine } from "../game/wasm.js";
import { address, forgetParameters, fragment, PLAY_ATTRIBUTES, unpackMaze } from "./address.js";
import { freeAttributes, PORTRAIT, setAttributes } from "./settings.js";
import { complain, game, language, tell } from "./site.js";
import { findSave, forgetSave, keepSave } from "./store/saves.js";

/** @typedef {import("./store/formats.js").Activity} Activity */

/** @type {Activity} */
export let activity = { kind: "free", attributes: {} };
/** Sends "change" after each change of activity. */
export const activities = new EventTarget();
/** The address under which the current game is saved. */
let place = "";
let isSettingUp = false;

const isSaveable = () =>
  !["watch", "replay"].includes(activity.kind) && !activity.attributes.replay && !activity.attributes.pilot;

/** @returns {Activity} */
const free = () => ({ kind: "free", attributes: freeAttributes() });

/** A ghost that cannot be read goes to the viewer, which says why. @param {string} ghost @returns {Activity} */
export function race(ghost) {
  try {
    engine.Universe.watch(ghost).free();
    return { kind: "race", attributes: {}, ghost };
  } catch {
    return { kind: "replay", attributes: { replay: ghost } };
  }
}

/** @param {Activity} next @param {string} [replay] Where to go on from. */
function stage(next, replay) {
  game.pause();
  [activity, place, isSettingUp] = [next, address(), true];
  const isSame = PLAY_ATTRIBUTES.every((name) => (game.getAttribute(name) ?? "") === (next.attributes[name] ?? ""));
  setAttributes(PLAY_ATTRIBUTES, next.attributes);
  // Reading the state makes the element deal now, if a rule has changed.
  if (isSame || game.state.status !== "ready" || next.attributes.autoplay) game.restart();
  try {
    if (replay) game.load(replay);
    else if (next.ghost) game.load(next.ghost, { step: 0 });
  } catch {
    tell(say(language(), "setAside"), "alert");
  }
  isSettingUp = false;
  activities.dispatchEvent(new Event("change"));
}

/** Plays what the URL asks for: its fragment, else its query, else the saved game, else the remembered settings. */
export function followAddress() {
  const saved = findSave(address());
  const [kind, value = ""] = fragment() ?? [];
  if (saved) stage(saved.activity, saved.replay);
  else if (kind === "replay") stage({ kind, attributes: { replay: value.trim() || "?" } });
  else if (kind === "race") stage(race(value.trim() || "?"));
  else if (kind === "maze") {
    try {
      stage({ kind, attributes: { level: unpackMaze(value) } });
    } catch (error) {
      complain(error);
      play();
    }
  } else stage(free());
}

/** Leaves the URL's game for the player's own choice, going on with it if it was left unfinished. @param {Activity} [next] Free play when left out. */
export function play(next) {
  game.pause();
  forgetParameters(PLAY_ATTRIBUTES);
  const chosen = next ?? free();
  const saved = findSave("", chosen);
  stage(saved?.activity ?? chosen, saved?.replay);
}

/** Has a pilot play the rules of free play, or these. @param {Record<string, string>} [attributes] */
export function watch(attributes = { ...freeAttributes(), replay: "" }) {
  play({ kind: "watch", attributes: { ...attributes, pilot: "champion", autoplay: "true" } });
}

/** Deals anew after the player has changed a rule in the menu. */
export function changeRules() {
  if (activity.kind === "watch") return watch();
  game.pause();
  if (activity.kind === "free") forgetSave(place, activity);
  forgetParameters(activity.kind === "free" ? ["replay"] : PLAY_ATTRIBUTES);
  stage(free());
}

function save() {
  const { status, steps } = game.state;
  if (!isSaveable() || game.piloted || isOver(status) || !steps) return;
  try {
    keepSave(place, activity, game.getReplay());
  } catch (error) {
    complain(error);
  }
}

function forget() {
  if (isSaveable()) forgetSave(place, activity);
}

/** A new game follows the screen's orientation and any setting that changed meanwhile. */
function refit() {
  const isStale = activity.kind === "free" && JSON.stringify(activity) !== JSON.stringify(free());
  if (isStale && game.state.status === "ready") stage(free());
}

export function direct() {
  game.addEventListener("snake-pause", save);
  addEventListener("pagehide", save);
  game.addEventListener("snake-end", forget);
  game.addEventListener("snake-ready", ({ detail }) => {
    if (isSettingUp || detail.status !== "ready") return;
    forget();
    if (activity.ghost) game.load(activity.ghost, { step: 0 });
    else refit();
  });
  PORTRAIT.addEventListener("change", refit);
  addEventListener("hashchange", followAddress);
  followAddress();
}
