// snake-universe: importing this defines <snake-game>.

import "./element/all-art.js";
import { SnakeGame } from "./element/element.js";
import { Keeper } from "./element/keeper.js";
import { addReplayControls } from "./element/replay-controls.js";
import { useKeeper } from "./element/saves.js";
import "./input/pad-support.js";
import "./text/languages.js";

/**
 * @typedef {import("./engine/state.js").State} State
 * @typedef {import("./element/element.js").EndDetail} EndDetail
 * @typedef {import("./text/wording.js").Strings} Strings
 * @typedef {import("./engine/board.js").Board} Board
 * @typedef {import("./engine/board.js").Steer} Steer
 * @typedef {import("./input/keys.js").KeyMap} KeyMap
 */

useKeeper(Keeper);
addReplayControls();

// A server has no registry, and a second copy of this script must not throw.
if (globalThis.customElements && !customElements.get("snake-game")) customElements.define("snake-game", SnakeGame);

export { SnakeGame };
