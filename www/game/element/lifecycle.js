// Whether an element is in a document and has its engine, and what waits until it does.

import { isEngineLoaded } from "../engine/catalogue.js";
import { load } from "../engine/wasm.js";

export class Lifecycle {
  /** Set while the element is in a document. @type {AbortController | undefined} */
  #stay;
  /** @type {(() => void)[]} */
  #waiting = [];
  #resolve = () => {};
  /** @type {(error: unknown) => void} */
  #reject = () => {};
  #hasRejected = false;
  /** The element's `ready`. */
  ready = this.#promiseReady();
  #on;

  /** @param {{ loaded(): void, failed(error: unknown): void }} on */
  constructor(on) {
    this.#on = on;
  }

  get isAttached() {
    return !!this.#stay;
  }

  /** Whether it is in a document and has the engine, which another element or the host may have loaded. */
  get isLive() {
    return this.isAttached && isEngineLoaded();
  }

  /** @returns {AbortSignal} Ends with this stay in a document. */
  attach() {
    this.#stay = new AbortController();
    this.loadEngine();
    return this.#stay.signal;
  }

  detach() {
    this.#stay?.abort();
    this.#stay = undefined;
  }

  loadEngine() {
    if (this.#hasRejected) this.ready = this.#promiseReady();
    load().then(this.#on.loaded, (error) => {
      this.#hasRejected = true;
      this.#reject(error);
      this.#on.failed(error);
    });
  }

  notePlayable() {
    this.#resolve();
  }

  /** @param {() => void} call Made now, or by `runWaiting` once the element is live. */
  whenLive(call) {
    if (this.isLive) call();
    else this.#waiting.push(call);
  }

  runWaiting() {
    for (const call of this.#waiting.splice(0)) {
      try {
        call();
      } catch {
        // Its caller has long returned, and the host has been sent a snake-error.
      }
    }
  }

  /** @returns {Promise<void>} */
  #promiseReady() {
    this.#hasRejected = false;
    const ready = new Promise((resolve, reject) => {
      this.#resolve = () => resolve(undefined);
      this.#reject = reject;
    });
    // The failure is also shown and sent as an event, so a host need not catch it.
    ready.catch(() => {});
    return ready;
  }
}
