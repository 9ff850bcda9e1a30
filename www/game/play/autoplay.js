// Starts a game by itself, and again after each end.

import { CALM } from "../paint/painter.js";

/** Long enough to see how the last game ended. */
const DELAY_MS = 2000;

export class Autoplay {
  isOn = false;
  #timer = 0;
  /** How many things it waits for. */
  #holds = 0;
  #loop;
  #deal;

  /** @param {import("./loop.js").Loop} loop @param {() => void} deal */
  constructor(loop, deal) {
    this.#loop = loop;
    this.#deal = deal;
  }

  /** Call whenever the game may have become ready or finished. Under reduced motion a ready game waits. */
  check() {
    if (this.#holds) return;
    if (this.isOn && this.#loop.isFinished) this.#timer ||= window.setTimeout(this.#deal, DELAY_MS);
    else {
      this.cancel();
      if (this.isOn && !matchMedia(CALM).matches) this.#loop.start();
    }
  }

  /** Deals and starts nothing for a while. A result then has its whole time again. @param {AbortSignal} signal Ends that. */
  hold(signal) {
    this.#holds++;
    this.cancel();
    signal.addEventListener("abort", () => {
      this.#holds--;
      this.check();
    });
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
