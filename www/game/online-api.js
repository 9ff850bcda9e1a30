// All that online/ may use of the game. In dist/ the two are separate scripts, and snake-online.js has its own copy of
// the files that are named here. So whatever keeps state belongs in online-shared.js.

export { h, setText } from "./element/view/dom.js";
export { attempt, badValue, oneOf } from "./engine/errors.js";
export { isHeading, isMeadow, pointOf, snapshot } from "./engine/state.js";
export { isSideways, nearest } from "./input/nearest.js";
export * from "./online-shared.js";
export { boxAround } from "./paint/boxes.js";
export { distance, isDark } from "./paint/colours.js";
export { centreOf } from "./paint/shapes.js";
export { readForTab, writeForTab } from "./storage/tab.js";
