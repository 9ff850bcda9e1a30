// A small scene, set by hand and drawn by the game's own painter, for whatever can be chosen.

import { CELL_KINDS, HEADINGS, h, Painter, runsThrough } from "../../../game/site-api.js";

/**
 * @typedef {import("../../../game/site-api.js").RulesInfo} RulesInfo
 *
 * @typedef {object} Tableau Its cells are written as "x,y x,y".
 * @property {number} width In cells.
 * @property {number} height
 * @property {string[]} snakes By seat: the head, each corner and the tail.
 * @property {(Omit<import("../../../game/site-api.js").Thing, "cell"> & { at: string })[]} [things]
 * @property {string} [foods]
 * @property {string} [stones]
 * @property {Partial<RulesInfo>} [rules] Such as `edges` and `twists`.
 * @property {Partial<import("../../../game/site-api.js").Theme>} [colours] In place of the theme's.
 * @property {boolean} [isFramed] Otherwise the picture ends where the floor does.
 */

/** Long enough for everything that appears to have its full size. */
const SETTLED_MS = 2000;

/** @param {string} [cells] @returns {number[][]} Each one's x and y. */
const spotsIn = (cells) => cells?.split(" ").map((spot) => spot.split(",").map(Number)) ?? [];

/** A `Direction`. @param {number[][]} snake */
function headingOf([[x, y], [neckX, neckY]]) {
  if (x === neckX) return y < neckY ? HEADINGS.indexOf("up") : HEADINGS.indexOf("down");
  return x > neckX ? HEADINGS.indexOf("right") : HEADINGS.indexOf("left");
}

/** @param {Tableau} tableau @returns {import("../../../game/site-api.js").Frame} */
function frameOf({ width, height, snakes, things = [], foods, stones }) {
  /** @param {string} [spots] */
  const cellsAt = (spots) => spotsIn(spots).map(([x, y]) => y * width + x);
  const cells = new Uint8Array(width * height);
  for (const stone of cellsAt(stones)) cells[stone] = CELL_KINDS.indexOf("stone");
  /** @param {string} spots @returns {import("../../../game/site-api.js").Frame["snakes"][0]} */
  const snakeOf = (spots) => {
    const runs = Uint32Array.from(runsThrough(cellsAt(spots)));
    const heading = headingOf(spotsIn(spots));
    const still = { hasMoved: false, hasFlipped: false, hasStopped: false, isDead: false, hasWon: false, dizzy: 0 };
    return { role: "player", runs, joins: new Uint32Array(), heading, nextHeading: heading, isPerson: true, ...still };
  };
  return {
    status: "ready",
    steps: 0,
    score: 0,
    interval: 0,
    stoneChanges: 0,
    events: [],
    cells,
    snakes: snakes.map(snakeOf),
    things: [
      ...things.map(({ at, ...thing }) => ({ ...thing, cell: cellsAt(at)[0] })),
      ...cellsAt(foods).map((cell) => ({ kind: /** @type {const} */ ("food"), cell })),
    ],
  };
}

/**
 * @param {Tableau} tableau
 * @param {import("../../../game/site-api.js").Looks} looks Their art must have been fetched.
 * @param {number} cellSide In CSS pixels, at the most that it is shown.
 */
export function drawTableau(tableau, looks, cellSide) {
  const { width, height, snakes, colours, isFramed } = tableau;
  const rules = { width, height, edges: "wall", snakes: snakes.length, foods: 1, twists: [], ...tableau.rules };
  return drawFrame(frameOf(tableau), /** @type {RulesInfo} */ (rules), { looks, cellSide, colours, isFramed });
}

/**
 * @param {import("../../../game/site-api.js").Frame} frame
 * @param {RulesInfo} rules
 * @param {Pick<Tableau, "colours" | "isFramed"> & { looks: import("../../../game/site-api.js").Looks, cellSide: number }} manner
 */
export function drawFrame(frame, rules, { looks, cellSide, colours, isFramed }) {
  const { width, height } = rules;
  const size = Math.round(cellSide * Math.ceil(devicePixelRatio));
  const board = h("canvas");
  const painter = new Painter(board);
  painter.setLook(looks, colours);
  painter.begin(rules);
  const { margin, background } = painter.theme;
  const border = Math.ceil(margin * size);
  board.width = width * size + 2 * border;
  board.height = height * size + 2 * border;
  for (const now of [0, SETTLED_MS]) painter.paint(frame, { now, progress: undefined });

  const cut = isFramed ? 0 : border;
  const picture = h("canvas", { width: board.width - 2 * cut, height: board.height - 2 * cut, "aria-hidden": "true" });
  picture.style.background = isFramed ? background : painter.theme.board;
  picture.getContext("2d")?.drawImage(board, -cut, -cut);
  return picture;
}
