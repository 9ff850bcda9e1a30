// Where a game comes from. The loop plays any source in the same way.

/**
 * @typedef {Pick<import("../engine/game.js").Game, "position" | "rules" | "turn" | "dropTurns" | "elapse" | "tickIfDue" |
 *   "progress" | "replay"> & Partial<Pick<import("../engine/game.js").Game, "tick" | "seek" | "noteHelp" | "dash">>} Playable
 *   A game in a room cannot be stepped by hand.
 *
 * @typedef {object} Source
 * @property {Playable} game What is drawn, heard and steered.
 * @property {import("../engine/position.js").Position} finalPosition As far as no step can be taken back. Results, bests
 *   and tallies follow this.
 * @property {number[]} ownSeats Those of the people at this device, in order.
 * @property {boolean} canPause
 * @property {boolean} isAutomatic Whether nobody here steers, so that it may be sped up, and goes on without the focus.
 * @property {(listener: SourceListener) => void} connect
 * @property {(isLive: () => boolean) => boolean} prepareStep Called ahead of every step, perhaps more than once. It
 *   answers false to wait. `isLive` tells whether the game still runs.
 * @property {() => void} close Gives its memory back.
 * @property {Remote} [remote] Only a game in a room has it.
 *
 * @typedef {object} Remote What a server decides, which the loop otherwise does.
 * @property {number} seat The one that hosts are told of.
 * @property {number} count Of the countdown.
 * @property {Frames} [frames] Where the snakes are not all at one step.
 * @property {() => number} [progressBehind] How far those that are behind have slid into theirs.
 *
 * @typedef {Pick<import("../engine/frame.js").FrameSource, "noteStep" | "noteJump" | "noteChange" | "current">} Frames
 *
 * @typedef {object} SourceListener
 * @property {() => void} ready The step that waited can be played.
 * @property {() => void} stepped It has played a step between frames.
 * @property {() => void} reseated Someone else steers now.
 * @property {(error: Error) => void} failed It cannot go on until it is resumed.
 */

/** A recorded game that steers itself. @implements {Source} */
export class ReplaySource {
  /** @type {number[]} */
  ownSeats = [];
  canPause = true;
  isAutomatic = true;

  /** @param {import("../engine/game.js").Game} game One that is watched. */
  constructor(game) {
    this.game = game;
  }

  get finalPosition() {
    return this.game.position;
  }

  connect() {}

  prepareStep() {
    return true;
  }

  close() {
    this.game.free();
  }
}
