// What an element adds for the meadow: the dash, the table of leaders, a line of news, and ears for what is near.

import { isMeadow, pointOf } from "../engine/state.js";
import { Dash, SHARED_DASH_KEYS } from "../input/dash.js";
import { keyLabel } from "../input/key-labels.js";
import { say } from "../text/strings.js";
import { CUES } from "./cues.js";
import { describeExit } from "./match-details.js";
import { MeadowView } from "./view/meadow-view.js";

/** @typedef {import("../engine/position.js").Position} Position */

/** What happens further than this many cells from the head, either way, makes no sound. */
const EARSHOT = 12;
const NEWS_STEPS = 20;
/** How to play is shown through any countdown, and for this many steps of play. */
const HINT_STEPS = 24;

/** In every season the garden draws one as trees. @type {import("../paint/obstacles.js").StoneNames} */
const THICKET = { lone: "bush", joined: "bush" };
const NO_NEWS = { text: "", step: 0, isGood: false };

/**
 * @param {Position["events"][number]} event
 * @param {Position} position
 * @param {import("./match.js").Match} match
 * @param {import("./crash-words.js").Telling} telling
 */
function newsOf(event, position, match, telling) {
  const { labels, you } = match;
  if (event.type === "crowned")
    return say(telling.language, event.seat === you ? "youAreCrowned" : "crowned", labels[event.seat]);
  if (event.type !== "died") return "";
  if (you !== undefined && event.crash.by === you) return say(telling.language, "youCutOff", labels[event.seat]);
  return describeExit(position, event.seat, match, telling);
}

export class Meadow {
  #session;
  #view;
  /** @type {import("./model.js").Model | undefined} */
  #model;
  #news = NO_NEWS;
  #wasDashing = false;
  /** The game on the board, and its step when it came there. In a room that is seldom the first. @type {{ source?: unknown, step: number }} */
  #arrival = { step: 0 };

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.dash = new Dash(session.loop);
    this.#view = new MeadowView(session.view, () => {
      this.dash.press(this, { person: 0 });
      this.dash.release(this);
    });
  }

  /** @param {AbortSignal} signal Ends when the element leaves its document. */
  connect(signal) {
    this.dash.listen(this.#session.host, signal, () => this.#session.keys);
  }

  /** The seats that are heard and ranked: this device's, or in a game that is watched the one that the camera follows. */
  get #seats() {
    const { ownSeats, position, source } = this.#session.loop;
    const person = position && !source?.remote ? position.seats.findIndex(({ kind }) => kind === "person") : -1;
    return ownSeats.length ? ownSeats : [person < 0 ? (position?.crown ?? 0) : person];
  }

  /** @param {import("./model.js").Model} model */
  render(model) {
    const { loop, painter } = this.#session;
    this.#model = isMeadow(loop.rules) ? model : undefined;
    this.#view.render(this.#model, painter);
    if (!this.#model) return;
    if (this.#arrival.source !== loop.source) {
      this.#arrival = { source: loop.source, step: loop.position?.steps ?? 0 };
      this.#news = NO_NEWS;
    }
    this.dash.apply();
    this.#show();
  }

  /**
   * Call after each step, ahead of its sounds.
   * @param {Position} position
   * @returns {{ position: Position, seats: number[] } | undefined} In a meadow, the step as far as it can be heard, and
   *   whose own doings are.
   */
  hear(position) {
    const { match, language = "en", stoneNames } = this.#model ?? {};
    if (!match) return undefined;
    const { sound, view, loop } = this.#session;
    const seats = this.#seats;
    const isDashing = seats.some((seat) => position.seats[seat].isDashing);
    const isAudible = loop.rate <= 2;
    if (isDashing && isAudible) sound.cue(this.#wasDashing ? CUES.rush : CUES.dash);
    this.#wasDashing = isDashing;

    for (const event of position.events) {
      const isKill = event.type === "died" && seats.includes(event.crash.by ?? -1);
      if (isKill && isAudible) sound.cue(CUES.kill);
      if (!("seat" in event) || !(isKill || seats.includes(event.seat))) continue;
      const text = newsOf(event, position, match, { language, stoneNames: stoneNames && THICKET });
      if (!text) continue;
      this.#news = { text, step: position.steps, isGood: isKill || event.type === "crowned" };
      if (!loop.isAutomatic) view.announce(text);
    }
    this.#show();

    const heads = seats.map((seat) => pointOf(position.seats[seat].runs[0], position.rules.width));
    const events = position.events.filter((event) => {
      const { x, y } = pointOf("cell" in event ? event.cell : 0, position.rules.width);
      return heads.some((head) => Math.abs(head.x - x) <= EARSHOT && Math.abs(head.y - y) <= EARSHOT);
    });
    return { position: { ...position, events }, seats };
  }

  /** How to play, in a line. */
  get hint() {
    const { language, keys } = this.#session;
    const people = this.#session.loop.ownSeats.length;
    if (matchMedia("(pointer: coarse)").matches) return people > 1 ? "" : say(language, "meadowTouchHint");
    const codes = people > 1 ? SHARED_DASH_KEYS.slice(0, people) : keys.dash.slice(0, 1);
    return codes.length
      ? say(language, "meadowKeyHint", { key: codes.map((code) => keyLabel(code, language)).join(" / ") })
      : "";
  }

  #show() {
    const { position } = this.#session.loop;
    if (!position) return;
    const age = position.steps - this.#news.step;
    const news = age >= 0 && age < NEWS_STEPS ? this.#news.text : "";
    const hint = this.dash.isOffered && position.steps < this.#arrival.step + HINT_STEPS ? this.hint : "";
    this.#view.show(position, this.#seats, position.isOver ? "" : news || hint, !!news && this.#news.isGood);
  }
}
