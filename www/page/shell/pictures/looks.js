// How still pictures look.

import { DRESS_ATTRIBUTES, resolveTheme } from "../../../game/site-api.js";
import { game } from "../site.js";

export const DARK = matchMedia("(prefers-color-scheme: dark)");

/** The game's looks, but the classics' glyphs and squares say little in a small picture. */
export const stillLooks = () => ({
  ...Object.fromEntries(DRESS_ATTRIBUTES.map((name) => [name, game.getAttribute(name) ?? undefined])),
  theme: game.getAttribute("theme") === "contrast" ? "contrast" : "jade",
});

/** @param {import("../../../game/site-api.js").Looks} [looks] Over the player's own. */
export const stillTheme = (looks) => resolveTheme({ ...stillLooks(), ...looks }, DARK.matches, getComputedStyle(game));
