// What only the site's late parts use of the game. Any file that site-api.js names is in the first download.

export { addReplayControls } from "./element/replay-controls.js";
export { addRules } from "./element/view/styles.js";
export { isSideways, nearest } from "./input/nearest.js";
export { drawFood, drawMaze, drawSnakeChip, MAZE_MARGIN } from "./paint/stills.js";
export { readValues } from "./storage/values.js";
export { ZH_FORMAT_ERRORS } from "./text/zh-formats.js";
