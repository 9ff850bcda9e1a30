// Pictures of real games.

import { attempt, FrameSource, Game, optionsOf, readAndFree } from "../../../game/site-api.js";
import { paintedOnce } from "../dialog/pictures.js";
import { stillLooks } from "./looks.js";
import { drawFrame } from "./tableau.js";

const PICTURE_PIXELS = 240;

/** @param {import("../../../game/site-api.js").Game} game */
function drawGame(game, side = PICTURE_PIXELS / game.rules.width) {
  const source = new FrameSource(game);
  const { rules } = source;
  // The dark would leave nothing to see.
  const lit = { ...rules, twists: rules.twists.filter((twist) => twist !== "dark") };
  const cellSide = Math.max(1, side);
  return drawFrame(source.current("ready"), lit, { looks: stillLooks(), cellSide, isFramed: true });
}

/** The board as it will be dealt. @param {Record<string, string>} attributes */
export const startPicture = (attributes) =>
  paintedOnce([attributes, stillLooks()], () =>
    readAndFree(Game.deal(optionsOf((name) => attributes[name])), drawGame),
  );

/** The board as a game left it. There is none for a replay that cannot be read. @param {string} replay */
export const endPicture = (replay) =>
  attempt(() => paintedOnce([replay, stillLooks()], () => readAndFree(Game.resume(replay), drawGame)));

/** The same, in a square of that many CSS pixels. @param {string} replay @param {number} pixels */
export const paintEnd = (replay, pixels) =>
  readAndFree(Game.resume(replay), (game) => drawGame(game, pixels / Math.max(game.rules.width, game.rules.height)));
