// All that a room adds to an element's view: its card, a line over a game that is on, cheers, and a race's table.

import { h, isHeading, seatInk } from "../../online-api.js";
import { nameOf } from "../people.js";
import { t } from "../text/text.js";
import { RoomCard } from "./card.js";
import { newsSince } from "./news.js";
import { button, fill, group, snakeChip, toggle } from "./parts.js";
import { RaceTable } from "./race-table.js";
import { playStatus } from "./status.js";
import { ROOM_CSS } from "./styles.js";

/** @typedef {import("./parts.js").Context} Context */

const CHEERS = /** @type {const} */ ([0, 1, 2, 3, 4]);
const MOST_BUBBLES = 4;

export class RoomView {
  /** The place in the site's list of the maze that the host last asked for. @type {number | undefined} */
  triedMaze;
  /** @type {import("./parts.js").Local} */
  #local = {};
  #banner = h("div", { class: "room-banner", part: "room-status" });
  #bannerWords = h("div", { role: "status" });
  #bannerCheers = h("div", { class: "room-offers" });
  #bubbles = h("div", { class: "room-bubbles", role: "log" });
  #table = new RaceTable();
  /** As of the last render. @type {{ context: Context, room: import("../engine/client.js").Room, theme: import("../../paint/themes.js").Theme } | undefined} */
  #shown;
  #previewFrame = 0;
  #visit;
  #card;

  /** @param {import("../visit.js").Visit} visit @param {AbortSignal} signal Takes it all away again. */
  constructor(visit, signal) {
    const { host, view } = visit.session;
    const { clock, rows } = this.#table;
    this.#visit = visit;
    this.#card = new RoomCard(host, (way) => this.#card.moveFocus(way));
    this.#banner.append(this.#bannerWords, this.#bannerCheers);
    this.#layout.append(this.#banner);
    view.frame.prepend(this.#card.element);
    view.frame.append(this.#bubbles);
    view.frame.querySelector(".stats")?.append(clock);
    view.frame.querySelector(".stats")?.after(rows);
    host.addEventListener("snake-step", () => visit.race && this.#renderPlay(), { signal });
    signal.addEventListener("abort", () => {
      const hadFocus = host.matches(":focus-within");
      for (const part of [this.#banner, this.#card.element, this.#bubbles, clock, rows]) part.remove();
      delete view.frame.dataset.room;
      view.frame.classList.remove("race");
      view.canvas.inert = false;
      if (hadFocus) view.canvas.focus({ preventScroll: true });
    });
  }

  get #layout() {
    return /** @type {HTMLElement} */ (this.#visit.session.view.frame.querySelector(".layout"));
  }

  get hasCard() {
    return !!this.#card.kind;
  }

  /** @param {number} seat */
  colourOf(seat) {
    return this.#shown && seatInk(this.#shown.theme, seat);
  }

  /** A key, or a gamepad's button. @param {import("../../element/commands.js").Command} command */
  obey(command) {
    const { loop } = this.#visit.session;
    if (!this.hasCard && command === "confirm" && this.#visit.canJoinIn) this.#visit.start();
    // A press that comes as the game ends was meant for the game.
    if (!this.hasCard || this.#card.isYetToShow || loop.resultWait.holdsBack(command)) return;
    if (isHeading(command)) this.#card.moveFocus(command);
    else if (command === "confirm") this.#card.press();
  }

  /** @param {import("../../element/model.js").Model} model */
  render(model) {
    const visit = this.#visit;
    const { host, view, painter } = visit.session;
    const plain = painter.theme;
    const theme = { ...plain, skins: visit.skinsIn(plain) };
    /** @type {Context} */
    const context = {
      visit,
      model,
      t: (phrase, values) => t(model.language, phrase, values),
      chip: (seat) => (seat === undefined ? h("span", { class: "chip" }) : snakeChip(theme, seat)),
      local: this.#local,
      change: (change) => {
        this.#local = { ...this.#local, ...change };
        visit.session.render();
      },
    };
    const before = this.#shown?.room;
    const hadFocus = host.matches(":focus-within");
    this.#shown = { context, theme, room: visit.room };
    this.#adoptSheet();

    const kind = this.#kindFor(model);
    this.#card.render(kind, context, [this.#replays(context), this.#cheers(context)]);
    view.canvas.inert = !!kind;
    this.#renderPlay();
    if (kind === "lobby") this.#copyPreview();
    if (hadFocus) this.#keepFocus();
    if (!before?.roster.members.length || before === visit.room) return;
    const { shown, spoken } = newsSince(context, before);
    if (shown) this.#showBubble(shown);
    if (spoken && kind) view.announce(spoken);
  }

  /** Moves it between the board and the card. The bar's buttons stay in reach beside a result. */
  #keepFocus() {
    const { canvas, frame } = this.#visit.session.view;
    const { kind, element } = this.#card;
    if (kind === "result" && frame.querySelector(".bar:focus-within")) return;
    if (!(kind ? element : this.#layout).matches(":focus-within"))
      (kind ? element : canvas).focus({ preventScroll: true });
  }

  /** @param {number} id @param {number} cheer */
  showCheer(id, cheer) {
    const member = this.#visit.room.roster.members.find((member) => member.id === id);
    if (!member || !this.#shown) return;
    const { t, model } = this.#shown.context;
    this.#showBubble(h("bdi", {}, nameOf(member, model.language)), " ", h("b", {}, t(`roomCheer${CHEERS[cheer]}`)));
  }

  /** @param {...(Node | string)} words */
  #showBubble(...words) {
    if (this.#shown?.context.model.controls === "none") return;
    this.#bubbles.append(h("p", { animationend: ({ target }) => target.remove() }, ...words));
    for (const old of [...this.#bubbles.children].slice(0, -MOST_BUBBLES)) old.remove();
  }

  /** @param {import("../../element/model.js").Model} model @returns {import("./card.js").Kind | undefined} */
  #kindFor({ controls }) {
    const { membership, phase, room, me, wasAtRound, source, isJoiningIn } = this.#visit;
    if (membership.problem) return "trouble";
    if (!source && isJoiningIn && controls !== "none") return "waiting";
    // The room's places come just after a game's last step.
    if (controls === "none" || phase === "playing" || room.roster.phase === "playing") return undefined;
    if (!me) return "waiting";
    return phase === "result" && wasAtRound && this.#local.leftResultOf !== room.round ? "result" : "lobby";
  }

  #renderPlay() {
    if (!this.#shown) return;
    const { context } = this.#shown;
    const { visit, model } = context;
    const [title, line] =
      visit.phase === "playing" && !this.hasCard && model.controls !== "none" ? playStatus(context) : [];
    this.#banner.classList.toggle("shown", !!(title || line));
    fill(this.#bannerWords, [!!title && h("p", { class: "title" }, title), !!line && h("p", {}, line.trim())]);
    // A player who has a snake to steer must not press one by mistake.
    const join = visit.canJoinIn && button("join", context.t("roomJoinIn"), () => visit.start(), { class: "main" });
    const isOnlooker = !title && !!line;
    const showsCheers = !!context.local.showsCheers;
    const opener = toggle("cheers", context.t("roomCheers"), showsCheers, () =>
      context.change({ showsCheers: !showsCheers }),
    );
    const cheers = this.#cheers(context);
    fill(this.#bannerCheers, isOnlooker ? [join, cheers && opener, showsCheers && cheers] : []);
    // Over the bar it hides neither the board nor the steering buttons.
    this.#banner.classList.toggle("high", !!title && !line);
    const watching = visit.seat === undefined && !visit.isJoiningIn ? "watcher" : isOnlooker && "onlooker";
    visit.session.view.frame.dataset.room = this.#card.kind ?? (watching || "play");
    this.#table.render(context, visit.session.view.frame);
  }

  /** @param {Context} context @returns {HTMLElement | false} */
  #cheers({ visit, t }) {
    const cheers = CHEERS.map((cheer) =>
      button(`cheer ${cheer}`, t(`roomCheer${cheer}`), () => visit.ask({ cheer }), { class: "toggle" }),
    );
    return visit.room.roster.members.length > 1 && group(t("roomCheers"), ...cheers);
  }

  /** @param {Context} context @returns {HTMLElement | false} */
  #replays({ visit, t }) {
    const links = visit.replays.map(({ round, replay }) => {
      const href = `${visit.siteUrl}#replay=${replay}`;
      const label = t("roomReplay", { round });
      return h(
        "a",
        { href, target: "_blank", rel: "noopener", title: label, "aria-label": label, "data-key": `replay ${round}` },
        `▶\ufe0e ${round}`,
      );
    });
    return links.length > 0 && group(t("roomReplays"), ...links);
  }

  /** The board itself lies behind the card. It is painted on the next frame, and copied after that. */
  #copyPreview() {
    const { canvas } = this.#visit.session.view;
    const { preview } = this.#card;
    const copy = () => {
      if (!canvas.width || !canvas.height) return;
      Object.assign(preview, { width: canvas.width, height: canvas.height }).getContext("2d")?.drawImage(canvas, 0, 0);
    };
    cancelAnimationFrame(this.#previewFrame);
    this.#previewFrame = requestAnimationFrame(() => {
      this.#previewFrame = requestAnimationFrame(copy);
    });
  }

  /** The view drops any other sheet when its own changes. */
  #adoptSheet() {
    const { host } = this.#visit.session;
    const root = /** @type {ShadowRoot} */ (host.shadowRoot);
    if (root.adoptedStyleSheets.length > 1) return;
    const sheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(ROOM_CSS);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
