// Each snake's name and standing, in a game of several.

import { seatInk } from "../../paint/seats.js";
import { say } from "../../text/strings.js";
import { h, setText } from "./dom.js";

/** With more snakes than this, a narrow game shows only their colours and figures. */
const MOST_NAMED = 4;

export class Scoreboard {
  element = h("ul", { class: "seats", part: "players", hidden: true });
  /** @type {ReturnType<typeof entry>[]} */
  #entries = [];
  /** @type {import("../model.js").Model | undefined} */
  #model;
  /** @type {import("../../paint/themes.js").Theme | undefined} */
  theme;

  /** @param {import("../model.js").Model} model */
  render(model) {
    const labels = model.match?.labels ?? [];
    this.#model = model;
    this.element.hidden = !labels.length;
    this.element.classList.toggle("crowded", labels.length > MOST_NAMED);
    this.element.classList.toggle("rounds", !!model.match?.roundsToWin);
    if (labels.length !== this.#entries.length) {
      this.#entries = labels.map(entry);
      this.element.replaceChildren(...this.#entries.map(({ element }) => element));
    }
    for (const [seat, { element, name }] of this.#entries.entries()) {
      setText(name, labels[seat].name);
      if (this.theme) element.style.setProperty("--_seat", seatInk(this.theme, seat));
    }
  }

  /** @param {import("./view.js").Figures} figures */
  showFigures({ seats }) {
    const { match, language = "en" } = this.#model ?? {};
    const rounds = match?.roundsToWin;
    for (const [seat, { element, score, pips }] of this.#entries.entries()) {
      const { wins = 0, score: points = 0, isOnBoard = true } = seats[seat] ?? {};
      setText(score, points);
      element.classList.toggle("away", !isOnBoard);
      const marks = rounds ? "●".repeat(wins).padEnd(rounds, "○") : "";
      const label = say(language, "roundsWon", { wins });
      if (pips.textContent === marks && pips.getAttribute("aria-label") === label) continue;
      Object.assign(pips, { textContent: marks, hidden: !rounds });
      pips.setAttribute("aria-label", label);
    }
  }
}

function entry() {
  const name = h("span");
  const score = h("b");
  const pips = h("i", { role: "img", hidden: true });
  return { name, score, pips, element: h("li", {}, name, " ", score, pips) };
}
