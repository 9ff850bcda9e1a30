// A maze while it is being drawn. Every edit gives a new one, so that undo is a list.

import { CELL_KINDS, explain, Game, HEADINGS, readAndFree, rulesFor, tidyLevel } from "../../game/site-api.js";
import { language, t } from "../text/later/text.js";
import { halfMade, hasWarp, nextDigit, withoutWarps } from "./warps.js";

/**
 * @typedef {object} Maze
 * @property {Record<string, string>} header
 * @property {string[]} rows
 *
 * @typedef {import("../../game/site-api.js").Point} Point
 */

export const MOST_STARTS = 8;
const HEADS = "^>v<";
/** @type {Record<string, string>} */
const BRUSH_MARKS = { stone: "#", erase: "." };

/** The engine reads the text, and this only takes its tidy form apart. @param {string} text @returns {Maze} */
export function fromText(text) {
  const lines = tidyLevel(text).trimEnd().split("\n");
  const settings = lines.filter((line) => line.includes(": ")).map((line) => line.split(/: (.*)/s));
  // The rows say whether there are warps.
  const { warps: _, ...header } = Object.fromEntries(settings);
  return { header, rows: lines.slice(settings.length) };
}

/** @param {Maze} maze */
const headerLines = ({ header, rows }) =>
  Object.entries({ ...header, warps: rows.some(hasWarp) && "on" })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}: ${value}`);

/** @param {Maze} maze */
export const toText = (maze) => tidyLevel([...headerLines(maze), ...maze.rows].join("\n"));

/** A warp that loses a cell goes whole. @param {Maze} maze @param {number} width @param {number} height @returns {Maze} */
export function resize(maze, width, height) {
  // The engine knows the limits, and throws with them.
  rulesFor({ width, height });
  const rows = Array.from({ length: height }, (_, y) => (maze.rows[y] ?? "").slice(0, width).padEnd(width, "."));
  const cutOff = maze.rows.map((row, y) => (y < height ? row.slice(width) : row)).join("");
  return { ...maze, rows: withoutWarps(rows, cutOff) };
}

/** The marked starts by seat, which is the order of reading. @param {Maze} maze */
export const startsIn = ({ rows }) =>
  rows.flatMap((row, y) => [...row.matchAll(/[\^>v<@]/g)].map(({ 0: mark, index: x }) => ({ x, y, mark })));

/** Whether a drag paints a line with it. @param {string} tool */
export const isBrush = (tool) => tool in BRUSH_MARKS;

/** @param {Maze} maze @param {Point} point @param {string} mark @returns {Maze} */
function put(maze, { x, y }, mark) {
  const rows = withoutWarps(maze.rows, maze.rows[y][x]);
  return { ...maze, rows: rows.with(y, rows[y].slice(0, x) + mark + rows[y].slice(x + 1)) };
}

/**
 * @param {Maze} maze
 * @param {Point} point
 * @param {string} tool "stone", "erase", "warp" for an end of one, "start" to bring the nearest start here, or
 *   "addStart". The last two turn a head that is here already.
 * @returns {Maze} The same maze if nothing changes.
 */
export function paint(maze, point, tool) {
  const old = maze.rows[point.y][point.x];
  if (isBrush(tool)) return BRUSH_MARKS[tool] === old ? maze : put(maze, point, BRUSH_MARKS[tool]);
  if (tool === "warp") {
    const digit = !hasWarp(old) && nextDigit(maze.rows);
    return digit ? put(maze, point, digit) : maze;
  }
  if (`${HEADS}@`.includes(old)) return put(maze, point, HEADS[(HEADS.indexOf(old) + 1) % 4]);
  const starts = startsIn(maze);
  if (tool === "addStart") return starts.length < MOST_STARTS ? put(maze, point, ">") : maze;
  const stepsTo = (/** @type {Point} */ { x, y }) => Math.abs(x - point.x) + Math.abs(y - point.y);
  const [nearest] = starts.sort((a, b) => stepsTo(a) - stepsTo(b));
  return put(nearest ? put(maze, nearest, ".") : maze, point, ">");
}

export const blankText = () =>
  toText(paint(resize({ header: { edges: "wall" }, rows: [] }, 20, 16), { x: 5, y: 8 }, "start"));

/**
 * @typedef {object} Played
 * @property {Uint8Array} cells Stone or empty.
 * @property {number[]} sealed Cells that were drawn as floor and are played as stone.
 * @property {{ cell: number, heading: number }[]} heads By seat.
 * @property {string} [fault] Why it cannot be played. Then the rest is as it was drawn.
 */

/** @type {WeakMap<Maze, Played>} */
const played = new WeakMap();

/** What the engine makes of a maze. @param {Maze} maze */
export function asPlayed(maze) {
  const known = played.get(maze);
  // A fault is put in words, and the language may have changed.
  const result = known && !known.fault ? known : layOut(maze);
  played.set(maze, result);
  return result;
}

/** With a snake on every start. @param {Maze} maze @returns {Played} */
function layOut(maze) {
  const [empty, stone] = ["empty", "stone"].map((kind) => CELL_KINDS.indexOf(kind));
  const marks = maze.rows.join("");
  const starts = startsIn(maze);
  try {
    return readAndFree(Game.deal({ level: toText(maze), snakes: starts.length || 1 }), ({ position }) => {
      const cells = position.cells().map((cell) => (cell === stone ? cell : empty));
      const sealed = [...cells.keys()].filter((cell) => cells[cell] === stone && marks[cell] !== "#");
      return { cells, sealed, heads: position.seats.map(({ runs, heading }) => ({ cell: runs[0], heading })) };
    });
  } catch (error) {
    return {
      cells: Uint8Array.from(marks, (mark) => (mark === "#" ? stone : empty)),
      sealed: [],
      heads: starts.map(({ x, y, mark }) => ({
        cell: y * maze.rows[0].length + x,
        heading: HEADS.includes(mark) ? HEADS.indexOf(mark) : HEADINGS.indexOf("right"),
      })),
      fault: describeFault(maze, /** @type {import("../../game/site-api.js").GameError} */ (error)),
    };
  }
}

/** @param {Maze} maze @param {import("../../game/site-api.js").GameError} error */
function describeFault(maze, error) {
  if (error.code === "level_warp") return t(halfMade(maze.rows) ? "halfWarp" : "badWarp");
  if (error.code === "twist_conflict") return t("mazeTwistsConflict");
  if (error.code !== "level_no_way_out") return explain(error, language());
  const starts = startsIn(maze);
  if (starts.length < 2) return t("noWayOut");
  // A line and column would point into a text that the player has never seen.
  const firstLine = 1 + headerLines(maze).length;
  const seat = starts.findIndex(({ x, y }) => firstLine + y === error.line && 1 + x === error.column);
  return t("numberedNoWayOut", { number: seat + 1 });
}
