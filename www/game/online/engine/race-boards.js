// A race: one board in view, which is the player's own for as long as they run, with the nearest rivals as its ghosts.

import { winnerOf } from "../result.js";
import { Board } from "./board.js";

/**
 * @typedef {import("../../engine/position.js").Position} Position
 * @typedef {import("../../engine/frame.js").Frame} Frame
 * @typedef {import("../room-source.js").Boards} Boards
 */

const MOST_GHOSTS = 3;
/** A board that has ended stays in view for this many of the others' steps. Then the leader's takes its place. */
const LINGERING_STEPS = 16;
/** A watcher's view moves to a leader who is this far ahead, and so does not flit between two. */
const LEAD_TO_FOLLOW = 3;

/** @implements {Boards} */
export class RaceBoards {
  /** The player's own as they have played it. @type {Board | undefined} */
  #steered;
  /** The seats whose boards took a step when they were last looked at. @type {boolean[]} */
  #haveMoved = [];
  #lingered = 0;
  /** Grows with each change of the board in view, whose stones may differ. */
  #switches = 0;
  /** @type {Position["events"]} */
  #events = [];
  #round;

  /** @param {import("../room-source.js").Round} round */
  constructor(round) {
    const universes = round.client.confirmed();
    const rules = universes[0].rules();
    this.#round = round;
    this.lanes = universes.map((universe) => new Board(round.bindings, universe, rules));
    /** The seat whose board is in view. */
    this.followed = round.room().seat ?? this.order()[0];
    this.#showSteered("jump");
  }

  /** On its own board every snake is the first. */
  get ownSeat() {
    return this.#round.room().seat === undefined ? undefined : 0;
  }

  get isOver() {
    return this.#round.client.is_race_over() && this.#round.room().roster.places.length === this.lanes.length;
  }

  /** @param {number} seat */
  boardOf(seat) {
    return (seat === this.#round.room().seat && this.#steered) || this.lanes[seat];
  }

  /** @param {number} seat */
  isRunning(seat) {
    const { isOver, playedMs } = this.boardOf(seat).position;
    const { seats, raceMs = 0 } = this.#round.room();
    return !isOver && playedMs < raceMs && !seats[seat].hasLeft;
  }

  /** The seats from the highest score down. */
  order() {
    return [...this.lanes.keys()].sort((a, b) => this.boardOf(b).position.score - this.boardOf(a).position.score);
  }

  /** The rivals nearest to the board in view by score. @param {number} count @param {(seat: number) => boolean} [counts] */
  nearest(count, counts = () => true) {
    const order = this.order().filter((seat) => seat === this.followed || counts(seat));
    const first = Math.min(order.indexOf(this.followed) - Math.ceil(count / 2), order.length - count - 1);
    return order
      .slice(Math.max(0, first))
      .slice(0, count + 1)
      .filter((seat) => seat !== this.followed);
  }

  /** @param {import("./client.js").Advance} advance */
  show(advance) {
    const before = this.boardOf(this.followed).position.steps;
    if (advance !== "predicted") {
      for (const [seat, universe] of this.#round.client.confirmed().entries()) {
        const steps = universe.steps() - this.lanes[seat].position.steps;
        this.#haveMoved[seat] = steps > 0;
        if (steps) this.lanes[seat].show(universe, steps === 1 ? "step" : "jump");
        else universe.free();
      }
    }
    if (advance !== "confirmed") this.#showSteered(advance === "predicted" ? "step" : "change");
    const { steps, events } = this.boardOf(this.followed).position;
    const isOwn = this.followed === (this.#round.room().seat ?? this.followed);
    this.#events = isOwn && steps === before + 1 ? events : [];
    if (advance === "both") this.#followLeader();
  }

  /** @param {"step" | "jump" | "change"} how */
  #showSteered(how) {
    const { client, bindings } = this.#round;
    const universe = client.predicted();
    if (universe && this.#steered) return this.#steered.show(universe, how);
    if (universe || this.#steered) this.#switches++;
    this.#steered?.free();
    this.#steered = universe && new Board(bindings, universe, this.lanes[0].position.rules);
  }

  #followLeader() {
    const leader = this.order().find((seat) => this.isRunning(seat));
    if (leader === undefined) return;
    const lead = this.lanes[leader].position.score - this.lanes[this.followed].position.score;
    const isOutrun = this.followed !== this.#round.room().seat && lead >= LEAD_TO_FOLLOW;
    if (this.isRunning(this.followed) ? !isOutrun : this.#lingered++ < LINGERING_STEPS) return;
    this.followed = leader;
    this.#lingered = 0;
    this.#switches++;
    this.lanes[leader].frames.noteJump();
    this.#round.onOtherBoard();
  }

  /** @returns {Position} */
  position() {
    const { seat = this.followed, roster } = this.#round.room();
    const { position } = this.isOver ? this.lanes[seat] : this.boardOf(seat);
    const hasWon = this.isOver && winnerOf(roster) === seat;
    const outcome = { ...position.outcome, winner: hasWon ? 0 : undefined };
    const nextHeading = this.#round.client.next_heading() ?? position.seats[0].heading;
    return {
      ...position,
      isOver: this.isOver,
      outcome,
      events: this.#events,
      seats: [{ ...position.seats[0], nextHeading }],
    };
  }

  finalPosition() {
    return this.position();
  }

  /** @param {import("../../engine/state.js").StatusName} status @returns {Frame} */
  frame(status) {
    const board = this.boardOf(this.followed);
    const { isOver, outcome } = board.position;
    const ending = outcome.verdict === "won" ? "won" : "dead";
    board.frames.noteChange();
    const frame = board.frames.current(isOver ? ending : status === "dead" ? "paused" : status);
    const [snake] = frame.snakes;
    const first =
      board === this.#steered
        ? { ...snake, nextHeading: this.#round.client.next_heading() ?? snake.heading }
        : { ...snake, isBehind: true, hasMoved: snake.hasMoved && this.#haveMoved[this.followed] };
    const names = this.#round.names();
    const rivals = this.nearest(MOST_GHOSTS, (seat) => this.isRunning(seat));
    const ghosts = rivals.map((seat) => this.#ghostOf(seat, names[seat]));
    return { ...frame, snakes: [first, ...ghosts], stoneChanges: frame.stoneChanges + this.#switches * 2 ** 20 };
  }

  /** @param {number} seat @param {string} name @returns {import("../../engine/frame.js").Snake} */
  #ghostOf(seat, name) {
    const { frames, position } = this.lanes[seat];
    const [snake] = frames.current("running").snakes;
    const label = { name: `${name} ${position.score}` };
    const hasMoved = snake.hasMoved && this.#haveMoved[seat];
    return { ...snake, role: "ghost", isBehind: true, hasMoved, label, colour: this.#round.colourOf(seat) };
  }

  replay(seat = this.#round.room().seat ?? this.followed) {
    return this.lanes[seat].replay();
  }

  free() {
    this.#steered?.free();
    for (const lane of this.lanes) lane.free();
  }
}
