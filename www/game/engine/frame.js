// A game as plain data, which is all that the painter ever sees of it.

import { eventsOf, isDeath, seatOf, seatsIn } from "./seats.js";
import { engine, inner } from "./wasm.js";

/**
 * @typedef {import("./wasm.js").Universe} Universe
 * @typedef {import("./state.js").StatusName} StatusName
 * @typedef {"food" | "red" | "gold" | "colour" | "warp" | "toadstool" | "key" | "chest" | "crate" | "mark" | "statue" |
 *   "mine" | "arrow" | "stone"} ThingKind Only an event's thing is ever a stone.
 * @typedef {{ name: string, keys?: string }} Label
 *
 * @typedef {object} Snake
 * @property {"player" | "ghost"} role
 * @property {Uint32Array} runs Both ends of each straight run, in pairs from head to tail. Off the board it has none.
 * @property {Uint32Array} joins How the head came to each run from the one behind: its `Direction`, plus 4 across an edge
 *   or 8 by a jump.
 * @property {number} [vacated] The cell that the tail left on the last step.
 * @property {number} [tailJoin] The join that the tail went through on that step. The painter adds it.
 * @property {number} heading A `Direction`.
 * @property {number} nextHeading The `Direction` of the coming step.
 * @property {number} [dye] The colour that a colour food gave it.
 * @property {boolean} hasMoved Whether it moved on the step that led to this frame. A dead snake did not.
 * @property {boolean} hasStopped Whether its game ended before this step, as a ghost's may.
 * @property {boolean} isDead Whether it has crashed. It is on the board then only if that ended the game.
 * @property {boolean} hasWon
 * @property {boolean} isPerson
 * @property {boolean} hasFlipped Whether that step ended with its tail becoming its head.
 * @property {number} dizzy For how many more steps its player's directions are swapped.
 * @property {Label} [label] Whose it is, while they need to find it.
 * @property {{ cell: number, heading: number, stepsLeft: number }} [returning] Where it is about to come back.
 * @property {Uint32Array} [plan] The cells that its pilot means to enter next, where they are to be shown.
 *
 * @typedef {object} Thing Something that lies on a cell.
 * @property {number} cell
 * @property {ThingKind} kind
 * @property {number} [dye] The colour that a colour food gives.
 * @property {number} [timeLeft] From 1 to 0, for a thing that vanishes.
 * @property {number} [from] The cell that it left on the step that led to this frame.
 * @property {number} [group] This and the rest are as `Universe.things()` gives them.
 * @property {number} [heading]
 * @property {number} [shields]
 * @property {number} [stage]
 * @property {number} [to]
 *
 * @typedef {{ type: "ate", step: number, snake: number, thing: Thing }} Meal `snake` is a place in the frame's list.
 * @typedef {{ type: "died", step: number, snake: number, runs: Uint32Array, joins: Uint32Array }} Death Of a snake
 *   that has left the board.
 * @typedef {{ type: "vanished", step: number, thing: Thing }} Loss Of a thing that went uneaten, as a mine that blew up.
 * @typedef {{ type: "rose", thing: Thing }} Rise Of a stone that a meal has raised.
 * @typedef {Meal | Death | Loss | Rise | { type: "ended" }} GameEvent
 *
 * @typedef {object} Frame
 * @property {StatusName} status The whole game's.
 * @property {ReturnType<Universe["ending"]>} [ending] Why the first snake's game is over, once it is.
 * @property {number} steps
 * @property {number} score
 * @property {number} interval The length of a step, in ms.
 * @property {Uint8Array} cells One `Cell` for each cell, row by row.
 * @property {Snake[]} snakes By seat, and then any ghost.
 * @property {Thing[]} things
 * @property {number} stoneChanges It differs from the last frame's whenever the stones may.
 * @property {{ ring: number, stepsLeft: number }} [closing] The ring that is about to turn to stone, from 0 at the edge.
 * @property {GameEvent[]} events All that happened since the previous frame, however many steps ago that was.
 *
 * @typedef {object} Extras What is shown beside the game itself.
 * @property {Universe} [ghost] A watched replay, which is moved to the game's own step.
 * @property {string} [ghostName] It shows beside the ghost's score.
 * @property {boolean} [showsPlan]
 * @property {Label[]} [labels] By seat. A person's shows round their snake's return.
 * @property {boolean} [showsLabels] Whether all of them show.
 */

/** A snake that has come back keeps its label for this many steps. */
const LABELLED_STEPS = 4;

/** The name of each `Cell`, by its number. */
export const CELL_KINDS = [
  "empty",
  "stone",
  "body",
  "head",
  "food",
  "red",
  "gold",
  "colour",
  "warp",
  "toadstool",
  "key",
  "chest",
  "crate",
  "mark",
  "statue",
  "mine",
  "arrow",
];

/** @param {number} cellByte A `Cell` that is a thing. */
export const thingKindOf = (cellByte) => /** @type {ThingKind} */ (CELL_KINDS[cellByte]);

/** Makes the frames of one game. A frame is made only when it is asked for, since a sped-up game shows few steps. */
export class FrameSource {
  #universe;
  /** @type {GameEvent[]} */
  #events = [];
  #hasStepped = false;
  #stoneChanges = 0;
  /** The step on which each seat's snake last came back. @type {number[]} */
  #returnedAt = [];
  /** @type {Frame | undefined} */
  #frame;
  /** What `#frame` was made with. @type {Extras} */
  #extras = {};

  /** @param {Universe} universe */
  constructor(universe) {
    this.#universe = universe;
    /** Read once, because describing the rules walks the whole board. */
    this.rules = universe.rules();
  }

  /** Call after each step that is played. @returns {import("./seats.js").StepEvent[]} What happened on it. */
  noteStep() {
    const universe = this.#universe;
    const { Ate, Returned, Appeared, Vanished } = inner.EventKind;
    const events = eventsOf(universe);
    this.#hasStepped = true;
    this.#frame = undefined;
    for (const event of events) {
      const { kind, cell, seat: snake, other } = event;
      if (kind === Ate) {
        const thing = { cell, kind: thingKindOf(other), dye: seatOf(universe, snake).dye };
        this.#events.push({ type: "ate", step: universe.steps(), snake, thing });
      } else if (kind === Returned) this.#returnedAt[snake] = universe.steps();
      else if ((kind === Appeared || kind === Vanished) && other === engine.Cell.Stone) {
        this.#stoneChanges++;
        if (this.rules.twists.includes("walls")) this.#events.push({ type: "rose", thing: { cell, kind: "stone" } });
      } else if (kind === Vanished) {
        this.#events.push({ type: "vanished", step: universe.steps(), thing: { cell, kind: thingKindOf(other) } });
      } else if (isDeath(event)) {
        const { isOnBoard, runs, joins } = seatOf(universe, snake);
        if (!isOnBoard) this.#events.push({ type: "died", step: universe.steps(), snake, runs, joins });
      }
    }
    if (universe.is_over()) this.#events.push({ type: "ended" });
    return events;
  }

  /** Call after a seek: no step leads to the next frame, so nothing moves into it. */
  noteJump() {
    this.#hasStepped = false;
    this.#frame = undefined;
    this.#events = [];
    this.#returnedAt = [];
    this.#stoneChanges++;
  }

  /** Call when the game may have changed between steps, as it does when a pilot takes over. */
  noteChange() {
    this.#frame = undefined;
  }

  /**
   * The game as it stands. It is the same object until a step, a queued turn or an argument changes it.
   * @param {StatusName} status
   * @param {Extras} [extras]
   * @returns {Frame}
   */
  current(status, extras = {}) {
    const last = this.#frame;
    const universe = this.#universe;
    const isUpToDate =
      last?.status === status &&
      seatsIn(universe).every((seat) => last.snakes[seat].nextHeading === inner.next_heading_of(universe, seat)) &&
      extras.ghost === this.#extras.ghost &&
      extras.showsPlan === this.#extras.showsPlan &&
      extras.labels === this.#extras.labels &&
      extras.showsLabels === this.#extras.showsLabels;
    if (isUpToDate) return last;
    this.#extras = extras;
    this.#frame = this.#make(status, extras);
    return this.#frame;
  }

  /** @param {StatusName} status @param {Extras} extras @returns {Frame} */
  #make(status, { ghost, ghostName = "", showsPlan, labels, showsLabels }) {
    const universe = this.#universe;
    const steps = universe.steps();
    const details = universe.things();
    const snakes = seatsIn(universe).map((seat) => {
      const snake = this.#snakeOf(universe, seat, steps);
      const isSought = snake.isPerson && (snake.returning || steps < this.#returnedAt[seat] + LABELLED_STEPS);
      const dizzy = details.find(({ kind, cell }) => kind === engine.Cell.Head && cell === snake.runs[0])?.stage ?? 0;
      return { ...snake, dizzy, label: showsLabels || isSought ? labels?.[seat] : undefined };
    });
    if (showsPlan) snakes[0].plan = universe.plan();
    if (ghost) {
      ghost.seek(steps);
      const label = { name: `${ghostName} ${ghost.score()}`.trim() };
      snakes.push({ ...this.#snakeOf(ghost, 0, steps), role: "ghost", label });
    }
    const closing = inner.closing_of(universe);
    return {
      status,
      ending: universe.ending(),
      steps,
      score: universe.score(),
      interval: universe.interval(),
      cells: universe.cells(),
      snakes,
      things: this.#things(details),
      stoneChanges: this.#stoneChanges,
      closing: closing && { ring: closing.ring, stepsLeft: closing.steps_left },
      events: this.#events.splice(0),
    };
  }

  /**
   * @param {Universe} universe
   * @param {number} seat
   * @param {number} steps The frame's.
   * @returns {Snake}
   */
  #snakeOf(universe, seat, steps) {
    const { runs, joins, isOnBoard, heading, dye, hasWon, returning, isPerson, isDead } = seatOf(universe, seat);
    const { Stepped, Wrapped, Jumped, Flipped, Vacated } = inner.EventKind;
    const events = eventsOf(universe).filter((event) => event.seat === seat);
    const hasStopped = universe.steps() < steps;
    return {
      role: "player",
      runs: runs.slice(0, isOnBoard ? undefined : 0),
      joins: joins.slice(),
      vacated: events.findLast(({ kind }) => kind === Vacated)?.cell,
      heading,
      nextHeading: inner.next_heading_of(universe, seat),
      dye,
      hasMoved: this.#hasStepped && !hasStopped && events.some(({ kind }) => [Stepped, Wrapped, Jumped].includes(kind)),
      hasFlipped: this.#hasStepped && !hasStopped && events.some(({ kind }) => kind === Flipped),
      dizzy: 0,
      hasStopped,
      isDead: isDead && inner.cause_of(universe, seat) !== "time",
      hasWon,
      returning,
      isPerson,
    };
  }

  /** @param {ReturnType<Universe["things"]>} details @returns {Thing[]} */
  #things(details) {
    const universe = this.#universe;
    const special = universe.special();
    const lifetime = this.rules.feast?.lifetime ?? 1;
    /** @type {Map<number, Thing>} */
    const things = new Map(Array.from(universe.foods(), (cell) => [cell, { cell, kind: "food" }]));
    if (special) {
      const { cell, kind, dye, steps_left } = special;
      things.set(cell, { cell, kind: thingKindOf(kind), dye, timeLeft: steps_left / lifetime });
    }
    for (const thing of details) {
      if (thing.kind !== engine.Cell.Head) things.set(thing.cell, { ...thing, kind: thingKindOf(thing.kind) });
    }
    // A mouse with wings may move twice on one step.
    const origins = new Map();
    for (const { kind, cell, other } of this.#hasStepped ? eventsOf(universe) : []) {
      if (kind !== inner.EventKind.Shifted) continue;
      origins.set(cell, origins.get(other) ?? other);
      const thing = things.get(cell);
      if (thing) thing.from = origins.get(cell);
    }
    return [...things.values()];
  }
}
