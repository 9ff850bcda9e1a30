// The board that a lobby shows: the room's rules, dealt on this device and never played.

import { attempt, FrameSource, Game } from "../online-api.js";
import { optionsOf } from "./setup.js";

/** @typedef {import("../play/source.js").Source} Source */

/** Names could not be read in so small a picture. */
class UnlabelledFrames extends FrameSource {
  /** @override @param {import("../engine/state.js").StatusName} status */
  current(status) {
    return super.current(status);
  }
}

/** @implements {Source} */
export class PreviewSource {
  canPause = false;
  isAutomatic = true;
  /** @type {number[]} */
  ownSeats = [];

  /** @param {import("./engine/client.js").Setup} setup @param {number} seats @param {number | undefined} own */
  constructor(setup, seats, own) {
    // Rules that the server has not seen yet may have no room for two.
    this.game =
      attempt(() => Game.deal({ ...optionsOf(setup, Math.max(2, seats)), seed: setup.seed ?? 1 })) ?? Game.deal();
    this.remote = {
      seat: this.game.position.seats[own ?? 0] ? (own ?? 0) : 0,
      count: 0,
      frames: new UnlabelledFrames(this.game),
    };
  }

  get finalPosition() {
    return this.game.position;
  }

  connect() {}

  prepareStep() {
    return false;
  }

  close() {
    this.game.free();
  }
}
