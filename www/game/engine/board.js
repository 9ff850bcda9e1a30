// What a bot sees of a game, the copies that it tries moves on, and what it may answer.

import { CELL_KINDS } from "./cells.js";
import { oneOf } from "./errors.js";
import { HEADINGS, pointOf, snapshot } from "./state.js";

/**
 * @typedef {import("./state.js").Heading} Heading
 * @typedef {import("./state.js").Point} Point
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./position.js").Position} Position
 * @typedef {Heading | undefined | null} Answer Nothing goes straight on.
 * @typedef {(board: Board) => Answer | PromiseLike<Answer>} Steer
 * @typedef {import("./state.js").State & Surroundings} Board The state speaks of the bot's own snake.
 *
 * @typedef {object} Surroundings
 * @property {number} seat
 * @property {Uint8Array} cells
 * @property {"wall" | "wrap"} edges
 * @property {Point[]} body Head first.
 * @property {Point[]} foods
 * @property {(Omit<import("./state.js").SnakeState, "body"> & { head: Point, body: Point[] })[]} others The other
 *   snakes that are on the board.
 * @property {(Point & Omit<Partial<Details>, "kind"> & { cell: number, kind: string })[]} things
 * @property {() => Copy} copy This position, with chance of its own. Call it before the game's next step.
 *
 * @typedef {ReturnType<Position["things"]>[number] & NonNullable<ReturnType<Position["special"]>>} Details
 *
 * @typedef {object} Copy It lasts until the bot has answered.
 * @property {(heading?: Answer, others?: Record<number, Answer>) => Board} step Plays one step. The other snakes'
 *   headings go by seat.
 * @property {() => void} free Gives its memory back early.
 */

/** How long a step waits for an answer. */
export const ANSWER_MS = 500;
/** Spreads the copies' seeds over all 32 bits, far from the small ones that people choose. */
const SEED_STRIDE = 0x9e3779b1;

/** Throws for anything but an answer. @param {Game} played @param {number} seat @param {unknown} answer */
export function takeAnswer(played, seat, answer, what = "its answer") {
  if (answer === undefined || answer === null) return;
  played.turn(seat, HEADINGS.indexOf(oneOf(what, answer, HEADINGS)));
}

/**
 * @param {Game} played
 * @param {number} seat
 * @returns {{ board: Board, close: () => void }} Its `seed` is 0. Call `close` once the bot has answered.
 */
export function openBoard(played, seat) {
  /** The games that can still be copied or played. */
  const open = new Set([played]);
  // The real seed has no part in this, so a copy tells nothing of it, and a bot that looks ahead stays repeatable.
  let seed = Math.imul(played.position.steps + 1, SEED_STRIDE);

  /** @param {Game} game */
  const release = (game) => {
    if (open.delete(game) && game !== played) game.free();
  };

  /** @param {Game} game @returns {Board} */
  const boardOf = (game) => {
    const steps = game.position.steps;
    const copy = () => {
      if (!open.has(game) || game.position.steps !== steps) throw new Error("That board is of an earlier step.");
      return copyOf(game);
    };
    // Not enumerable, so that a board can still be posted to a worker.
    return /** @type {Board} */ (Object.defineProperty(describe(game.position, seat), "copy", { value: copy }));
  };

  /** @param {Game} original @returns {Copy} */
  const copyOf = (original) => {
    const game = original.blindCopy(seed++);
    open.add(game);
    return {
      step(heading, others) {
        if (!open.has(game)) throw new Error("That copy has been freed.");
        for (const [mover, answer] of Object.entries({ ...others, [seat]: heading })) {
          takeAnswer(game, Number(mover), answer, "heading");
        }
        game.tick();
        return boardOf(game);
      },
      free: () => release(game),
    };
  };

  return { board: boardOf(played), close: () => open.forEach(release) };
}

/** @param {Position} position @param {number} seat @returns {Omit<Board, "copy">} */
function describe(position, seat) {
  const state = snapshot(position, "running", seat);
  /** @param {number} cell */
  const point = (cell) => pointOf(cell, state.columns);
  const snakes = state.snakes.map((snake) => {
    const body = snake.body.map(point);
    return { ...snake, head: body[0], body };
  });
  const things = [...position.things(), position.special()].filter((thing) => !!thing);
  return {
    ...state,
    status: snakes[seat].status,
    seed: 0,
    seat,
    cells: position.cells(),
    edges: position.rules.edges,
    body: snakes[seat].body,
    foods: Array.from(position.foods(), point),
    others: snakes.filter((snake) => snake.seat !== seat && snake.head),
    things: things.map((thing) => ({ ...thing, ...point(thing.cell), kind: CELL_KINDS[thing.kind] })),
  };
}
