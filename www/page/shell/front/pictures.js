// The tiles' pictures. Drawing them all takes as long as the rest of the start, so the front door's come after the board.

import { afterOtherTasks, h, isDark, mix } from "../../../game/site-api.js";
import { DARK, stillLooks, stillTheme } from "../pictures/looks.js";
import { drawTableau } from "../pictures/tableau.js";
import { SCENES } from "./scenes.js";

/** @typedef {import("./tiles.js").Way} Way */

const PICTURE_PIXELS = 220;

/** Most lie on ground of their own colour, so that they do not look like one. @param {Way} way */
function groundOf(way) {
  const { board } = stillTheme();
  const isOnLawn = way === "classic" || way === "meadow";
  return isOnLawn ? board : mix(SCENES[way].colour, isDark(board) ? "#000000" : "#ffffff", 76);
}

/** @param {Way} way */
export function drawWay(way) {
  const scene = SCENES[way];
  return drawTableau({ ...scene, colours: { board: groundOf(way) } }, stillLooks(), PICTURE_PIXELS / scene.width);
}

/** @type {Map<Way, HTMLCanvasElement>} */
const kept = new Map();
let keptLooks = "";
/** The drawings that wait, each for a task of its own so that a key is never kept waiting by them all. */
let queue = Promise.resolve();

/** The front door's own canvas. It is drawn once for each look, and until then is bare ground. @param {Way} way */
export function keptPicture(way) {
  const looks = JSON.stringify([stillLooks(), DARK.matches, devicePixelRatio]);
  if (looks !== keptLooks) kept.clear();
  keptLooks = looks;
  return kept.get(way) ?? drawSoon(way);
}

/** @param {Way} way */
function drawSoon(way) {
  const bare = h("canvas", { "aria-hidden": "true" });
  bare.style.background = groundOf(way);
  kept.set(way, bare);
  queue = queue.then(async () => {
    await new Promise((resolve) => afterOtherTasks(() => resolve(undefined)));
    if (kept.get(way) !== bare) return;
    const picture = drawWay(way);
    kept.set(way, picture);
    bare.replaceWith(picture);
  });
  return bare;
}
