// The card over the board.

import { say } from "../../text/strings.js";
import { contentFor } from "./card-content.js";
import { dodge, placeCard } from "./card-place.js";
import { h } from "./dom.js";

/** The others ask for the player's whole attention, and sit in the middle. */
const CLEAR_OF_THE_HEAD = ["ready", "paused", "result"];
/** A prompt that would hide more of the board's height than this goes under or over it, as far as there is room. */
const MOST_HIDDEN_SHARE = 1 / 3;
const UNDER_TRANSPORT_PX = 6;
const OUT_MARGIN_PX = 8;

export class Card {
  element = h("div", { part: "card", role: "group", hidden: true });
  /** @type {import("./card-content.js").CardKind | undefined} */
  kind;
  #markup = "";
  /** @type {import("../model.js").Model | undefined} */
  #model;
  #parts;
  #onCommand;

  /**
   * @param {Record<"layout" | "canvas" | "transport" | "pad", HTMLElement>} parts What lies round and under it.
   * @param {(command: import("../commands.js").Command) => void} onCommand
   */
  constructor(parts, onCommand) {
    this.#parts = parts;
    this.#onCommand = onCommand;
    // The host's own buttons change its height.
    this.element.addEventListener("slotchange", () => this.place());
  }

  /** @param {import("../model.js").Model} model */
  render(model) {
    const card = contentFor(model, this.#onCommand);
    const fresh = h("div", {}, ...(card?.content ?? []));
    this.#model = model;
    // An unchanged card is left alone: it may hold the focus, or be half-way through appearing.
    if (card?.kind !== this.kind || fresh.innerHTML !== this.#markup) {
      this.kind = card?.kind;
      this.#markup = fresh.innerHTML;
      this.element.className = `card ${card?.kind ?? ""}`;
      this.element.hidden = !card;
      this.element.setAttribute(
        "aria-label",
        (fresh.querySelector(".title") ?? fresh.querySelector("p"))?.textContent ?? say(model.language, "game"),
      );
      this.element.replaceChildren(...fresh.childNodes);
    }
    this.place();
  }

  place() {
    const { element } = this;
    this.#position();
    // A prompt lets swipes through to the board, unless they are needed to read it.
    element.classList.toggle("scrolls", !!this.kind && element.scrollHeight > element.clientHeight + 1);
  }

  #position() {
    const { layout, canvas, transport, pad } = this.#parts;
    const { style } = this.element;
    style.cssText = "";
    pad.classList.remove("covered");
    if (!this.#model || !this.kind) return;
    // Offsets, unlike client rectangles, are the same under a host's transform.
    const boardTop = canvas.parentElement?.offsetTop ?? 0;
    const board = { top: boardTop, bottom: boardTop + canvas.offsetHeight };
    const { isFoodLow, busyRow, sights } = this.#model;
    const { rows, columns } = this.#model.board;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const scene = { board, rows, columns, width, height };
    // Several snakes start round the board's middle, which mostly leaves that clear.
    if (this.#model.match && (this.kind === "ready" || this.kind === "count")) {
      style.inset = `${dodge((board.top + board.bottom - height) / 2, scene, sights)}px 0 auto`;
      return;
    }
    // The rivals fight on, so this keeps off the board as far as there is room under it.
    if (this.kind === "out") {
      const lowest = layout.clientHeight - this.#model.coveredPixels - height - OUT_MARGIN_PX;
      style.inset = `${Math.max(0, Math.min(board.bottom + OUT_MARGIN_PX, lowest))}px 0 auto`;
      pad.classList.toggle("covered", overlap(this.element, pad));
    }
    if (!CLEAR_OF_THE_HEAD.includes(this.kind ?? "")) return;

    const transportBottom = transport.offsetTop + transport.offsetHeight;
    if (transport.offsetParent && layout.clientHeight - transportBottom >= height + UNDER_TRANSPORT_PX) {
      style.inset = `${transportBottom + UNDER_TRANSPORT_PX}px 0 auto`;
      return;
    }
    const bottom = transport.offsetParent ? transport.offsetTop : layout.clientHeight - this.#model.coveredPixels;
    const isPadUnder = pad.offsetTop >= board.bottom && getComputedStyle(pad).visibility === "visible";
    const mostHidden = (board.bottom - board.top) * MOST_HIDDEN_SHARE;
    const isBulky = height > mostHidden;
    const liesOnBoard = this.kind === "ready" && (!isBulky || isPadUnder || bottom - board.bottom <= height / 2);
    const { top, maxHeight } = placeCard({
      frame: { top: 0, bottom },
      board,
      rows,
      headRow: busyRow,
      height,
      promptIsLow: liesOnBoard ? !isFoodLow : undefined,
    });
    // In a box too small to show both the head and the whole card, the card wins.
    const mayMove = liesOnBoard && height <= maxHeight;
    const wanted = Math.min(mayMove ? dodge(top, scene, sights) : top, bottom - height);
    const hidden = Math.min(wanted + height, board.bottom) - Math.max(wanted, board.top);
    // Before the start the bar has less to show than the board.
    const goesOver = this.kind === "ready" && hidden > mostHidden && board.top > height / 2;
    style.inset = `${Math.max(0, goesOver ? board.top - height : wanted)}px 0 auto`;
    style.maxHeight = `${bottom}px`;
    pad.classList.toggle("covered", this.kind !== "ready" && overlap(this.element, pad));
  }
}

/** @param {Element} one @param {Element} other */
function overlap(one, other) {
  const a = one.getBoundingClientRect();
  const b = other.getBoundingClientRect();
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
