// Asks the host's functions for their moves, and keeps track of the answers that a step still waits for.

import { ANSWER_MS, openBoard, takeAnswer } from "../engine/board.js";

/**
 * @typedef {object} Asked A function that has a seat.
 * @property {import("../engine/board.js").Steer} steer
 * @property {boolean} [seesSeed]
 * @property {(cause: unknown) => void} onError
 */

export class Questions {
  /** Each seat's latest. @type {Map<number, { steps: number, isOpen: boolean, close(): void }>} */
  #bySeat = new Map();
  #game;
  #onAnswer;

  /** @param {import("../engine/game.js").Game} game @param {() => void} onAnswer Called for one that was waited for. */
  constructor(game, onAnswer) {
    this.#game = game;
    this.#onAnswer = onAnswer;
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
    const { steps, seats, seed } = this.#game.position;
    if (this.#bySeat.get(seat)?.steps === steps || seats[seat].exit) return;
    const { board, close } = openBoard(this.#game, seat);
    if (seesSeed) board.seed = seed;
    let timer = 0;
    const question = {
      steps,
      isOpen: true,
      close() {
        question.isOpen = false;
        clearTimeout(timer);
        close();
      },
    };
    this.#bySeat.set(seat, question);

    // The function, or anything that runs while it thinks, may have replaced the game or taken the snake, and so closed this.
    /** @param {unknown} cause */
    const fail = (cause) => {
      if (!question.isOpen) return;
      this.withdraw(seat);
      onError(cause);
    };
    /** @param {unknown} answer */
    const take = (answer) => {
      if (question.isOpen) takeAnswer(this.#game, seat, answer);
      question.close();
    };
    try {
      const answer = steer(board);
      if (!Object(answer).then) return take(answer);
      timer = window.setTimeout(() => fail(new Error(`no answer within ${ANSWER_MS} ms`)), ANSWER_MS);
      Promise.resolve(answer).then(take).then(this.#onAnswer, fail);
    } catch (cause) {
      fail(cause);
    }
  }
}
