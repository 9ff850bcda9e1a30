// One game's life in the browser: ready, running or paused, and the frames that move it.

import { wrap } from "../engine/errors.js";
import { FrameSource } from "../engine/frame.js";
import { seatOf, seatsIn } from "../engine/seats.js";
import { isOver } from "../engine/state.js";
import { engine } from "../engine/wasm.js";
import { Countdown } from "./countdown.js";
import { FrameClock } from "./frame-clock.js";
import { ResultWait } from "./result-wait.js";

/**
 * @typedef {import("../engine/wasm.js").Universe} Universe
 * @typedef {"start" | "count" | "step" | "eat" | "pause" | "resume" | "end" | "crash"} Happening
 */

/** Once every person is out of a duel, the rivals finish it this many times as fast. */
const ONLOOKERS_RATE = 4;

export class Loop {
  /** @type {Universe | undefined} */
  universe;
  /** The seats that this game was dealt to people, in order. @type {number[]} */
  people = [];
  /** Those that it was dealt to bots. @type {number[]} */
  botSeats = [];
  /** Whether `step` was called, and waits for a bot's answer. */
  owesStep = false;
  /** What happened on the last step that was played. @type {import("../engine/seats.js").StepEvent[]} */
  events = [];
  countdown = new Countdown();
  resultWait = new ResultWait();
  /** Whose each snake is, for the picture. @type {import("../engine/frame.js").Label[] | undefined} */
  labels;
  /** Whether pilots, a host's function or a replay do all the steering. */
  automatic = false;
  /** Multiplies time while `automatic`. */
  rate = 1;
  /** Whether a person's snake waits for each key. */
  waitsForKeys = false;
  /** Called ahead of every step, perhaps more than once. It may pause or replace the game, and answers false to wait. */
  beforeStep = () => true;
  /** Called on each frame of a running game. */
  onRunningFrame = () => {};
  /** A watched replay to draw beside the game, step for step. Whoever sets it frees it. @type {Universe | undefined} */
  ghost;
  ghostName = "";
  /** Whether to draw the way that a pilot means to go. */
  showsPlan = false;

  /** @type {"ready" | "running" | "paused"} */
  #phase = "ready";
  #isSeen = true;
  #isHeld = false;
  /** The start or the resumption that was asked for while it was held. @type {(() => void) | undefined} */
  #heldBack;
  /** Whether the picture stays right until a step or a `redraw`, as one in whole cells does. */
  #isPictureDone = false;
  /** Whether some person's snake is alive. */
  #isPersonIn = true;
  /** @type {FrameSource | undefined} */
  #frames;
  #clock = new FrameClock({
    isSpedUp: () => this.automatic && this.rate > 1 && this.#phase === "running",
    onFrame: (now, allowanceMs) => this.#onFrame(now, allowanceMs),
  });
  #painter;
  #notify;

  /**
   * @param {import("../paint/painter.js").Painter} painter
   * @param {(happening: Happening, error?: Error) => void} notify Never called from inside the engine, so it may
   *   call back in.
   */
  constructor(painter, notify) {
    this.#painter = painter;
    this.#notify = notify;
  }

  /** @returns {import("../engine/state.js").StatusName} */
  get status() {
    if (!this.universe?.is_over()) return this.#phase;
    return this.universe.status() === engine.Status.Won ? "won" : "dead";
  }

  get rules() {
    return this.#frames?.rules;
  }

  /** Whether there are several snakes. */
  get isMatch() {
    return !!this.rules?.contest;
  }

  /** Whether the game has ended in a win to cheer, which a rival's over a person is not. */
  get isVictory() {
    const winner = this.universe?.winner();
    return winner !== undefined && (!this.people.length || this.people.includes(winner));
  }

  /** The status of a game that is over, as the picture takes it. */
  get #outcome() {
    return this.isVictory ? "won" : "dead";
  }

  /** Only a person who plays alone, in the first seat, can make the others wait. */
  get stepwise() {
    return this.waitsForKeys && !this.automatic && this.#isPersonIn && this.people.at(-1) === 0;
  }

  get isSeen() {
    return this.#isSeen;
  }

  /** A game loaded at its beginning is paused, but is as good as ready. */
  get isUnplayed() {
    return this.#phase !== "running" && this.universe?.steps() === 0;
  }

  /** Whether the game is over, or a replay has come to its end. */
  get isFinished() {
    const { universe } = this;
    return isOver(this.status) || (universe !== undefined && universe.steps() === universe.last_step());
  }

  /** Whether the snakes move by the clock now. */
  get isMoving() {
    return this.#runsOnClock(this.status);
  }

  get hearsTurns() {
    return this.status === "running" || this.isUnplayed;
  }

  /** Takes over a game, and frees the last one. @param {Universe} universe @param {"ready" | "paused"} phase */
  adopt(universe, phase) {
    this.clear();
    this.universe = universe;
    this.#phase = phase;
    this.people = seatsIn(universe).filter((seat) => seatOf(universe, seat).isPerson);
    this.botSeats = seatsIn(universe).filter((seat) => seatOf(universe, seat).isBot);
    this.#frames = new FrameSource(universe);
    this.#lookForPeople(universe);
    this.#painter.begin(this.#frames.rules);
    this.redraw();
  }

  clear() {
    this.#clock.cancel();
    const { universe } = this;
    this.#phase = "ready";
    this.countdown.cancel();
    this.people = [];
    this.botSeats = [];
    this.owesStep = false;
    this.#heldBack = undefined;
    this.resultWait.cancel();
    this.#frames = undefined;
    this.universe = undefined;
    try {
      universe?.free();
    } catch {
      // A game that panicked stays locked, and cannot be freed.
    }
  }

  start() {
    if (this.universe) this.#run("ready", "start");
  }

  /** @param {boolean} isHeld A held game pauses. If it is told to start or resume, it does that when it is let go. */
  setHeld(isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    if (isHeld) this.pause();
    else this.#heldBack?.();
  }

  pause() {
    this.#heldBack = undefined;
    this.owesStep = false;
    this.countdown.cancel();
    this.#changePhase("running", "paused", "pause");
  }

  resume() {
    this.#run("paused", "resume");
  }

  /**
   * People are counted in to a round, and back in where one of them could catch the others out. Otherwise the first step
   * is played at once, so that the first key is answered on the next frame.
   * @param {"ready" | "paused"} from
   * @param {Happening} happening
   */
  #run(from, happening) {
    if (this.status !== from) return;
    this.#heldBack = this.#isHeld ? () => this.#run(from, happening) : undefined;
    if (this.#isHeld) return;
    const wasUnplayed = this.isUnplayed;
    const isCounted = this.isMatch && !this.automatic && !this.stepwise && (wasUnplayed || this.people.length > 1);
    if (isCounted) this.countdown.begin();
    this.#changePhase(from, "running", happening);
    if (wasUnplayed && !isCounted) this.step();
  }

  /** Plays one step without the clock: now, or as soon as the bots have answered. */
  step() {
    this.#guard((universe) => {
      this.owesStep = this.#phase === "running";
      if (!this.#prepare(universe)) return;
      if (this.stepwise) universe.note_help("stepwise");
      universe.tick();
      this.#stepped(universe);
    });
    this.redraw();
  }

  /** Call when a bot has answered. */
  playOwedStep() {
    if (this.owesStep) this.step();
  }

  /** Pauses a replay at that step. @param {number} step */
  seek(step) {
    this.pause();
    this.resultWait.cancel();
    this.#guard((universe) => {
      universe.seek(Math.max(0, step));
      this.#phase = "paused";
      this.#forgetMotion();
    });
    this.redraw();
  }

  /** @param {boolean} isSeen An unseen game stands still and asks for no frames. */
  setSeen(isSeen) {
    this.#isSeen = isSeen;
    this.#clock.restart();
    if (isSeen) this.redraw();
  }

  /** Shows the game afresh on the next animation frame. */
  redraw() {
    this.#isPictureDone = false;
    this.#frames?.noteChange();
    this.#askForFrame();
  }

  #askForFrame() {
    if (this.universe && this.#clock.ask(this.#painter.window)) this.#forgetMotion();
  }

  #forgetMotion() {
    this.#isPictureDone = false;
    this.#frames?.noteJump();
    this.#painter.forgetMotion();
  }

  /**
   * @param {"ready" | "running" | "paused"} from
   * @param {"running" | "paused"} to
   * @param {Happening} happening
   */
  #changePhase(from, to, happening) {
    if (this.status !== from) return;
    this.#phase = to;
    this.#clock.restart();
    this.redraw();
    this.#notify(happening);
  }

  /** @param {number} now @param {number} allowanceMs */
  #onFrame(now, allowanceMs) {
    this.#guard((universe) => this.#playDueSteps(universe, now, allowanceMs));
    this.#guard((universe) => this.#paint(universe, now));
  }

  /** @param {import("../engine/state.js").StatusName} status */
  #runsOnClock(status) {
    return status === "running" && this.#isSeen && !this.stepwise;
  }

  /** @param {Universe} universe @param {number} now @param {number} allowanceMs */
  #playDueSteps(universe, now, allowanceMs) {
    if (!this.#runsOnClock(this.status)) return;
    const elapsedMs = this.#clock.lap(now);
    if (this.countdown.count) return this.#countDown(universe, elapsedMs);
    const isOnlyWatched = !this.#isPersonIn && this.rules?.contest === "duel";
    const personsRate = isOnlyWatched ? ONLOOKERS_RATE : 1;
    universe.elapse(elapsedMs, this.automatic ? this.rate : personsRate);
    const deadline = this.automatic ? performance.now() + allowanceMs : Infinity;
    while (this.#prepare(universe) && universe.tick_if_due()) {
      this.#stepped(universe);
      if (this.automatic && performance.now() > deadline) break;
    }
  }

  /** @param {Universe} universe @param {number} elapsedMs */
  #countDown(universe, elapsedMs) {
    if (!this.countdown.pass(elapsedMs)) return;
    this.#isPictureDone = false;
    this.#notify("count");
    if (!this.countdown.count && this.universe === universe && !universe.steps()) this.step();
  }

  /** @param {Universe} universe @param {number} now */
  #paint(universe, now) {
    const { status } = this;
    if (status === "running") this.onRunningFrame();
    const isMoving = !this.#isPictureDone && this.#showFrame(universe, status, now);
    this.#isPictureDone = !isMoving && !this.#painter.glides;
    if (this.#runsOnClock(status) || (isMoving && this.#isSeen)) this.#askForFrame();
  }

  /**
   * @param {Universe} universe
   * @param {import("../engine/state.js").StatusName} status
   * @param {number} now
   * @returns {boolean} Whether something is still moving.
   */
  #showFrame(universe, status, now) {
    const frame = this.#frames?.current(isOver(status) ? this.#outcome : status, {
      ghost: this.ghost,
      ghostName: this.ghostName,
      showsPlan: this.showsPlan && this.automatic,
      labels: this.labels,
      showsLabels: this.isUnplayed || this.countdown.count > 0,
    });
    return !!frame && this.#painter.paint(frame, { now, progress: this.stepwise ? undefined : universe.progress() });
  }

  /**
   * Does what comes ahead of a step.
   * @param {Universe} universe
   * @returns {boolean} Whether it can be played: a bot may still think, and any listener may have paused or replaced the
   *   game.
   */
  #prepare(universe) {
    const isLive = () => this.universe === universe && this.#phase === "running";
    if (!isLive()) return false;
    if (this.isFinished) {
      this.pause();
      return false;
    }
    return this.beforeStep() && isLive();
  }

  /** @param {Universe} universe */
  #stepped(universe) {
    this.owesStep = false;
    this.#isPictureDone = false;
    const meal = universe.meal();
    const { status } = this;
    this.events = this.#frames?.noteStep() ?? [];
    this.#lookForPeople(universe);
    if (this.isFinished) this.resultWait.begin();
    this.#notify("step");
    if (meal !== undefined && this.universe === universe) this.#notify("eat");
    if (status !== "running" && this.universe === universe) this.#notify("end");
  }

  /** @param {Universe} universe */
  #lookForPeople(universe) {
    this.#isPersonIn = !this.isMatch || this.people.some((seat) => !seatOf(universe, seat).isDead);
  }

  /** A panic in the engine costs this game, and not the page. @param {(universe: Universe) => void} work */
  #guard(work) {
    try {
      if (this.universe) work(this.universe);
    } catch (cause) {
      this.clear();
      this.#notify("crash", wrap("crashed", "The game hit a fault and had to stop. You can start again.", cause));
    }
  }
}
