// Whether an element is in a document and has its engine, and what waits until it does.

import { isEngineLoaded } from "../engine/catalogue.js";
import { load } from "../engine/wasm.js";

export class Lifecycle {
  /**
   * "detached" is out of any document. The others are in one: waiting for the wasm, without it, and with it.
   * @type {"detached" | "loading" | "failed" | "live"}
   */
  #phase = "detached";
  /** @type {AbortController | undefined} */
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

  get phase() {
    // Another element, or the host, may have loaded the engine meanwhile.
    return this.#phase !== "detached" && isEngineLoaded() ? "live" : this.#phase;
  }

  /** @returns {AbortSignal} Ends with this stay in a document. */
  attach() {
    this.#stay = new AbortController();
    this.loadEngine();
    return this.#stay.signal;
  }

  detach() {
    this.#stay?.abort();
    this.#phase = "detached";
  }

  loadEngine() {
    if (this.#hasRejected) this.ready = this.#promiseReady();
    this.#phase = "loading";
    load().then(this.#on.loaded, (error) => {
      if (this.#phase === "loading") this.#phase = "failed";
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
    if (this.phase === "live") call();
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
