// One of a room's boards, as the client last gave it.

import { FrameSource, readPosition } from "../../online-api.js";

/** @typedef {import("../../engine/wasm.js").Universe} Universe */

export class Board {
  #bindings;
  #universe;

  /** @param {import("./wasm.js").Bindings} bindings @param {Universe} universe @param {import("../../engine/wasm.js").RulesInfo} [rules] */
  constructor(bindings, universe, rules = universe.rules()) {
    this.#bindings = bindings;
    this.#universe = universe;
    this.position = readPosition(universe, rules, bindings);
    this.frames = new FrameSource(this);
  }

  /** @param {Universe} universe @param {"step" | "jump" | "change"} how A change is a new guess at the same step. */
  show(universe, how) {
    this.#universe.free();
    this.#universe = universe;
    this.position = readPosition(universe, this.position.rules, this.#bindings);
    if (how === "step") this.frames.noteStep();
    if (how === "jump") this.frames.noteJump();
  }

  replay() {
    return this.#universe.replay();
  }

  free() {
    this.#universe.free();
  }
}
