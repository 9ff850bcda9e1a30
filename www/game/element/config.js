// An element's attributes at one moment, as one value that never changes.

import { badValue, oneOf } from "../engine/errors.js";
import { checkLooks } from "../paint/themes.js";
import {
  FIRST_RULE_ATTRIBUTES,
  LATER_RULE_ATTRIBUTES,
  MOST_RATE,
  optionsOf,
  tidyValue,
  wordsOf,
} from "./attributes.js";

/** @typedef {ReturnType<typeof readConfig>} Config */

export const BUTTONS = ["pilot", "pause", "mute", "fullscreen", "menu", "overview"];
const CONTROLS = ["auto", "full", "bar", "none"];

/** It checks nothing, so it cannot fail. @param {(name: string) => string | null} attribute */
export function readConfig(attribute) {
  /** @param {string} name */
  const text = (name) => tidyValue(name, attribute(name));
  /** @param {string} name */
  const flag = (name) => attribute(name) !== null;
  const laterRules = LATER_RULE_ATTRIBUTES.filter(text).map((name) => [name, text(name)]);
  const room = text("room");
  /** What means nothing in a room. @template Value @param {Value} value */
  const alone = (value) => (room ? undefined : value);
  return Object.freeze({
    room,
    server: text("server"),
    playerName: text("player-name"),
    /** Equal while no rule attribute changes. Stored games are filed under it, so its form is frozen. */
    ruleText: JSON.stringify([...FIRST_RULE_ATTRIBUTES.map(attribute), ...laterRules]),
    options: optionsOf(attribute),
    players: wordsOf(text("players")),
    replay: alone(text("replay")),
    looks: { theme: text("theme"), board: text("board"), skin: text("skin"), food: text("food") },
    controls: text("controls") ?? "auto",
    buttons: text("buttons") ? wordsOf(text("buttons")) : BUTTONS,
    rate: text("rate") ?? "1",
    pilot: alone(text("pilot")),
    muted: flag("muted"),
    music: flag("music"),
    autoplay: !room && flag("autoplay"),
    stepwise: !room && flag("stepwise"),
    foodImage: text("food-image"),
    storageKey: alone(attribute("storage-key")) ?? null,
  });
}

/** Throws for a bad value of an attribute that the engine never sees. @param {Config} config */
export function checkConfig({ looks, controls, buttons, rate }) {
  const isRate = Number(rate) > 0 && Number(rate) <= MOST_RATE;
  if (!isRate) throw badValue("rate", rate, `a number above 0, up to ${MOST_RATE}`);
  checkLooks(looks);
  oneOf("controls", controls, CONTROLS);
  for (const button of buttons) oneOf("buttons", button, [...BUTTONS, "none"]);
}
