// The part of online-api.js that has state, or draws on some. In dist/ the element hands it to snake-online.js.

export { runCommand } from "./element/commands.js";
export { namePlayer } from "./element/match.js";
export { addRooms } from "./element/rooms.js";
export { hintOf } from "./element/twists.js";
export { icon } from "./element/view/buttons.js";
export { gridOf } from "./element/view/scoreboard.js";
export { minutesAndSeconds } from "./element/view/view.js";
export { rulesFor, twistTable } from "./engine/catalogue.js";
export { FrameSource } from "./engine/frame.js";
export { Game } from "./engine/game.js";
export { readPosition } from "./engine/position.js";
export { startWasm, wasmBytes } from "./engine/wasm.js";
export { LEAST_DISTANCE, LOOKS, liveryOf, seatInk } from "./paint/seats.js";
export { drawSnakeChip } from "./paint/stills.js";
export { jade } from "./paint/wardrobe/skins/jade.js";
export { artOf, WARDROBE } from "./paint/wardrobe/wardrobe.js";
export { fillIn, nameTwist, say } from "./text/strings.js";
export { furtherPhrases } from "./text/wording.js";
