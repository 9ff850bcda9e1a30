// <snake-game>'s attributes, and what they mean.

/** Each rule attribute with its option in `Universe`. @type {Record<string, string>} */
const OPTIONS = {
  mode: "mode",
  columns: "width",
  rows: "height",
  edges: "edges",
  tail: "tail",
  "start-length": "start_length",
  foods: "foods",
  goal: "goal",
  speed: "speed",
  seed: "seed",
  level: "level",
};

/** The first release's rule attributes, in its order. */
export const FIRST_RULE_ATTRIBUTES = [...Object.keys(OPTIONS), "replay"];
export const LATER_RULE_ATTRIBUTES = ["players", "contest", "twists", "room"];
export const RULE_ATTRIBUTES = [...FIRST_RULE_ATTRIBUTES, ...LATER_RULE_ATTRIBUTES];
export const FLAG_ATTRIBUTES = ["muted", "music", "autoplay", "stepwise"];
/** They choose from the wardrobe. */
export const DRESS_ATTRIBUTES = ["board", "skin", "food"];
export const LIVE_ATTRIBUTES = [
  "theme",
  ...DRESS_ATTRIBUTES,
  "lang",
  "pilot",
  "rate",
  "controls",
  "player-name",
  ...FLAG_ATTRIBUTES,
];
export const ATTRIBUTES = [...RULE_ATTRIBUTES, ...LIVE_ATTRIBUTES, "buttons", "food-image", "storage-key", "server"];
/** Computer snakes make a meadow up to this many. */
const USUAL_IN_MEADOW = 32;
export const MOST_RATE = 100_000;
/** Their values are keywords, which like HTML's own may be in any letter case. */
const KEYWORD_ATTRIBUTES = [
  "mode",
  "edges",
  "tail",
  "speed",
  "theme",
  "pilot",
  "controls",
  "buttons",
  ...DRESS_ATTRIBUTES,
  ...LATER_RULE_ATTRIBUTES,
];

/**
 * An empty attribute counts as none, as templates often leave them.
 * @param {string} name
 * @param {string | null | undefined} given
 */
export function tidyValue(name, given) {
  if (!given?.trim()) return undefined;
  // A maze's first row may begin with floor.
  if (name === "level") return given;
  return KEYWORD_ATTRIBUTES.includes(name) ? given.trim().toLowerCase() : given.trim();
}

/** The words of a list, which spaces or commas part. @param {string | undefined} text */
export const wordsOf = (text) => text?.split(/[\s,]+/).filter(Boolean) ?? [];

/**
 * Numbers are converted and nothing is checked: the engine does that.
 * @param {(name: string) => string | null | undefined} attribute
 * @returns {import("../engine/wasm.js").UniverseOptions}
 */
export function optionsOf(attribute) {
  const entries = Object.entries(OPTIONS).map(([name, option]) => {
    const text = tidyValue(name, attribute(name));
    const isNumber = name !== "level" && /^[+-]?\d+(\.\d+)?$/.test(text ?? "");
    return [option, isNumber ? Number(text) : text];
  });
  const contest = tidyValue("contest", attribute("contest"));
  const players = wordsOf(tidyValue("players", attribute("players"))).length;
  const snakes = players > (contest === "meadow" ? USUAL_IN_MEADOW : 0) ? players : undefined;
  const twists = tidyValue("twists", attribute("twists"));
  return {
    ...Object.fromEntries(entries),
    twists: twists === undefined ? undefined : wordsOf(twists),
    snakes,
    contest,
  };
}

/** What to put before an engine's message, where the attribute has another name. @param {string | undefined} option */
export function attributePrefix(option) {
  const name = option === "snakes" ? "players" : Object.keys(OPTIONS).find((name) => OPTIONS[name] === option);
  return name && name !== option ? `${name}: ` : "";
}

/**
 * Gives each attribute a property, since React and Vue assign to those in preference.
 * @param {object} prototype
 * @returns {string[]} The properties' names.
 */
export function reflectAttributes(prototype) {
  return ATTRIBUTES.filter((name) => name !== "lang").map((name) => {
    const property = name.replace(/-(.)/, (_, letter) => letter.toUpperCase());
    const isFlag = FLAG_ATTRIBUTES.includes(name);
    Object.defineProperty(prototype, property, {
      configurable: true,
      /** @this {Element} */
      get() {
        return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
      },
      /** @this {Element} */
      set(value) {
        if (isFlag) this.toggleAttribute(name, value === "" || !!value);
        else if (value === undefined || value === null) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
    return property;
  });
}
