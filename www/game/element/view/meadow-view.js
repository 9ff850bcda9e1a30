// What lies over a meadow: the five who lead and the player's own place, a line of news, and the button that dashes.

import { seatInk } from "../../paint/seats.js";
import { say } from "../../text/strings.js";
import { iconButton } from "./buttons.js";
import { h, setText } from "./dom.js";

const LEADERS = 5;
const MOST_PEOPLE = 8;
const DASH_ICON = "M13.5 3 5.5 13.5H11L10 21l8.5-11H13z";

function row() {
  const [place, name, score] = [h("i"), h("span"), h("b")];
  return { place, name, score, element: h("li", {}, place, " ", name, " ", score) };
}

export class MeadowView {
  #rows = Array.from({ length: LEADERS + MOST_PEOPLE }, row);
  #table = h("ol", { class: "leaders", part: "leaders", hidden: true });
  #news = h("p", { class: "news", part: "news", hidden: true });
  #button;
  #view;
  /** By seat. @type {{ name: string, colour: string }[]} */
  #players = [];

  /** @param {import("./view.js").View} view @param {() => void} tap Called for a press that no pointer holds. */
  constructor(view, tap) {
    this.#view = view;
    this.#button = iconButton(
      "dash",
      {
        click: (event) => event.detail || tap(),
        // A long press would open one.
        contextmenu: (event) => event.preventDefault(),
      },
      DASH_ICON,
    );
    view.canvas.after(this.#table, this.#news, this.#button);
  }

  /** @param {import("../model.js").Model | undefined} model None for any other game. @param {import("../../paint/painter.js").Painter} painter */
  render(model, painter) {
    this.#table.hidden = !model?.hasGame;
    this.#button.hidden = model?.match?.ownSeats.length !== 1;
    if (!model?.match) {
      this.#table.replaceChildren();
      return this.#showNews("");
    }
    const { theme } = painter;
    this.#players = model.match.labels.map(({ name }, seat) => ({ name, colour: seatInk(theme, seat) }));
    this.#table.setAttribute("aria-label", say(model.language, "leaders"));
    this.#button.setAttribute("aria-label", say(model.language, "dash"));
  }

  /** @param {import("../../engine/position.js").Position} position @param {number[]} ownSeats @param {string} news @param {boolean} isGood */
  show({ seats, outcome: { places }, crown }, ownSeats, news, isGood) {
    const [own] = ownSeats;
    // Among equals the player comes first.
    const order = [...seats.keys()].sort((a, b) => places[a] - places[b] || Number(b === own) - Number(a === own));
    const listed = [...new Set([...order.slice(0, LEADERS), ...order.filter((seat) => ownSeats.includes(seat))])];
    for (const [rank, { element, place, name, score }] of this.#rows.entries()) {
      const seat = listed[rank];
      const player = this.#players[seat];
      if (!player) {
        element.remove();
        continue;
      }
      if (!element.parentNode) this.#table.append(element);
      setText(place, places[seat]);
      setText(name, player.name);
      setText(score, seats[seat].score);
      element.style.setProperty("--_seat", player.colour);
      element.classList.toggle("own", ownSeats.includes(seat));
      element.classList.toggle("crowned", seat === crown);
    }
    this.#view.showScore(seats[own].isOnBoard ? seats[own].length : 0);
    this.#button.classList.toggle("held", seats[own].isDashing);
    this.#news.classList.toggle("good", isGood);
    this.#showNews(news);
  }

  /** @param {string} text */
  #showNews(text) {
    if (this.#news.hidden !== !text) this.#news.hidden = !text;
    setText(this.#news, text);
  }
}
