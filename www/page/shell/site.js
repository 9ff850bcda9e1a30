// The page's game, and its plain buttons.

import { h, SITE, SnakeGame } from "../../game/site-api.js";

export const game = /** @type {SnakeGame} */ (document.querySelector("snake-game"));
/** Set by `defineGame`. @type {ReturnType<SnakeGame[typeof SITE]>} */
export let hook;

/** @type {((model: import("../../game/site-api.js").Model) => void)[]} */
const watchers = [];
/** @type {((theme: import("../../game/site-api.js").Theme) => void)[]} */
const themeWatchers = [];

/** The game draws its words at once, so its language must have been fetched. */
export function defineGame() {
  customElements.define("snake-game", SnakeGame);
  hook = game[SITE]();
  hook.listen({
    rendered(model) {
      for (const watcher of watchers) watcher(model);
    },
    restyled(theme) {
      for (const watcher of themeWatchers) watcher(theme);
    },
  });
}

/** @param {typeof watchers[0]} watcher Called whenever the game shows something new, but not for a plain step. */
export function onRendered(watcher) {
  watchers.push(watcher);
}

/** @param {typeof themeWatchers[0]} watcher Called whenever the game's looks may have changed. */
export function onRestyled(watcher) {
  themeWatchers.push(watcher);
}

/** @param {string} label @param {() => unknown} click @param {Parameters<typeof h>[1]} [attributes] */
export const button = (label, click, attributes) => h("button", { type: "button", click, ...attributes }, label);

/** @param {string[]} names @param {Record<string, unknown>} values One that is missing, empty or false is removed. */
export function setAttributes(names, values) {
  for (const name of names) {
    if (values[name]) game.setAttribute(name, String(values[name]));
    else game.removeAttribute(name);
  }
}
