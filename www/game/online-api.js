// All that online/ may use of the game. In dist/ the two are separate scripts, and this is what passes between them.

export { runCommand } from "./element/commands.js";
export { namePlayer } from "./element/match.js";
export { addRooms } from "./element/rooms.js";
export { hintOf } from "./element/twists.js";
export { icon } from "./element/view/buttons.js";
export { h, setText } from "./element/view/dom.js";
export { gridOf } from "./element/view/scoreboard.js";
export { minutesAndSeconds } from "./element/view/view.js";
export { rulesFor, tidyLevel, twistTable } from "./engine/catalogue.js";
export { attempt, badValue, oneOf } from "./engine/errors.js";
export { FrameSource } from "./engine/frame.js";
export { Game } from "./engine/game.js";
export { readPosition } from "./engine/position.js";
export { isHeading, snapshot } from "./engine/state.js";
export { startWasm, wasmBytes } from "./engine/wasm.js";
export { isSideways, nearest } from "./input/nearest.js";
export { boxAround } from "./paint/boxes.js";
export { distance, isDark } from "./paint/colours.js";
export { LEAST_DISTANCE, LOOKS, liveryOf, seatInk } from "./paint/seats.js";
export { centreOf } from "./paint/shapes.js";
export { drawSnakeChip } from "./paint/stills.js";
export { jade } from "./paint/wardrobe/skins/jade.js";
export { artOf, WARDROBE } from "./paint/wardrobe/wardrobe.js";
export { readForTab, writeForTab } from "./storage/tab.js";
export { fillIn, nameTwist, say } from "./text/strings.js";
export { furtherPhrases } from "./text/wording.js";
