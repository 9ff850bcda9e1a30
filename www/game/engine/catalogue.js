// What the engine knows with no game in hand, for menus and forms.

import { Game, readAndFree } from "./game.js";
import { engine } from "./wasm.js";

export const isEngineLoaded = () => !!engine;

/** The default comes first. */
export const allModes = () => engine.Universe.modes();

export const twistTable = () => engine.Universe.twists();

/** A maze of any readable format in our own. It throws for one that cannot be read. @param {string} text */
export const tidyLevel = (text) => engine.Universe.read_level(text);

/** It throws if they make no game. @param {import("./wasm.js").UniverseOptions} options */
export const rulesFor = (options) => readAndFree(Game.deal(options), (game) => game.rules);

/** Throws, with the pilots' names, for any other. @param {string | undefined} name */
export function checkPilot(name) {
  if (name !== undefined) readAndFree(Game.deal({ seed: 0 }), (game) => game.seatPilot(0, name));
}
