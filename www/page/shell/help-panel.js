// Help: the keys, which can be changed here, twists, matches, and the special foods.

import {
  allModes,
  canBind,
  canShareKey,
  codeOf,
  h,
  KEY_ACTIONS,
  keyCaps,
  keyLabel,
  learnKey,
  resolveTheme,
  say,
} from "../../game/site-api.js";
import { drawFood } from "../../game/site-api-later.js";
import { remember, settings } from "../settings/settings.js";
import { language, t } from "../text/later/text.js";
import { openPanel, refreshPanel } from "./dialog/dialog.js";
import { buttonRow, heading } from "./dialog/fields.js";
import { bannerOf } from "./dialog/pictures.js";
import { showPanel } from "./navigation.js";
import { stillLooks } from "./pictures/looks.js";
import { button, game } from "./site.js";
import { tell, warn } from "./toasts.js";

/** @typedef {import("../../game/site-api.js").KeyAction} KeyAction */

const BANNER = { width: 14, height: 3, snakes: ["7,1 4,1 4,2 0,2"], foods: "10,1", stones: "1,0 12,0 13,0 13,1" };

/** The action that the next key press is for. @type {KeyAction | undefined} */
let listening;

export function open() {
  listening = undefined;
  openPanel({ title: () => t("help"), render, keydown });
}

function render() {
  const reset = () => {
    remember({ keys: {} });
    listenFor(undefined);
  };
  return [
    bannerOf(BANNER),
    h("p", {}, t("howToPlay")),
    heading(t("keys"), t("keysNote")),
    h("div", { class: "keys" }, ...KEY_ACTIONS.map(keyRow)),
    buttonRow(button(t("resetKeys"), reset)),
    h("p", {}, t("restartHelp")),
    h("p", {}, t("touchAndPadHelp")),
    heading(t("twists")),
    h("p", {}, t("twistsHelp")),
    buttonRow(button(t("seeTwists"), () => showPanel("twists"))),
    heading(t("versus")),
    h("p", {}, t("matchHelp")),
    h("p", {}, t("sharedKeysHelp")),
    heading(t("meadow")),
    h("p", {}, t("meadowHelp")),
    ...specialFoods(),
  ];
}

/** @param {KeyAction | undefined} action */
function listenFor(action) {
  listening = action;
  refreshPanel();
}

/** @param {KeyAction} action */
function keyRow(action) {
  const click = () => listenFor(listening === action ? undefined : action);
  const keys = listening === action ? [t("pressKey")] : keyCaps(game.keys[action], language());
  return h("button", { type: "button", click }, say(language(), action), " ", h("span", {}, ...keys));
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  const code = codeOf(event);
  if (!listening || event.repeat) return;
  if (code === "Tab") return listenFor(undefined);
  event.preventDefault();
  if (!canBind(code, listening) || event.ctrlKey || event.metaKey || event.altKey) return warn(t("keyRefused"));
  learnKey(event);
  if (code !== "Escape" || listening === "menu") rebind(listening, code);
  listenFor(undefined);
}

/** @param {KeyAction} action @param {string} code */
function rebind(action, code) {
  const loser = KEY_ACTIONS.find(
    (other) => other !== action && !canShareKey(action, other) && game.keys[other].includes(code),
  );
  const others = Object.entries(settings().keys).map(([name, codes]) => [
    name,
    codes.filter((other) => other !== code || canShareKey(action, name)),
  ]);
  // An action that has lost its only chosen key goes back to its defaults.
  remember({ keys: { ...Object.fromEntries(others.filter(([, codes]) => codes.length)), [action]: [code] } });
  if (!loser) return;
  const values = { key: keyLabel(code, language()), action: say(language(), loser) };
  if (game.keys[loser].length) tell(t("keyTaken", values));
  else warn(t("lastKeyTaken", values));
}

function specialFoods() {
  const rules = allModes().find(({ feast }) => feast);
  if (!rules?.feast) return [];
  const values = { ...rules.feast, faster: Math.round(10_000 / rules.feast.dyed_step_percent) - 100 };
  const theme = resolveTheme(stillLooks(), false, getComputedStyle(game));
  /** @param {import("../../game/site-api.js").Thing["kind"]} kind @param {import("../text/later/text.js").Phrase} phrase */
  const row = (kind, phrase) => {
    const canvas = h("canvas", { "aria-hidden": "true" });
    drawFood(canvas, kind, theme, rules);
    return h("li", {}, canvas, t(phrase, values));
  };
  const rows = [row("food", "greenHelp"), row("colour", "dropHelp"), row("red", "redHelp"), row("gold", "goldHelp")];
  return [heading(t("feast"), t("feastNote")), h("ul", { class: "foods" }, ...rows)];
}
