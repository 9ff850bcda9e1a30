// A shared board, put together from two: the player's own snake and the things from the predicted one, and the
// rivals, the scores and the result from the confirmed one.

import { isMeadow, pointOf } from "../../online-api.js";
import { Board } from "./board.js";

/**
 * @typedef {import("../../engine/position.js").Position} Position
 * @typedef {import("../../engine/position.js").StepEvent} StepEvent
 * @typedef {import("../../engine/frame.js").Frame} Frame
 * @typedef {import("../room-source.js").Boards} Boards
 */

/** What a guess never brings about. */
const ONLY_CONFIRMED = ["died", "ended", "rose", "stoneRaised", "appeared", "ringWarned", "crowned"];
/** In a meadow a rival this near to the player's head goes unnamed, since a tag could hide what is in the way. */
const UNNAMED_CELLS = 6;

/** @param {number | undefined} head @param {number | undefined} ownHead @param {number} columns */
function isApart(head, ownHead, columns) {
  if (head === undefined || ownHead === undefined) return head !== undefined;
  const [one, own] = [pointOf(head, columns), pointOf(ownHead, columns)];
  return Math.hypot(one.x - own.x, one.y - own.y) > UNNAMED_CELLS;
}

/** @implements {Boards} */
export class SharedBoards {
  /** What has happened since the last step that the element was told of. @type {StepEvent[]} */
  #news = [];
  /** @type {StepEvent[]} */
  #events = [];
  #round;
  /** How far the player's snake ran ahead when the crown last changed heads. */
  #crowningLead = 0;

  /** @param {import("../room-source.js").Round} round */
  constructor(round) {
    const { bindings, client } = round;
    this.#round = round;
    this.confirmed = new Board(bindings, client.confirmed()[0]);
    this.predicted = new Board(bindings, client.predicted() ?? client.confirmed()[0], this.confirmed.position.rules);
  }

  get ownSeat() {
    return this.#round.room().seat;
  }

  get isOver() {
    return this.confirmed.position.isOver;
  }

  /** @param {import("./client.js").Advance} advance */
  show(advance) {
    const { client } = this.#round;
    const { confirmed, predicted } = this;
    const how = advance === "jump" ? "jump" : "step";
    predicted.show(client.predicted() ?? client.confirmed()[0], advance === "confirmed" ? "change" : how);
    if (advance !== "predicted") confirmed.show(client.confirmed()[0], how);
    if (advance !== "predicted" && confirmed.position.events.some(({ type }) => type === "crowned"))
      this.#crowningLead = predicted.position.steps - confirmed.position.steps;
    if (advance === "jump") this.#news = [];
    else if (advance === "both") this.#news.push(...confirmed.position.events);
    else {
      const isOwn = advance === "predicted";
      const { events } = (isOwn ? predicted : confirmed).position;
      this.#news.push(
        ...events.filter((event) => this.#isPredicted(event.type, "seat" in event ? event.seat : undefined) === isOwn),
      );
    }
    if (advance !== "confirmed" || this.isOver) this.#events = this.#news.splice(0);
  }

  /** @param {string} type @param {number | undefined} seat */
  #isPredicted(type, seat) {
    return !ONLY_CONFIRMED.includes(type) && (seat === undefined || seat === this.ownSeat);
  }

  /** @returns {Position} */
  finalPosition() {
    const { position } = this.confirmed;
    const names = this.#round.names();
    // Computers too go by the names that the room gives them, which mark them as such.
    const kind = /** @type {const} */ ("person");
    const seats = position.seats.map((one, seat) => ({
      ...one,
      kind,
      name: names[seat],
      isPerson: seat === this.ownSeat,
    }));
    return { ...position, seats, events: this.#events };
  }

  /** @returns {Position} */
  position() {
    const final = this.finalPosition();
    const own = this.ownSeat;
    if (final.isOver || own === undefined) return final;
    const { steps, cells, foods, things, special, closing, seats } = this.predicted.position;
    const { score, wins, name, isPerson } = final.seats[own];
    const nextHeading = this.#round.client.next_heading() ?? seats[own].heading;
    const drawn = { ...seats[own], score, wins, name, isPerson, nextHeading };
    return { ...final, steps, cells, foods, things, special, closing, seats: final.seats.with(own, drawn) };
  }

  /** @param {import("../../engine/state.js").StatusName} status @param {import("../../engine/frame.js").Extras} extras @returns {Frame} */
  frame(status, extras) {
    const { client } = this.#round;
    const [behind, ahead] = [this.confirmed, this.predicted].map(({ frames }) => {
      frames.noteChange();
      return frames.current(status, extras);
    });
    const doubts = client.doubtful_cells();
    const { seats } = this.#round.room();
    const { rules } = this.confirmed.position;
    const ownHead = ahead.snakes[this.ownSeat ?? -1]?.runs[0];
    const snakes = behind.snakes.map((snake, seat) => {
      const reach = doubts.filter(([, rival]) => rival === seat).map(([cell]) => cell);
      if (seat !== this.ownSeat) {
        // In a meadow their names are all that tells people from computers.
        const isNamed = isMeadow(rules)
          ? !seats[seat].computer && isApart(snake.runs[0], ownHead, rules.width)
          : extras.showsLabels;
        return { ...snake, isPerson: false, isBehind: true, reach, label: isNamed ? extras.labels?.[seat] : undefined };
      }
      const own = ahead.snakes[seat];
      const label = seats[seat].isMinded ? extras.labels?.[seat] : own.label;
      return { ...own, label, hasWon: snake.hasWon, nextHeading: client.next_heading() ?? own.heading };
    });
    /** @param {Frame["events"][0]} event */
    const isPredicted = (event) => this.#isPredicted(event.type, "snake" in event ? event.snake : undefined);
    const events = [...behind.events.filter((event) => !isPredicted(event)), ...ahead.events.filter(isPredicted)];
    const stoneChanges = behind.stoneChanges + ahead.stoneChanges;
    // The painter times a meal by the frame's step.
    const timed = events.map((event) => ("step" in event ? { ...event, step: ahead.steps } : event));
    const { score, ending } = behind;
    const crown = behind.crown && { ...behind.crown, since: behind.crown.since + this.#crowningLead };
    return { ...ahead, score, ending, crown, snakes, ownSeats: extras.ownSeats, events: timed, stoneChanges };
  }

  replay() {
    return this.confirmed.replay();
  }

  free() {
    this.confirmed.free();
    this.predicted.free();
  }
}
