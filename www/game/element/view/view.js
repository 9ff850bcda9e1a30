// The element's shadow DOM. It shows a model and reports commands, and holds no game.

import { HEADINGS } from "../../engine/state.js";
import { readLayout } from "../../input/key-labels.js";
import { HOST_COLOURS } from "../../paint/themes.js";
import { clockTime, nameHelps, say } from "../../text/strings.js";
import { spokenAs } from "../../text/wording.js";
import { iconButton, setIcon } from "./buttons.js";
import { Card } from "./card.js";
import { h, setText } from "./dom.js";
import { styleSheetFor } from "./styles.js";

/**
 * @typedef {import("../commands.js").Command} Command
 * @typedef {import("../model.js").Model} Model
 */

const STATS = /** @type {const} */ (["score", "firstTo", "time", "goal", "best", "helped"]);

/** @type {typeof import("./scoreboard.js").Scoreboard | undefined} */
let ScoreboardClass;

/** It comes with the art of matches. A view takes it up when it is next restyled. @param {typeof ScoreboardClass} added */
export function addScoreboard(added) {
  ScoreboardClass = added;
}

/** @type {typeof import("./transport.js").Transport | undefined} */
let TransportClass;

/** A view takes it up when it is next rendered. @param {typeof TransportClass} added */
export function addTransport(added) {
  TransportClass = added;
}

export class View {
  #root;
  #on;
  #card;
  #isRunning = false;
  /** @type {import("./scoreboard.js").Scoreboard | undefined} */
  #scoreboard;
  /** @type {import("./transport.js").Transport | undefined} */
  #transport;
  #foot = h("div", { class: "transport", part: "transport" });
  #stats = Object.fromEntries(STATS.map((name) => [name, stat(name)]));
  #live = h("div", { class: "live", role: "status", "aria-live": "polite" });
  #notice = h("p", { class: "notice", role: "status", hidden: true });

  /**
   * @param {ShadowRoot} root
   * @param {object} on
   * @param {(command: Command, from?: { isOnCard: boolean }) => void} on.command
   * @param {(step: number) => void} on.seek
   * @param {(rate: number) => void} on.rate
   * @param {() => void} on.restyle
   */
  constructor(root, on) {
    this.#root = root;
    this.#on = on;
    /** @param {Command} command */
    const tool = (command) => iconButton(command, { click: () => on.command(command) });
    this.tools = {
      pilot: tool("pilot"),
      // Where the confirm key would skip the rest of a duel, this button still pauses.
      pause: iconButton("pause", { click: () => on.command(this.#isRunning ? "pause" : "confirm") }),
      mute: tool("mute"),
      fullscreen: tool("fullscreen"),
      menu: tool("menu"),
    };
    // A finger may be starting a swipe, so input/swipe.js judges it and clicks for it, as a key or a screen reader does.
    this.arrows = HEADINGS.map((heading) =>
      iconButton(heading, {
        click: (event) => event.detail || on.command(heading),
      }),
    );
    this.canvas = h("canvas", { part: "board", tabindex: 0, role: "application" });
    this.pad = h("div", { class: "pad", part: "pad", role: "group" }, ...this.arrows);
    const stats = h(
      "div",
      { class: "stats", part: "score" },
      ...Object.values(this.#stats).map((stat) => stat.element),
      // For our own site's par, timer and ghost.
      h("slot", { name: "gauge" }),
    );
    // A host's change to a custom property sends no event, but the transition that it sets off does.
    const probes = HOST_COLOURS.map((name) => {
      const probe = h("i", { class: "probe", transitionend: on.restyle });
      probe.style.color = `var(--snake-${name},#0000)`;
      return probe;
    });
    const layout = h("div", { class: "layout" });
    this.#card = new Card({ layout, canvas: this.canvas, transport: this.#foot, pad: this.pad }, (command) =>
      on.command(command, { isOnCard: true }),
    );
    layout.append(
      h("div", { class: "stage" }, this.canvas, this.#notice),
      this.#card.element,
      h("div", { class: "bar", part: "bar" }, stats, h("div", { class: "tools" }, ...Object.values(this.tools))),
      this.#foot,
      this.pad,
    );
    this.frame = h(
      "div",
      // After a click, Space should go on pausing and not press that button again.
      {
        class: "frame",
        part: "frame",
        click: (event) => event.detail && event.target.closest("button") && this.#keepFocus(),
      },
      layout,
      this.#live,
      ...probes,
    );
    this.sizer = h("div", { class: "sizer" });
    root.append(this.sizer, this.frame);
  }

  /**
   * Call whenever the element enters a document, which may be another one than before.
   * @param {AbortSignal} signal
   * @param {() => void} onKeyLabels Called once the browser has told what is printed on the keys.
   */
  connect(signal, onKeyLabels) {
    const view = this.#root.ownerDocument.defaultView;
    if (!view) return;
    this.#adoptSheet();
    const observer = new view.ResizeObserver(() => this.#card.place());
    for (const part of [this.frame, this.canvas]) observer.observe(part);
    signal.addEventListener("abort", () => observer.disconnect());
    readLayout().then(() => signal.aborted || onKeyLabels());
  }

  /** @param {import("../../paint/themes.js").Theme} theme @param {Model["board"]} board */
  restyle(theme, { columns, rows }) {
    this.#adoptSheet();
    const { background, text, accent, score = text, margin } = theme;
    const ratio = columns ? (columns + 2 * margin) / (rows + 2 * margin) : 1.25;
    for (const [name, value] of Object.entries({ background, text, accent, score, ratio })) {
      for (const { style } of [this.frame, this.sizer]) style.setProperty(`--_${name}`, String(value));
    }
    this.frame.dataset.style = theme.style;
    if (ScoreboardClass && !this.#scoreboard) {
      this.#scoreboard = new ScoreboardClass();
      this.frame.querySelector(".stats")?.after(this.#scoreboard.element);
    }
    this.#scoreboard?.restyle(theme);
  }

  /** @param {Model} model */
  render(model) {
    const { language, state, controls, buttons, isPiloted, match } = model;
    const isReplay = model.lastStep !== undefined;
    const { tools, frame } = this;
    const people = match?.ownSeats.length ?? 1;
    const hadFocus = this.#root.host.matches(":focus-within");
    this.#isRunning = state.status === "running";
    const isSteered = this.#isRunning && (!isPiloted || people > 1) && !isReplay;
    frame.lang = spokenAs(language);
    frame.dataset.controls = controls;
    if (isSteered) frame.dataset.play = "live";
    else frame.dataset.play = model.isUnplayed ? "ready" : "idle";
    frame.classList.toggle("piloted", isPiloted);
    this.sizer.dataset.controls = controls;
    frame.classList.toggle("replay", isReplay);
    frame.classList.toggle("match", !!match);
    frame.classList.toggle("padless", people !== 1);
    this.canvas.classList.toggle("blank", !model.hasGame);
    this.canvas.setAttribute("aria-label", say(language, "game"));
    this.pad.setAttribute("aria-label", say(language, "steer"));
    for (const name of STATS)
      setText(this.#stats[name].label, say(language, name === "score" && match ? "length" : name));

    if (this.#isRunning) setIcon(tools.pause, "pause", say(language, "pause"));
    else if (model.outcome)
      setIcon(tools.pause, model.outcome.next ? "play" : "restart", model.outcome.next ?? say(language, "restart"));
    else setIcon(tools.pause, "play", say(language, model.isUnplayed ? "start" : "resume"));
    setIcon(tools.pilot, "pilot", say(language, "pilot"), isPiloted);
    setIcon(tools.mute, model.isMuted ? "mute" : "sound", say(language, "mute"), model.isMuted);
    setIcon(tools.fullscreen, "fullscreen", say(language, "fullscreen"));
    setIcon(tools.menu, "menu", say(language, "menu"));
    for (const [name, tool] of Object.entries(tools)) tool.hidden = !buttons.includes(name);
    tools.pilot.hidden ||= isReplay || people !== 1 || model.isOut;
    tools.fullscreen.hidden ||= !this.#root.ownerDocument.fullscreenEnabled;
    for (const [place, heading] of HEADINGS.entries()) setIcon(this.arrows[place], heading, say(language, heading));
    this.#foot.hidden = !isReplay;
    this.#transport ??= TransportClass && new TransportClass(this.#foot, this.#on.seek, this.#on.rate);
    this.#transport?.render(model);

    // A replay has no best of its own, so that place says what help it had.
    const { score, firstTo, time, best, helped } = this.#stats;
    best.element.hidden = isReplay || (!!match && !model.hasBest);
    helped.element.hidden = !isReplay || !model.helps.length;
    setText(helped.value, nameHelps(language, model.helps));

    score.element.hidden = !!match && !match.isMeadow;
    firstTo.element.hidden = !match?.roundsToWin;
    setText(firstTo.value, match?.roundsToWin ?? "");
    time.element.hidden = !match || !!match.roundsToWin;
    this.#scoreboard?.render(model, frame);

    this.#card.render(model);
    // Focus on the old card would otherwise fall out of the game.
    if (hadFocus && !this.#root.activeElement) this.canvas.focus({ preventScroll: true });
  }

  /** The part that changes with each step. @param {import("../scores.js").Figures} figures */
  showFigures(figures) {
    const { score, best, goal, leftMs } = figures;
    const stats = this.#stats;
    if (!figures.seats.length) this.showScore(score);
    setText(stats.best.value, best);
    setText(stats.goal.value, goal);
    if (stats.goal.element.hidden !== !goal) stats.goal.element.hidden = !goal;
    if (leftMs !== undefined) setText(stats.time.value, minutesAndSeconds(leftMs));
    this.#scoreboard?.showFigures(figures);
    this.#transport?.showPosition(figures);
  }

  /** In a meadow it is the snake's length. @param {number} score */
  showScore(score) {
    setText(this.#stats.score.value, score);
  }

  /** Skips the wait before a result's card. */
  showCardNow() {
    for (const animation of this.#card.element.getAnimations()) animation.finish();
  }

  /** Tells a screen reader, even what it was told last. @param {string} text */
  announce(text) {
    this.#live.textContent = text === this.#live.textContent ? `${text}\u00a0` : text;
  }

  /** @param {string} text Empty to hide it. */
  showNotice(text) {
    this.#notice.hidden = !text;
    setText(this.#notice, text);
  }

  #adoptSheet() {
    const view = this.#root.ownerDocument.defaultView;
    const sheet = view && styleSheetFor(view);
    if (sheet && this.#root.adoptedStyleSheets[0] !== sheet) this.#root.adoptedStyleSheets = [sheet];
  }

  /** Unless the click has just sent it elsewhere, as to a host's dialog. */
  #keepFocus() {
    const { activeElement, body } = this.#root.ownerDocument;
    const isLost = activeElement === body;
    if (isLost || this.#root.host.matches(":focus-within")) this.canvas.focus({ preventScroll: true });
  }
}

/** Rounded up, so that 0:00 shows only at the end. @param {number} ms */
export const minutesAndSeconds = (ms) => clockTime(Math.ceil(ms / 1000) * 1000).slice(0, -".0".length);

/** @param {string} name */
function stat(name) {
  const label = h("span");
  const value = h("b");
  return { label, value, element: h("p", { class: name }, label, " ", value) };
}
