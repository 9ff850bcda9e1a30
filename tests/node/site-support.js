// The checkout's engine, for testing the site's and the element's logic with no browser.

import { readFileSync } from "node:fs";
import { Game } from "../../www/game/engine/game.js";
import "../../www/game/text/languages.js";
import { fetchLanguage } from "../../www/page/text/text.js";

export { Cell, Direction, memory, Universe } from "../support/checkout-engine.js";

await fetchLanguage("en");

export const positionOf = (universe) => new Game(universe).position;

/** A game for those who only read it, which follows whatever the test does to its universe. */
export function following(universe) {
  const rules = universe.rules();
  return {
    get position() {
      return new Game(universe, rules).position;
    },
  };
}

export const SAMPLE = JSON.parse(readFileSync("tests/data/backup-1.json", "utf8"));
/** The same format, with each key and field that the first release lacks. */
export const LATER_SAMPLE = JSON.parse(readFileSync("tests/data/backup-1-later-keys.json", "utf8"));
export const pinned = (name) => readFileSync(`tests/data/replays/${name}.txt`, "utf8").split("\n")[0];
