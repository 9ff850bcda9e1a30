// The player's remembered choices, as the element's attributes.

import { allModes, canBind, DRESS_ATTRIBUTES, isEngineLoaded, languageFor, rulesFor } from "../../game/site-api.js";
import { forgetParameters, LOOK_ATTRIBUTES, PLAY_ATTRIBUTES, query } from "../shell/address.js";
import { fetchArtFor } from "../shell/art.js";
import { game, setAttributes } from "../shell/site.js";
import { whenFetched } from "../shell/toasts.js";
import { DEFAULT_SETTINGS } from "../store/formats.js";
import { report, store } from "../store/store.js";
import { fetchLanguage, hasLanguage, t } from "../text/text.js";
import { chosenDress } from "../wardrobe/dress.js";

/** @typedef {import("../store/formats.js").Settings} Settings */

export const PORTRAIT = matchMedia("(orientation: portrait)");

const ART_ATTRIBUTES = ["theme", ...DRESS_ATTRIBUTES];

/** The settings that the engine judges, each with its option. @type {Record<string, string>} */
const RULE_OPTIONS = { mode: "mode", speed: "speed", foods: "foods", edges: "edges", columns: "width", rows: "height" };

/** Throws, with the limits, for a rule that the engine refuses. @param {string} name @param {unknown} value */
export function checkSetting(name, value) {
  const isModesOwn = name === "edges" && value === "";
  if (isEngineLoaded() && RULE_OPTIONS[name] && !isModesOwn) rulesFor({ [RULE_OPTIONS[name]]: value });
}

/** A stored rule that this release does not know gives way to the default, and stays stored. @returns {Settings} */
export function settings() {
  const usable = Object.entries(store.read("settings")).filter(([name, value]) => {
    try {
      checkSetting(name, value);
      return true;
    } catch {
      return false;
    }
  });
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(usable) };
}

/** The choice also replaces what the URL said about it. @param {Partial<Settings>} change */
export function remember(change) {
  for (const [id, value] of Object.entries(change)) store.keep({ table: "settings", id, value }).then(report);
  forgetParameters([...Object.keys(change), ...("size" in change ? ["columns", "rows", "level"] : [])], true);
  applyLooks();
}

/** For a choice that is only text, and has no default. @param {string} name @param {string} value */
export function rememberChoice(name, value) {
  store.keep({ table: "choices", id: name, value }).then(report);
  if (LOOK_ATTRIBUTES.includes(name)) forgetParameters([name], true);
  applyLooks();
}

/** What is being played may bring its own, as a level does its season's board. @type {import("../../game/site-api.js").Looks} */
let activitysLooks = {};

/** @param {import("../../game/site-api.js").Looks} own */
export function useActivitysLooks(own) {
  activitysLooks = own;
  applyLooks();
}

/** The query over the remembered settings. */
export const chosenLooks = () => ({
  ...settings(),
  ...chosenDress(),
  "player-name": store.read("choices").name,
  ...query(LOOK_ATTRIBUTES),
});

export const looks = () => ({ ...chosenLooks(), ...activitysLooks });

export const chosenLanguage = () => languageFor(looks().lang || navigator.language);

/** The page stays in its old language until the new one has arrived. */
function applyLanguage() {
  const language = chosenLanguage();
  if (!hasLanguage(language)) {
    whenFetched(fetchLanguage(language), applyLanguage);
    return;
  }
  const tag = language === "zh" ? "zh-Hans" : "en";
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  document.title = t("title");
  document.querySelector("h1")?.replaceChildren(document.title);
  // A manifest has one language, so the build writes one for each.
  const manifest = language === "zh" ? "manifest-zh.webmanifest" : "manifest.webmanifest";
  const link = document.querySelector("link[rel=manifest]");
  if (link?.getAttribute("href") !== manifest) link?.setAttribute("href", manifest);
}

export function applyLooks() {
  const { lang, keys, ...attributes } = looks();
  applyLanguage();
  // The old art stays until the new has arrived.
  const art = fetchArtFor(attributes);
  if (art) whenFetched(art, applyLooks);
  const names = LOOK_ATTRIBUTES.filter((name) => !art || !ART_ATTRIBUTES.includes(name));
  // Beside the open menu the game is only a preview.
  const isPreview = document.body.classList.contains("beside-sheet");
  setAttributes(names, isPreview ? { ...attributes, controls: "none" } : attributes);
  // The first release let an action be bound to a key that never fires.
  game.keys = Object.fromEntries(
    Object.entries(keys).filter(([action, codes]) => codes.every((code) => canBind(code, action))),
  );
}

/** The rules of free play: the query over the remembered settings. @returns {Record<string, string>} */
export function freeAttributes(asked = query(PLAY_ATTRIBUTES)) {
  const { mode, speed, foods, edges, size, columns, rows } = settings();
  const own = allModes().find(({ name }) => name === (asked.mode || mode));
  const standsUpright = own?.turns_upright && PORTRAIT.matches && !(asked.seed || asked.columns || asked.rows);
  const sides =
    { small: [10, 10], large: [32, 24], custom: [columns, rows] }[size] ??
    (standsUpright ? [own.height, own.width] : []);
  // A maze brings its own board.
  const board = asked.level ? {} : { edges, columns: String(sides[0] ?? ""), rows: String(sides[1] ?? "") };
  const all = { mode, speed, foods: String(foods), ...board, ...asked };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}
