// One element's games: it joins attributes, input, the loop, the view, sound and storage.

import { attributePrefix, liveSettingsOf, optionsOf, RULE_ATTRIBUTES, textOf } from "./attributes.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys, remap } from "./input/keys.js";
import { listenToSwipes } from "./input/swipe.js";
import { Keeper } from "./keeper.js";
import { Loop } from "./loop.js";
import { narrate } from "./narrator.js";
import { CALM, Painter } from "./paint/painter.js";
import { Scores } from "./scores.js";
import { act, mindPresence } from "./shim.js";
import { Sound } from "./sound.js";
import { isHeading, isOver, snapshot } from "./state.js";
import { Steering } from "./steering.js";
import { explain, languageOf, say } from "./strings.js";
import { View } from "./view/view.js";
import { engine, load } from "./wasm.js";

/**
 * @typedef {import("./errors.js").GameError} GameError
 * @typedef {import("./wasm.js").Universe} Universe
 * @typedef {"engine" | "rules" | "live" | "steer"} FaultKind
 */

/** Long enough to see how the last game ended. */
const AUTOPLAY_DELAY_MS = 2000;
/** Above this, meals would sound as a buzz. */
const MOST_AUDIBLE_RATE = 8;

export class Session {
  keys = remap(undefined);
  scores = new Scores();
  /** @type {Promise<void>} */
  ready = Promise.resolve();

  #host;
  #view;
  #sound = new Sound();
  #keeper = new Keeper(null, () => {});
  /** Ends with the element's time in a document. @type {AbortController | undefined} */
  #life;
  /** Attributes that have changed and not yet been applied. */
  #changed = new Set(["mode", "storage-key", "food-image", "rate"]);
  /** Calls made before the wasm came; undefined once it has. @type {(() => void)[] | undefined} */
  #early = [];
  /** @type {Partial<Record<FaultKind, GameError>>} */
  #faults = {};
  /** The game while the element is out of the document. @type {{ state: import("./state.js").State, replay: string } | undefined} */
  #shelved;
  #settle = { resolve: () => {}, reject: (/** @type {unknown} */ _error) => {} };
  #controls = "auto";
  #showsKeys = false;
  #autoplayTimer = 0;
  /** @type {Set<string>} */
  #troublesTold = new Set();

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#view = new View(host.attachShadow({ mode: "open", delegatesFocus: true }), {
      command: (command) => this.command(command),
      seek: (step) => this.#seek(step),
      rate: (rate) => host.setAttribute("rate", String(rate)),
      restyle: () => this.noteChange("theme"),
    });
    this.painter = new Painter(this.#view.canvas);
    this.painter.foreground = ({ status }) => status === "running" && this.#sound.keepTime();
    this.painter.onBite = (kind) => {
      if (this.loop.automatic && this.loop.rate > MOST_AUDIBLE_RATE) return;
      if (kind === engine.Cell.Food) this.#sound.eat(this.loop.universe?.eaten() ?? 1);
      else this.#sound.special();
    };
    this.loop = new Loop(this.painter, (happening, error) => this.#onHappening(happening, error));
    this.steering = new Steering(this.loop, (error) => this.#fail("steer", error));
    this.#renewPromise();
  }

  get state() {
    return structuredClone(this.#shelved?.state) ?? snapshot(this.loop.universe, this.loop.status);
  }

  get #isPlayable() {
    return !!this.loop.universe && !this.#faults.live;
  }

  connect() {
    this.#life = new AbortController();
    const [host, { signal }] = [this.#host, this.#life];
    const command = this.command.bind(this);
    listenToKeys(host, signal, () => this.keys, command);
    listenToSwipes(host, signal, command, () => command(this.loop.status === "paused" ? "confirm" : "start"));
    mindPresence(host, this.loop, signal);
    this.painter.watch(signal, () => this.#restyle());

    /** @type {AbortController | undefined} */
    let focus;
    /** @param {Event} event */
    const followFocus = ({ type }) => {
      focus?.abort();
      focus = new AbortController();
      if (type === "focusin") listenToGamepads(focus.signal, command);
    };
    for (const type of ["focusin", "focusout"]) host.addEventListener(type, followFocus, { signal });
    const languages = new MutationObserver(() => this.render());
    for (const root of [document, host.getRootNode()])
      languages.observe(root, { subtree: true, attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => {
      focus?.abort();
      languages.disconnect();
    });
    this.noteChange("theme");
    this.#boot();
  }

  disconnect() {
    this.#life?.abort();
    this.#life = undefined;
    if (!this.loop.automatic) this.loop.pause();
    // A framework that moves the element puts it back at once, and the game just stays.
    queueMicrotask(() => {
      if (this.#life) return;
      clearTimeout(this.#autoplayTimer);
      this.#sound.close();
      const replay = this.#replayIfAny();
      const { state } = this;
      if (replay)
        this.#shelved = { state: { ...state, status: state.status === "running" ? "paused" : state.status }, replay };
      this.#early ??= [];
      this.loop.clear();
    });
  }

  /** Changes made together are applied together. @param {string} name */
  noteChange(name) {
    this.#changed.add(name);
    queueMicrotask(() => this.settled());
  }

  /** Applies any changes that are still waiting. */
  settled() {
    if (!this.#life || !this.#changed.size) return this;
    if (this.#early) {
      this.#applyLive();
      return this;
    }
    const [host, changed] = [this.#host, this.#changed];
    this.#changed = new Set();
    if (changed.has("storage-key"))
      this.#keeper = new Keeper(host.getAttribute("storage-key"), (trouble) => this.#tell(trouble));
    if (changed.has("food-image")) this.#loadFoodImage();
    if (RULE_ATTRIBUTES.some((name) => changed.has(name))) this.#dealOrRestore();
    else if (this.#shelved) this.#dealOrRestore(this.#shelved);
    else {
      this.#applyLive(changed.has("pilot"));
      this.#autoplay();
    }
    return this;
  }

  /**
   * @param {(loop: Loop) => void} call Made now, or as soon as the wasm is there.
   * @param {boolean} [makesItsOwnGame]
   */
  whenLoaded(call, makesItsOwnGame) {
    const run = () => (this.settled().#isPlayable || makesItsOwnGame) && call(this.loop);
    if (this.#early) this.#early.push(run);
    else run();
  }

  deal() {
    const host = this.#host;
    const replay = textOf(host, "replay");
    try {
      const { Universe } = engine;
      this.loop.adopt(
        replay ? Universe.watch(replay) : new Universe(optionsOf((name) => host.getAttribute(name))),
        "ready",
      );
    } catch (error) {
      this.loop.clear();
      return this.#fail("rules", error);
    }
    this.#welcome();
  }

  /** @param {string} replay @param {number} [step] */
  load(replay, step) {
    try {
      this.loop.adopt(engine.Universe.from_replay(replay, step), "paused");
    } catch (error) {
      this.#report(error);
      throw error;
    }
    this.#welcome();
  }

  replay() {
    const replay = this.#shelved?.replay ?? this.loop.universe?.replay();
    if (!replay) throw new Error("There is no game yet: await the element's ready promise first.");
    return replay;
  }

  /** @param {import("./view/view.js").Command} command */
  command(command) {
    const [host, { loop, steering }] = [this.#host, this.settled()];
    if (command === "mute") host.toggleAttribute("muted");
    this.settled().#sound.unlock();
    this.#view.showNotice("");
    if (command === "fullscreen") {
      (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen?.())?.catch(() => {});
    } else if (command === "menu") {
      loop.pause();
      this.#showsKeys = !this.#showsKeys && this.#emit("menu");
    } else if (!this.#isPlayable) {
      if (command === "confirm" && this.#faults.engine) this.#early ? this.#boot() : this.deal();
    } else if (steering.isReplay) this.#commandReplay(command);
    else if (command === "pilot" || command === "demo") this.#handOver(command === "demo");
    else {
      if (isHeading(command) && steering.isPiloted && loop.hearsTurns) this.#handOver(false);
      if (act(loop, command, () => this.#giveUp())) this.#sound.turn();
    }
    this.render();
  }

  render() {
    const { loop, steering, scores, state } = this;
    const language = languageOf(this.#host);
    const { engine: fatal, rules, live, steer } = this.#faults;
    const error = fatal ?? rules ?? live ?? steer;
    if (language !== this.painter.language) loop.redraw();
    this.painter.language = language;
    this.#view.render({
      state,
      language,
      keys: this.keys,
      controls: this.#controls,
      hasGame: this.#isPlayable,
      isUnplayed: loop.isUnplayed,
      isPiloted: steering.isPiloted,
      isMuted: this.#sound.muted,
      isNewBest: scores.best > 0 && scores.countedScore(loop) > scores.best,
      isFoodLow: (loop.universe?.foods()[0] ?? 0) >= (state.columns * state.rows) / 2,
      showsKeys: this.#showsKeys,
      waitsToPlay: state.status === "ready" && this.#host.hasAttribute("autoplay"),
      ending: this.#ending,
      rate: loop.rate,
      lastStep: loop.universe?.last_step(),
      demoPilot: scores.rules?.demo_pilot,
      error: error && { message: this.#explain(error), canRetry: !!fatal },
    });
    this.#view.showFigures(scores.figures(loop));
  }

  get #ending() {
    const { universe } = this.loop;
    return universe?.cause() ?? (universe?.eaten() === this.scores.rules?.goal ? "cleared" : "won");
  }

  #renewPromise() {
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The failure is also shown and sent as an event, so a host need not catch it.
    this.ready.catch(() => {});
  }

  async #boot() {
    if (this.#faults.engine && this.#early) this.#renewPromise();
    if (this.#early) this.#faults.engine = undefined;
    try {
      if (!engine) await load();
    } catch (error) {
      this.#settle.reject(error);
      return this.#fail("engine", error);
    }
    // Never at once, so that a host can still set attributes and listen after adding the element.
    await undefined;
    const calls = this.#early;
    if (!this.#life || !calls) return;
    this.#early = undefined;
    if (!this.#shelved) this.#changed.add("mode");
    this.#changed.add("theme");
    this.settled();
    for (const call of calls)
      Promise.resolve()
        .then(call)
        .catch(() => {});
  }

  get #ruleText() {
    return JSON.stringify(RULE_ATTRIBUTES.map((name) => this.#host.getAttribute(name)));
  }

  /** @param {{ state: import("./state.js").State, replay: string }} [shelved] */
  #dealOrRestore(shelved) {
    this.#shelved = undefined;
    const isReplay = !!textOf(this.#host, "replay");
    const replay = isReplay ? undefined : (shelved?.replay ?? this.#keeper.savedGame(this.#ruleText));
    try {
      const isReady = shelved?.state.status === "ready" || (shelved && this.#host.hasAttribute("autoplay"));
      if (replay) this.loop.adopt(engine.Universe.from_replay(replay), isReady ? "ready" : "paused");
    } catch {
      this.#tell("setAside");
      return this.deal();
    }
    if (replay) this.#welcome();
    else this.deal();
    if (isReplay && shelved?.state.steps && !this.#host.hasAttribute("autoplay")) this.#seek(shelved.state.steps);
  }

  /** The player's own restart, after which there is no game to come back to. */
  #giveUp() {
    this.#keeper.saveGame(this.#ruleText, undefined);
    this.deal();
  }

  /** Sets up round a game that the loop has just adopted. */
  #welcome() {
    clearTimeout(this.#autoplayTimer);
    [this.#faults, this.#showsKeys, this.#autoplayTimer] = [{ live: this.#faults.live }, false, 0];
    this.scores.reset(/** @type {Universe} */ (this.loop.universe), this.#keeper);
    this.steering.reset();
    this.#applyLive();
    if (this.loop.stepwise) this.#announce();
    this.#emit("ready");
    this.#autoplay();
  }

  #applyLive(resetsChoice = false) {
    const [host, { loop, steering }] = [this.#host, this];
    const [before, wasPiloted] = [this.#faults.live, steering.isPiloted];
    Object.assign(this.#sound, { muted: host.hasAttribute("muted"), music: host.hasAttribute("music") });
    loop.waitsForKeys = host.hasAttribute("stepwise");
    this.#faults.live = undefined;
    try {
      const { theme, controls, rate } = liveSettingsOf(host);
      [this.#controls, loop.rate] = [controls, rate];
      this.painter.setLook(theme);
      steering.seat(textOf(host, "pilot"), resetsChoice);
      if (loop.universe) this.#settle.resolve();
    } catch (error) {
      loop.pause();
      if (before?.message === /** @type {Error} */ (error).message) this.#faults.live = before;
      else this.#fail("live", error);
    }
    this.#restyle();
    if (steering.isPiloted !== wasPiloted) this.#emit("pilot");
  }

  #restyle() {
    this.#view.restyle(this.painter.theme, this.state);
    this.render();
    this.loop.redraw();
  }

  #loadFoodImage() {
    const source = textOf(this.#host, "food-image");
    this.painter.foodImage = undefined;
    if (!source) return;
    const image = new Image();
    image.onload = () => {
      if (source === textOf(this.#host, "food-image") && image.width) this.painter.foodImage = image;
      this.loop.redraw();
    };
    image.src = source;
  }

  #autoplay() {
    const { loop } = this;
    if (!this.#host.hasAttribute("autoplay")) {
      clearTimeout(this.#autoplayTimer);
      this.#autoplayTimer = 0;
    } else if (isOver(loop.status) || this.#isAtReplayEnd) {
      this.#autoplayTimer ||= window.setTimeout(() => this.deal(), AUTOPLAY_DELAY_MS);
    } else if (this.#isPlayable && !matchMedia(CALM).matches) loop.start();
  }

  get #isAtReplayEnd() {
    return this.steering.isReplay && this.loop.universe?.steps() === this.loop.universe?.last_step();
  }

  /** @param {boolean} isDemo */
  #handOver(isDemo) {
    if (isOver(this.loop.status)) return;
    if (isDemo) this.steering.choose(this.scores.rules?.demo_pilot);
    else this.steering.toggle();
    this.#emit("pilot");
    if (!this.steering.isPiloted) return;
    this.loop.start();
    this.loop.resume();
  }

  /** @param {import("./view/view.js").Command} command */
  #commandReplay(command) {
    const { loop } = this;
    if (command === "left" || command === "right") this.#seek(this.state.steps + (command === "left" ? -1 : 1));
    else if (command === "restart" || (command === "confirm" && this.#isAtReplayEnd)) {
      this.#seek(0);
      loop.resume();
    } else if (command !== "demo" && !isHeading(command)) act(loop, command, () => {});
  }

  /** @param {number} step */
  #seek(step) {
    this.loop.seek(step);
    clearTimeout(this.#autoplayTimer);
    this.#autoplayTimer = 0;
    this.render();
  }

  /** @param {import("./loop.js").Happening} happening @param {Error} [error] */
  #onHappening(happening, error) {
    const { loop, scores } = this;
    if (happening === "crash") return this.#fail("engine", error);
    if (happening === "start" || happening === "resume") [this.#showsKeys, this.#faults.steer] = [false, undefined];
    if (happening === "step") this.#view.showFigures(scores.figures(loop));
    else if (happening !== "eat") this.render();
    if (!loop.automatic && (happening === "step" ? loop.stepwise : happening !== "start")) this.#announce(happening);

    if (happening === "end") {
      if (loop.status === "won") this.#sound.win();
      else this.#sound.die();
    }
    if (happening === "end" || happening === "pause") {
      const score = scores.countedScore(loop);
      if (scores.rules && score > scores.best) this.#keeper.noteScore(scores.rules.key, score);
      if (happening === "end") this.#keeper.saveGame(this.#ruleText, undefined);
      else if (!loop.automatic) this.#keeper.saveGame(this.#ruleText, this.#replayIfAny());
      this.#autoplay();
    }
    this.#emit(happening);
  }

  /** @param {import("./loop.js").Happening} [happening] */
  #announce(happening) {
    const { universe, status, stepwise } = this.loop;
    const language = languageOf(this.#host);
    const score = `${say(language, "score")} ${universe?.score()}`;
    const news = isOver(status)
      ? [status === "dead" && say(language, "over"), say(language, this.#ending), score]
      : [happening === "pause" && say(language, "paused"), (happening === "pause" || happening === "eat") && score];
    if (universe && stepwise && !isOver(status)) news.push(narrate(universe, language));
    this.#view.announce(news.filter(Boolean).join(". "));
  }

  #replayIfAny() {
    try {
      return this.loop.universe?.replay();
    } catch {
      // It has outgrown the format.
      return undefined;
    }
  }

  /** @param {"unsaved" | "setAside"} trouble */
  #tell(trouble) {
    if (!this.#troublesTold.has(trouble)) this.#view.showNotice(say(languageOf(this.#host), trouble));
    this.#troublesTold.add(trouble);
  }

  /** Shows an error in the game's box until it is put right. @param {FaultKind} kind @param {unknown} error */
  #fail(kind, error) {
    this.#faults[kind] = /** @type {GameError} */ (error);
    this.#restyle();
    this.#report(error);
  }

  /** @param {unknown} error */
  #report(error) {
    const { code } = /** @type {GameError} */ (error);
    this.#emit("error", { message: this.#explain(/** @type {GameError} */ (error)), code });
  }

  /** @param {GameError} error */
  #explain(error) {
    return attributePrefix(error.option) + explain(error, languageOf(this.#host));
  }

  /** @param {string} name @param {object} detail @returns {boolean} False if a listener prevented the default. */
  #emit(name, detail = this.state) {
    const init = { detail, bubbles: true, composed: true, cancelable: name === "menu" };
    return this.#host.dispatchEvent(new CustomEvent(`snake-${name}`, init));
  }
}
