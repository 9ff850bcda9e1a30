// Asks the host's functions for their moves, and keeps track of the answers that a step still waits for.

import { ANSWER_MS, openBoard, takeAnswer } from "../engine/board.js";
import { seatOf } from "../engine/seats.js";

/**
 * @typedef {object} Asked A function that has a seat.
 * @property {import("../engine/board.js").Steer} steer
 * @property {boolean} [seesSeed]
 * @property {(cause: unknown) => void} onError
 */

export class Questions {
  /** Each seat's latest. @type {Map<number, { steps: number, isOpen: boolean, close(): void }>} */
  #bySeat = new Map();
  #loop;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /** Whether the coming step has all its answers. */
  get areAnswered() {
    return ![...this.#bySeat.values()].some(({ isOpen }) => isOpen);
  }

  /** Its answer no longer counts, and that seat can be asked again. @param {number} seat */
  withdraw(seat) {
    this.#bySeat.get(seat)?.close();
    this.#bySeat.delete(seat);
  }

  withdrawAll() {
    for (const seat of this.#bySeat.keys()) this.withdraw(seat);
  }

  /** Asks once for each step that the snake is alive for. @param {number} seat @param {Asked} asked */
  ask(seat, { steer, seesSeed, onError }) {
    const { universe, rules } = this.#loop;
    if (!universe || !rules || this.#bySeat.get(seat)?.steps === universe.steps()) return;
    if (seatOf(universe, seat).isDead) return;
    const { board, close } = openBoard(universe, seat, rules.edges);
    if (seesSeed) board.seed = universe.seed();
    let timer = 0;
    const question = {
      steps: universe.steps(),
      isOpen: true,
      close() {
        question.isOpen = false;
        clearTimeout(timer);
        close();
      },
    };
    this.#bySeat.set(seat, question);

    // The function, or anything that runs while it thinks, may have replaced the game or taken the snake.
    const isWanted = () => question.isOpen && this.#loop.universe === universe;
    /** @param {unknown} cause */
    const fail = (cause) => {
      if (!isWanted()) return question.close();
      this.withdraw(seat);
      onError(cause);
    };
    /** @param {unknown} answer */
    const take = (answer) => {
      if (isWanted()) takeAnswer(universe, seat, answer);
      question.close();
    };
    try {
      const answer = steer(board);
      if (!Object(answer).then) return take(answer);
      timer = window.setTimeout(() => fail(new Error(`no answer within ${ANSWER_MS} ms`)), ANSWER_MS);
      Promise.resolve(answer)
        .then(take)
        .then(() => this.#loop.playOwedStep(), fail);
    } catch (cause) {
      fail(cause);
    }
  }
}
