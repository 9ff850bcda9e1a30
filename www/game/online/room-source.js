// A room's round, as a source for the loop. The client says when each step is shown.

import { RaceBoards } from "./engine/race-boards.js";
import { SharedBoards } from "./engine/shared-boards.js";

/**
 * @typedef {import("../engine/position.js").Position} Position
 * @typedef {import("../engine/frame.js").Frame} Frame
 * @typedef {import("../play/source.js").Source} Source
 * @typedef {import("../play/source.js").Frames["current"]} MakeFrame
 *
 * @typedef {object} Round What a round needs of its visit.
 * @property {import("./engine/wasm.js").Bindings} bindings
 * @property {import("./engine/client.js").RoomClient} client
 * @property {() => import("./engine/client.js").Room} room
 * @property {() => string[]} names By seat.
 * @property {(seat: number) => string | undefined} colourOf
 * @property {() => void} flush Sends what the client has to say.
 * @property {() => void} onOthersMoved Without the player's own snake, so that the loop has no step to tell of.
 * @property {() => void} onOtherBoard A race shows another seat's.
 *
 * @typedef {object} Boards
 * @property {number | undefined} ownSeat On the board in the position.
 * @property {boolean} isOver
 * @property {(advance: import("./engine/client.js").Advance) => void} show
 * @property {() => Position} position
 * @property {() => Position} finalPosition
 * @property {(status: Parameters<MakeFrame>[0], extras: import("../engine/frame.js").Extras) => Frame} frame
 * @property {() => string} replay
 * @property {() => void} free
 */

/** With no frame for this long, the page is out of sight, and the game is kept up with by its messages. */
const FRAMELESS_MS = 400;

/** It is its own game and its own `remote`. @implements {Source} */
export class RoomSource {
  canPause = false;
  game = this;
  remote = this;
  /** As the element was last told. */
  count = 0;
  /** @type {import("../play/source.js").SourceListener | undefined} */
  #listener;
  /** They are put together only when they are asked for. @type {{ position?: Position, final?: Position, frame?: Frame, sources?: unknown[] }} */
  #made = {};
  #framedAt = performance.now();
  #hasToldEnd = false;
  #round;

  /** @param {Round} round */
  constructor(round) {
    this.#round = round;
    this.boards = round.room().raceMs ? new RaceBoards(round) : new SharedBoards(round);
    this.rules = this.position.rules;
    this.#hasToldEnd = this.boards.isOver;
  }

  get ownSeats() {
    return this.boards.ownSeat === undefined ? [] : [this.boards.ownSeat];
  }

  get seat() {
    return this.boards.ownSeat ?? 0;
  }

  get isAutomatic() {
    return !this.ownSeats.length;
  }

  get position() {
    this.#made.position ??= this.boards.position();
    return this.#made.position;
  }

  get finalPosition() {
    this.#made.final ??= this.boards.finalPosition();
    return this.#made.final;
  }

  /** The boards note their own steps. @type {import("../play/source.js").Frames} */
  frames = {
    noteStep() {},
    noteJump() {},
    noteChange: () => {
      this.#made.frame = undefined;
    },
    current: (status, extras = {}) => {
      const sources = [status, extras.labels, extras.showsLabels];
      if (!this.#made.frame || sources.some((source, place) => source !== this.#made.sources?.[place])) {
        Object.assign(this.#made, { frame: this.boards.frame(status, extras), sources });
      }
      return /** @type {Frame} */ (this.#made.frame);
    },
  };

  /** Call when the room's names or seats have changed. */
  noteChange() {
    this.#made = {};
  }

  /** @param {import("../play/source.js").SourceListener} listener */
  connect(listener) {
    this.#listener = listener;
  }

  prepareStep() {
    return true;
  }

  /** @param {number} _seat @param {number} direction */
  turn(_seat, direction) {
    const isTaken = this.#round.client.turn(direction, performance.now());
    this.#round.flush();
    this.noteChange();
    return isTaken;
  }

  /** @param {number} _seat @param {boolean} isHeld */
  dash(_seat, isHeld) {
    const hasDash = this.#round.client.dash(isHeld, performance.now());
    this.#round.flush();
    return hasDash;
  }

  dropTurns() {
    this.#round.client.drop_turns(performance.now());
    this.#round.flush();
    this.noteChange();
  }

  elapse() {
    this.#framedAt = performance.now();
  }

  tickIfDue() {
    const { client, onOthersMoved } = this.#round;
    const next = () => client.advance(performance.now());
    for (let advance = next(); advance; advance = next()) {
      if (this.#show(advance) || advance !== "confirmed") return true;
      onOthersMoved();
    }
    return this.#hasJustEnded();
  }

  /** Call after each message. */
  keepUpWithoutFrames() {
    const now = performance.now();
    if (!document.hidden && now < this.#framedAt + FRAMELESS_MS) return;
    const advance = this.#round.client.catch_up(now);
    if (advance) this.#show(advance);
    if (advance || this.#hasJustEnded()) this.#listener?.stepped();
  }

  /** @param {import("./engine/client.js").Advance} advance @returns {boolean} Whether that ended the round. */
  #show(advance) {
    this.#round.flush();
    this.boards.show(advance);
    this.noteChange();
    return this.#hasJustEnded();
  }

  /** A race ends only once its places have come too. */
  #hasJustEnded() {
    if (this.#hasToldEnd || !this.boards.isOver) return false;
    this.#hasToldEnd = true;
    this.noteChange();
    return true;
  }

  get hasEnded() {
    return this.#hasToldEnd;
  }

  progress() {
    return this.#round.client.progress(performance.now())[0];
  }

  progressBehind() {
    return this.#round.client.progress(performance.now())[1];
  }

  replay() {
    return this.boards.replay();
  }

  close() {
    this.#listener = undefined;
    this.boards.free();
  }
}
