// Wires one element's parts together: attributes to games, and what happens in them to the view and the host.

import { checkPilot } from "../engine/catalogue.js";
import { attempt } from "../engine/errors.js";
import { remap } from "../input/keys.js";
import { wireInput } from "../input/wire.js";
import { Painter } from "../paint/painter.js";
import { Autoplay } from "../play/autoplay.js";
import { Loop } from "../play/loop.js";
import { honourAutofocus, mindPresence } from "../play/presence.js";
import { say, watchLanguage } from "../text/strings.js";
import { languageOf } from "../text/wording.js";
import { RULE_ATTRIBUTES } from "./attributes.js";
import { receiverFor, returnToPilot, runCommand } from "./commands.js";
import { checkConfig, readConfig } from "./config.js";
import { explainFault } from "./faults.js";
import { Feedback } from "./feedback.js";
import { Games, loadGame, resumeGame } from "./games.js";
import { Lifecycle } from "./lifecycle.js";
import { modelOf, shownBoard } from "./model.js";
import { enterRoom } from "./rooms.js";
import { Saves } from "./saves.js";
import { Scores } from "./scores.js";
import { noSite } from "./site-listeners.js";
import { Sound } from "./sound.js";
import { newTwists } from "./twists.js";
import { View } from "./view/view.js";

/** @typedef {import("../engine/errors.js").GameError} GameError */

/** @type {typeof import("./framing.js").Framing | undefined} */
let FramingClass;

/** It comes with the later art. A session takes it up when it is next restyled. @param {typeof FramingClass} added */
export function addFraming(added) {
  FramingClass = added;
}

/** @type {typeof import("./meadow.js").Meadow | undefined} */
let MeadowClass;

/** The same. @param {typeof MeadowClass} added */
export function addMeadow(added) {
  MeadowClass = added;
}

export class Session {
  config = readConfig(() => null);
  keys = remap(undefined);
  /** @type {import("./faults.js").Faults} */
  faults = {};
  /** @type {import("../text/wording.js").Strings | undefined} */
  strings;
  showsKeys = false;
  site = noSite();
  sound = new Sound();
  receiver = receiverFor(this);
  lifecycle = new Lifecycle({ loaded: () => this.applyChanges(), failed: (error) => this.#fail("engine", error) });

  /** @type {import("./framing.js").Framing | undefined} */
  #framing;
  /** @type {import("./meadow.js").Meadow | undefined} */
  meadow;
  /** Ends when the element leaves its document. @type {AbortSignal | undefined} */
  #connection;
  #hasChanges = true;
  /** Whether the game on the board, if there is one, is not the one that the rule attributes ask for. */
  #needsGame = true;
  #isPilotNew = false;
  /** What the host was last told. */
  #wasPiloted = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.view = new View(host.attachShadow({ mode: "open", delegatesFocus: true }), {
      command: (command, from) => runCommand(this, command, from),
      seek: (step) => this.seek(step),
      rate: (rate) => host.setAttribute("rate", String(rate)),
      restyle: () => this.noteChange(),
    });
    this.painter = new Painter(this.view.canvas);
    this.loop = new Loop(this.painter, {
      happened: (event) => this.#onLoopEvent(event),
      crashed: (error) => this.#fail("engine", error),
      stalled: (error) => this.#fail("steer", error),
      ranFrame: () => {
        this.sound.keepTime();
        this.meadow?.dash.poll();
      },
    });
    this.feedback = new Feedback(
      this.loop,
      this.sound,
      {
        model: () => modelOf(this),
        announce: (text) => this.view.announce(text),
      },
      () => this.meadow,
    );
    this.autoplay = new Autoplay(this.loop, () => this.dealNext());
    this.scores = new Scores(this.loop);
    this.games = new Games(this.loop);
    this.saves = new Saves(this, (trouble) => this.view.showNotice(say(this.language, trouble)));
  }

  get language() {
    return languageOf(this.host, this.strings);
  }

  get isPlayable() {
    return !!this.loop.source && !this.faults.live;
  }

  /** Until the engine is here it says what the first game will be. Between two games it stays as it was. */
  get isPiloted() {
    const { games, config } = this;
    if (this.loop.source) return !!games.local?.isPiloted;
    const isWaiting = this.lifecycle.isAttached && !this.lifecycle.isLive;
    return isWaiting ? !!(games.programs.steer || config.pilot) : this.#wasPiloted;
  }

  connect() {
    const { host } = this;
    const signal = this.lifecycle.attach();
    this.faults.engine = undefined;
    this.#connection = signal;
    this.meadow?.connect(signal);
    wireInput(host, signal, this.receiver);
    for (const type of ["pointerup", "touchend"])
      host.addEventListener(type, () => this.sound.finishUnlocking(), { signal });
    mindPresence(host, this.loop, signal, () => returnToPilot(this));
    watchLanguage(host, signal, () => this.render());
    this.view.connect(signal, () => this.render());
    this.painter.watch(signal, () => this.restyle());
    this.saves.connect(signal);
    honourAutofocus(host);
    this.noteChange();
  }

  disconnect() {
    this.lifecycle.detach();
    if (!this.loop.isAutomatic) this.loop.pause();
    // A framework that moves the element puts it back at once, and then the game just stays.
    queueMicrotask(() => {
      if (this.lifecycle.isAttached) return;
      this.autoplay.cancel();
      this.sound.close();
      this.games.shelve();
      if (!this.games.isShelved) this.#needsGame = true;
    });
  }

  /** Changes made together are applied together. @param {string} [attribute] */
  noteChange(attribute = "") {
    this.#needsGame ||= RULE_ATTRIBUTES.includes(attribute) || (attribute === "server" && !!this.config.room);
    this.#isPilotNew ||= attribute === "pilot";
    this.#hasChanges = true;
    queueMicrotask(() => this.applyChanges());
  }

  applyChanges() {
    if (!this.#hasChanges || !this.lifecycle.isAttached) return;
    this.#updateConfig();
    if (!this.lifecycle.isLive) return this.#applyLive();
    const { games, config } = this;
    if (this.#needsGame) this.#openGame({ game: resumeGame(config, this.saves.takeGame()) });
    else if (games.isShelved) {
      const { steps } = games.state;
      this.#openGame(games.fromShelf(config));
      if (steps && config.replay && !config.autoplay) this.seek(steps);
    } else {
      this.#applyLive();
      if (this.isPlayable) this.autoplay.check();
    }
    this.lifecycle.runWaiting();
  }

  /** @param {(loop: Loop) => void} call Made now, or once the element is live; not at all if it then has no game. */
  whenPlayable(call) {
    this.lifecycle.whenLive(() => {
      this.applyChanges();
      if (this.isPlayable) call(this.loop);
    });
  }

  /** Deals once, even if rules have just changed, and leaves no game to come back to. */
  restart() {
    this.saves.keepScore();
    if (!this.lifecycle.isLive) {
      this.saves.forgetGame();
      this.#needsGame = true;
      return;
    }
    this.#updateConfig();
    // The game to forget is the one stored under the rules as they now are.
    if (this.#needsGame) this.saves.takeGame();
    this.saves.forgetGame();
    this.#openGame();
    this.lifecycle.runWaiting();
  }

  /** The next round of a match or a rematch, and otherwise a new game. */
  dealNext() {
    this.#openGame({ game: this.games.nextRound(this.config), phase: "ready" });
  }

  /** @param {Games["programs"]["bots"]} bots */
  setBots(bots) {
    this.games.programs.bots = bots;
    // A game that plays itself may have begun before its bots were imported, and has nobody to resume it.
    if (this.faults.steer && this.loop.isAutomatic) this.whenPlayable((loop) => loop.resume());
  }

  /** After the wasm failed to load, or panicked. */
  retry() {
    if (!this.faults.engine) return;
    if (this.lifecycle.isLive) return this.#openGame();
    this.faults.engine = undefined;
    this.lifecycle.loadEngine();
  }

  /** @param {string} replay @param {number} [step] */
  load(replay, step) {
    this.lifecycle.whenLive(() => {
      this.applyChanges();
      try {
        this.saves.keepScore();
        this.#openGame({ game: loadGame(this.config, replay, { step, earlierSteps: this.games.stepsBefore(replay) }) });
      } catch (error) {
        this.#report(error);
        throw error;
      }
    });
  }

  /**
   * Opens one game under the attributes as they now are, however many have changed. The element must be live.
   * @param {{ replay?: string } & import("./games.js").Place} opening With no replay, or a bad one, a new game is dealt.
   * @returns {boolean} Whether it is the replay's game.
   */
  open({ replay, ...place } = {}) {
    this.#updateConfig();
    const game = replay ? attempt(() => loadGame(this.config, replay, place)) : undefined;
    this.#openGame({ game, isSitesGame: true });
    return !!game;
  }

  /** Puts a room's game on the board. @param {import("../play/source.js").Source} source @param {"ready" | "running"} phase */
  openSource(source, phase) {
    this.#openGame({ source, phase, isSitesGame: true });
  }

  /** Tells the host if `piloted` has changed. */
  notePilot() {
    if (this.isPiloted === this.#wasPiloted) return;
    this.#wasPiloted = this.isPiloted;
    this.emit("pilot");
  }

  /** @param {number} step */
  seek(step) {
    this.loop.seek(step);
    this.autoplay.cancel();
    this.render();
  }

  render() {
    const model = modelOf(this);
    this.loop.setLabels(model.match?.labels);
    if (model.language !== this.painter.language) this.loop.redraw();
    this.painter.language = model.language;
    this.view.render(this.#framing?.adapt(model) ?? model);
    this.view.showFigures(this.scores.figures());
    this.meadow?.render(model);
    this.games.visit?.render(model);
    this.site.rendered(model);
  }

  restyle() {
    const { theme } = this.painter;
    const { rules } = this.loop;
    // Step by step, directions are spoken, and they are the board's own.
    const turnsWhole = !!rules && !this.config.stepwise && this.site.turnsBoard(rules);
    if (MeadowClass && this.#connection && !this.meadow) {
      this.meadow = new MeadowClass(this);
      this.meadow.connect(this.#connection);
    }
    this.#framing ??= FramingClass && new FramingClass(this);
    this.painter.camera = this.#framing?.choose(turnsWhole);
    this.painter.isTurned = turnsWhole && !this.painter.camera;
    this.view.restyle(theme, shownBoard(this));
    this.site.restyled(theme);
    this.render();
    this.loop.redraw();
  }

  /** @param {string} name @param {object} detail @returns {boolean} False if a listener prevented the default. */
  emit(name, detail = this.games.state) {
    const init = { detail, bubbles: true, composed: true, cancelable: name === "menu" };
    return this.host.dispatchEvent(new CustomEvent(`snake-${name}`, init));
  }

  #updateConfig() {
    const before = this.config;
    const config = readConfig((name) => this.host.getAttribute(name));
    if (config.ruleText !== before.ruleText) this.saves.keepScore();
    this.config = config;
    // Without the engine there is no game yet, so the changes still wait.
    this.#hasChanges = !this.lifecycle.isLive;
    if (config.storageKey !== before.storageKey) this.saves.useKey(config.storageKey);
    if (config.foodImage !== before.foodImage) this.painter.setFoodImage(config.foodImage, () => this.loop.redraw());
  }

  /** @param {import("./games.js").Opening & { isSitesGame?: boolean }} opening The site need not be told of its own. */
  #openGame({ isSitesGame, ...opening } = {}) {
    this.#needsGame &&= !!opening.source;
    try {
      if (!opening.source && this.config.room) {
        opening.game?.free();
        enterRoom(this);
        return this.#applyLive();
      }
      if (!opening.source) this.games.visit?.leave();
      this.games.open(this.config, opening);
    } catch (error) {
      return this.#fail("rules", error);
    }
    this.autoplay.cancel();
    this.faults = { live: this.faults.live };
    this.showsKeys = false;
    this.scores.reset((key) => this.saves.best(key));
    this.#applyLive();
    this.feedback.give();
    if (!isSitesGame) this.site.replaced();
    this.emit("ready");
    if (this.isPlayable) this.autoplay.check();
  }

  /** Applies the attributes that need no new game. */
  #applyLive() {
    const overridesPlayer = this.#isPilotNew;
    this.#isPilotNew = false;
    const { config, loop, games } = this;
    const earlierFault = this.faults.live;
    this.sound.muted = config.muted;
    this.sound.music = config.music;
    this.autoplay.isOn = config.autoplay;
    try {
      checkConfig(config);
      loop.setPace({ rate: Number(config.rate), waitsForKeys: config.stepwise });
      this.painter.setLook(config.looks);
      if (games.isReplay) checkPilot(config.pilot);
      games.local?.followHost(config.pilot, overridesPlayer);
      this.faults.live = undefined;
      if (loop.source) this.lifecycle.notePlayable();
      // A game that plays itself was paused only because of the fault, and has nobody to resume it.
      if (earlierFault && loop.isAutomatic) loop.resume();
    } catch (error) {
      if (earlierFault?.message !== /** @type {Error} */ (error).message) this.#fail("live", error);
      loop.pause();
    }
    this.restyle();
    this.notePilot();
  }

  /** @param {import("../play/loop.js").LoopEvent} event */
  #onLoopEvent(event) {
    if (event === "start" || event === "resume") {
      this.showsKeys = false;
      this.faults.steer = undefined;
    }
    if (event === "start" && !this.isPiloted && !this.games.isReplay) {
      for (const twist of newTwists(this.loop.rules, this.site.knowsTwist)) this.site.learnTwist(twist);
    }
    if (event === "step") {
      this.view.showFigures(this.scores.figures());
      this.meadow?.dash.endTaps();
    } else if (event !== "eat") this.render();
    this.feedback.give(event);
    if (event === "end" || event === "pause") {
      this.saves.keepScore();
      this.saves.keepGame();
      this.autoplay.check();
    }
    if (event === "end") this.emit(event, this.#endDetail());
    else if (event !== "count" && event !== "out") this.emit(event);
  }

  /** @returns {import("./element.js").EndDetail} */
  #endDetail() {
    const { helps = [], playedMs = 0 } = this.loop.source?.finalPosition ?? {};
    return { ...this.games.state, replay: this.games.replayIfAny() ?? null, helps, time: playedMs };
  }

  /** @param {import("./faults.js").FaultKind} kind @param {unknown} error */
  #fail(kind, error) {
    this.faults[kind] = /** @type {GameError} */ (error);
    this.restyle();
    this.#report(error);
  }

  /** @param {unknown} thrown */
  #report(thrown) {
    const error = /** @type {GameError} */ (thrown);
    this.emit("error", { message: explainFault(error, this.language), code: error.code });
  }
}
