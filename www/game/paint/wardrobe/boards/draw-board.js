// The garden's ground, in the order in which every season draws it.

import { isDark, isOpaque, mix } from "../../colours.js";
import { drawChecks, drawFloor, drawFrame, drawWalls, traceBoard } from "../../ground.js";
import { figure } from "../../shapes.js";
import { drawGlow } from "./lantern.js";
import { onEach, surveyStones } from "./plot.js";

/**
 * @typedef {import("./plot.js").Plot} Plot
 * @typedef {import("../wardrobe.js").Board} Board
 */

const ROUNDING = 0.2;
/** On smaller cells stones and the frame are plain, which also keeps the largest boards quick. */
const LEAST_ART_PIXELS = 10;
export const LEAST_FLOOR_ART_PIXELS = 14;
/** How much of the season's tint every second cell has, in percent. */
const CHECK_PERCENT = 8;

/** The colour of every second cell. @param {import("../../themes.js").Theme} theme */
export const checkColour = ({ board, tint = board }) => mix(board, tint, CHECK_PERCENT);

/** @type {import("../../styles/styles.js").Style["drawGround"]} */
export function drawBoard(pen, site, cells) {
  const { theme, rules, size, margin = theme.margin } = site;
  const season = /** @type {Board} */ (theme.season);
  const plot = { theme, rules, size, isNight: isDark(theme.board), band: margin * 0.9 };
  // The art is built of shapes that overlap, which would show through a translucent colour.
  const hasStoneArt = size >= LEAST_ART_PIXELS && isOpaque(theme.stone);
  const stones = hasStoneArt ? surveyStones(cells, rules.width) : undefined;
  pen.save();
  pen.lineCap = "round";
  pen.lineJoin = "round";
  if (rules.edges === "wrap") drawFloorBeyond(pen, plot);
  drawLawn(pen, plot, season);
  if (stones && isOpaque(theme.board)) drawShadows(pen, plot, stones.joinedCells);
  drawEdge(pen, plot, season);
  if (stones) drawStones(pen, plot, season, stones);
  else drawPlainStones(pen, plot, cells);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {Board} season */
function drawLawn(pen, plot, season) {
  drawFloor(pen, plot, ROUNDING);
  drawChecks(pen, plot, ROUNDING, checkColour(plot.theme));
  if (plot.size < LEAST_FLOOR_ART_PIXELS) return;
  pen.save();
  traceBoard(pen, plot, ROUNDING, 0);
  pen.clip();
  season.strewFloor(pen, plot);
  pen.restore();
}

/** Past an edge that wraps, the floor goes on and fades. @param {CanvasRenderingContext2D} pen @param {Plot} plot */
function drawFloorBeyond(pen, plot) {
  const shades = 4;
  const width = (plot.band * plot.size) / shades;
  pen.save();
  pen.strokeStyle = plot.theme.board;
  pen.globalAlpha = 0.3;
  for (let shade = 1; shade <= shades; shade++) {
    pen.lineWidth = shade * width;
    traceBoard(pen, plot, ROUNDING, pen.lineWidth / 2);
    pen.stroke();
  }
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {Board} season */
function drawEdge(pen, plot, season) {
  const { theme, rules, size, band } = plot;
  if (rules.edges === "wrap") {
    pen.lineCap = "butt";
    drawFrame(pen, plot, { thickness: 0.09, rounding: ROUNDING, canBeDashed: true });
    pen.lineCap = "round";
    return;
  }
  const hasArt = size >= LEAST_ART_PIXELS && isOpaque(theme.frame);
  if (hasArt) {
    // Half of this line lies under the frame, and the rest is the frame's shadow.
    pen.strokeStyle = "#00000014";
    pen.lineWidth = size / 6;
    traceBoard(pen, plot, ROUNDING, 0);
    pen.stroke();
  }
  drawFrame(pen, plot, { thickness: band, rounding: ROUNDING, canBeDashed: false });
  if (hasArt) season.trimFrame(pen, plot);
}

/** @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {Uint8Array} cells */
function drawShadows(pen, plot, cells) {
  const { theme, size, isNight } = plot;
  const colour = isNight ? mix(theme.board, "#000000", 35) : mix(theme.board, theme.tint ?? theme.text, 32);
  pen.save();
  pen.translate(size * 0.04, size * 0.11);
  drawWalls(pen, plot, cells, { colour, inset: 0.03, rounding: 0.3 });
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {Board} season
 * @param {ReturnType<typeof surveyStones>} stones
 */
function drawStones(pen, plot, season, { lone, joined, joinedCells, blocks }) {
  const { size, isNight } = plot;
  /** @param {() => void} draw */
  const onBlocks = (draw) => {
    for (const { x, y } of blocks) figure(pen, (x + 1) * size, (y + 1) * size, size, 0, draw);
  };
  if (isNight) onBlocks(() => drawGlow(pen, 230));
  season.drawStones(pen, plot, joined, joinedCells);
  onEach(pen, plot, lone, (_stone, share) => season.drawOrnament(pen, plot, share));
  onBlocks(() => season.drawLantern(pen, plot));
}

/** A darker wall shows below a shorter one, as its front. @param {CanvasRenderingContext2D} pen @param {Plot} plot @param {Uint8Array} cells */
function drawPlainStones(pen, plot, cells) {
  const { stone } = plot.theme;
  drawWalls(pen, plot, cells, { colour: mix(stone, "#000000", 32), inset: 0.04, rounding: ROUNDING });
  drawWalls(pen, plot, cells, { colour: stone, inset: 0.04, rounding: ROUNDING, raise: 0.13 });
}
