// The card over the board between games: the lobby, a result, or why the player is not in the room.

import { h, isSideways, nearest, say, setText } from "../../online-api.js";
import { nameOf } from "../people.js";
import { invitation } from "./invitation.js";
import { button, fill, iconButton, toggle } from "./parts.js";
import { players, standings } from "./players.js";
import { rulesChoices, rulesHints, rulesInWords, rulesSummary } from "./rules.js";
import { lobbyStatus } from "./status.js";

/**
 * @typedef {import("./parts.js").Context} Context
 * @typedef {"lobby" | "result" | "waiting" | "trouble"} Kind
 */

const LONGEST_NAME = 16;
/** Trying again cannot help with these. */
const FINAL = ["removed", "roomFailed", "noSuchRoom"];

/** @param {string} name */
const section = (name) => h("div", { class: name });

export class RoomCard {
  /** @type {Kind | undefined} */
  kind;
  #laterRender = 0;
  #parts = {
    head: section("head"),
    invitation: section("invitation"),
    players: section("players"),
    summary: section("rules-summary"),
    choices: section("choices"),
    hints: section("hints"),
    extras: section("extras"),
    actions: section("actions"),
  };
  /** It is never drawn anew, since that would interrupt typing. */
  #name = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "done",
    "data-key": "name",
  });
  #nameLabel = h("span");
  #naming = h("label", { class: "naming" }, this.#nameLabel, this.#name);
  #status = h("p", { class: "status", role: "status" });
  preview = h("canvas", { class: "preview", role: "img" });
  #rules = h("div", { class: "rules" }, this.preview, this.#parts.summary, this.#parts.choices, this.#parts.hints);
  element = h(
    "section",
    { part: "room", hidden: true, tabindex: -1 },
    this.#parts.head,
    h(
      "div",
      { class: "body" },
      h("div", {}, this.#parts.invitation, this.#parts.players, this.#naming),
      this.#rules,
      this.#parts.extras,
    ),
    h("div", { class: "foot" }, this.#status, this.#parts.actions),
  );

  /** @param {HTMLElement} host @param {(way: "up" | "down") => void} moveOn For an arrow key in a text field. */
  constructor(host, moveOn) {
    // A finger here scrolls, and a click leaves the focus on its button.
    for (const type of ["pointerdown", "click"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
    this.#name.addEventListener("change", () => host.setAttribute("player-name", this.#name.value));
    this.element.addEventListener("keydown", (event) => {
      const { key, target, isComposing } = event;
      if (/** @type {Element} */ (target).localName !== "input" || isComposing) return;
      // The same press must not go on to press that button.
      if (key === "Enter") event.preventDefault();
      if (key === "Enter") this.#main?.focus();
      if (key === "ArrowUp" || key === "ArrowDown") moveOn(key === "ArrowUp" ? "up" : "down");
    });
  }

  get #root() {
    return /** @type {ShadowRoot} */ (this.element.getRootNode());
  }

  get #focused() {
    const { activeElement } = this.#root;
    return this.element.contains(activeElement) ? /** @type {HTMLElement} */ (activeElement) : undefined;
  }

  /** @returns {HTMLElement | null} */
  get #main() {
    return this.element.querySelector(".main");
  }

  /** @param {Kind | undefined} kind @param {Context} context @param {import("./parts.js").Child[]} extras */
  render(kind, context, extras) {
    const { visit, model, t } = context;
    const key = this.#focused?.dataset.key;
    const isNew = kind !== this.kind;
    cancelAnimationFrame(this.#laterRender);
    // A button that is drawn anew or moved while it is down loses its click.
    if (!isNew && this.element.querySelector("button:active")) {
      this.#laterRender = requestAnimationFrame(() => visit.session.render());
      return;
    }
    this.kind = kind;
    this.element.hidden = !kind;
    this.element.className = `room room-${kind}`;
    if (!kind) return;

    const parts = this.#parts;
    const isLobby = kind === "lobby";
    const hasPeople = isLobby || kind === "result";
    this.element.setAttribute("aria-label", kind === "result" ? t("roomStandings") : t("roomLobby"));
    fill(parts.head, head(kind, context));
    fill(parts.invitation, isLobby ? invitation(context) : []);
    fill(parts.players, hasPeople ? (isLobby ? players : standings)(context) : []);
    fill(parts.summary, isLobby ? rulesSummary(context) : []);
    fill(parts.choices, isLobby ? rulesChoices(context) : []);
    fill(parts.hints, isLobby ? rulesHints(context) : []);
    parts.invitation.classList.toggle("folded", !visit.isHost);
    fill(parts.extras, hasPeople ? extras : []);
    fill(parts.actions, hasPeople ? actions(kind, context) : waysOut(context));
    this.#rules.hidden = !isLobby;
    this.preview.setAttribute("aria-label", t("roomPreview"));
    this.#naming.hidden = !isLobby || !!visit.room.roster.isPublic;
    setText(this.#nameLabel, t("roomName"));
    this.#name.placeholder = visit.me ? nameOf(visit.me, model.language) : "";
    if (this.#focused !== this.#name) this.#name.value = visit.session.config.playerName ?? "";
    setText(this.#status, visit.trouble ?? lobbyStatus(context));
    // A screen reader is not told of every second.
    this.#status.setAttribute("aria-live", (visit.secondsLeft ?? 0) % 10 ? "off" : "polite");
    this.#status.classList.toggle("objects", !!(visit.objection || model.error));

    if (key === undefined || this.#focused) return;
    const same = isNew ? undefined : this.#controls.find((control) => control.dataset.key === key);
    (same ?? this.element).focus({ preventScroll: true });
  }

  get #controls() {
    const all = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("button, input:not([tabindex]), a")]);
    return all.filter((control) => control.getClientRects().length > 0);
  }

  /** Whether a result has yet to come up. Its animation is asked, since no timer keeps in step with that. */
  get isYetToShow() {
    const animations = /** @type {CSSAnimation[]} */ (this.element.getAnimations());
    return animations.some(({ animationName }) => animationName === "room-wait");
  }

  /** Presses whatever has the focus, or else the main button. */
  press() {
    (this.#focused?.matches("button, a") ? this.#focused : this.#main)?.click();
  }

  /** @param {import("../../engine/state.js").Heading} way */
  moveFocus(way) {
    const all = this.#controls;
    const from = all.find((control) => control === this.#focused);
    if (!from) return (this.#main ?? all[0])?.focus({ focusVisible: true });
    // What is scrolled out of the body lies behind the head and the foot, and comes before them.
    const own = from.closest(".head, .body, .foot");
    const forward = way === "right" || way === "down";
    const beyond = all.filter((control, place) => !own?.contains(control) && place > all.indexOf(from) === forward);
    const inOrder = isSideways(way) ? all[all.indexOf(from) + (forward ? 1 : -1)] : beyond.at(forward ? 0 : -1);
    const isToFoot = way === "down" && !!inOrder?.closest(".foot");
    const next =
      nearest(
        from,
        all.filter((control) => own?.contains(control)),
        way,
      ) ?? (isToFoot ? this.#main : inOrder);
    next?.focus({ focusVisible: true });
  }
}

/** @param {Kind} kind @param {Context} context */
function head(kind, context) {
  const { visit, model, t } = context;
  const { outcome } = model;
  if (kind === "result" && outcome) {
    const lines = [outcome.reason, outcome.note].map((line) => !!line && h("p", { class: "remark" }, line));
    return [
      h(
        "div",
        { class: outcome.isTriumph && "triumph" },
        h("small", {}, rulesInWords(context)),
        h("h2", { class: "title" }, outcome.title),
        ...lines,
      ),
    ];
  }
  if (kind === "waiting") return [];
  const title = kind === "trouble" ? t("roomTrouble") : t(visit.room.roster.isPublic ? "roomPublic" : "roomLobby");
  const hasMenu = kind === "lobby" && !!visit.session.site.rooms;
  return [
    h("h2", { class: "title" }, title),
    hasMenu && iconButton("menu", "menu", say(model.language, "menu"), () => visit.openMenu()),
  ];
}

/** @param {Kind} kind @param {Context} context */
function actions(kind, { visit, model, t, change }) {
  const { me, isHost, room, secondsLeft = 0 } = visit;
  const { isReady = false, onlyWatches = false } = me ?? {};
  // Among strangers the next game comes by itself.
  if (room.roster.isPublic) return [leaveButton({ visit, t })];
  const wish = kind === "result" ? say(model.language, "rematch") : t("roomReady");
  const toLobby = () => change({ leftResultOf: visit.room.round });
  return [
    leaveButton({ visit, t }),
    kind === "result" && button("lobby", t(isHost ? "roomChangeRules" : "roomLobby"), toLobby),
    kind === "lobby" && toggle("watch", t("roomWatch"), onlyWatches, () => visit.ask({ watch: !onlyWatches })),
    isHost && secondsLeft > 2 && button("begin", t("roomBegin"), () => visit.ask("begin"), { class: "strong" }),
    button("ready", isReady ? t("roomUnready") : wish, () => visit.ask({ ready: !isReady }), {
      class: isReady ? "main is-set" : "main",
      part: "button main-button",
    }),
  ];
}

/** The site has one under the game. @param {Pick<Context, "visit" | "t">} context */
const leaveButton = ({ visit, t }) =>
  !visit.session.site.rooms && button("leave", t("roomLeave"), () => visit.walkOut());

/** @param {Context} context */
function waysOut({ visit, model, t }) {
  const { problem } = visit.membership;
  const main = { class: "main", part: "button main-button" };
  if (!problem) return [leaveButton({ visit, t })];
  const isFinal = FINAL.includes(problem);
  const { rooms } = visit.session.site;
  if (isFinal && rooms)
    return [
      button("leave", t("roomLeave"), rooms.leave),
      // A code that never let the player in may only be mistyped.
      button(
        "another",
        t("roomAnother"),
        () => rooms.findAnother(problem === "noSuchRoom" && !visit.me ? visit.room.code : ""),
        main,
      ),
    ];
  const again = problem === "replaced" ? t("roomJoinAnew") : say(model.language, "retry");
  return [
    button("leave", t("roomLeave"), () => visit.walkOut(), isFinal ? main : {}),
    problem === "oldClient"
      ? button("again", t("roomReload"), () => location.reload(), main)
      : !isFinal && button("again", again, () => visit.tryAgain(), main),
  ];
}
