// A replay's controls: single steps, a scrub bar and speed. Play and pause are in the bar above the board.

import { clockTime, say } from "../../text/strings.js";
import { iconButton, setIcon } from "./buttons.js";
import { h, setText } from "./dom.js";

const RATES = [0.5, 1, 2, 4, 16, 64];

export class Transport {
  #steps = 0;
  #rate = 1;
  /** @type {import("../../text/strings.js").Language} */
  #language = "en";
  #readout = h("p", { class: "readout", "aria-hidden": "true" });

  /** @param {HTMLElement} element To fill. @param {(step: number) => void} onSeek @param {(rate: number) => void} onRate */
  constructor(element, onSeek, onRate) {
    this.back = iconButton("back", { click: () => onSeek(this.#steps - 1) });
    this.forward = iconButton("forward", { click: () => onSeek(this.#steps + 1) });
    this.scrub = h("input", { type: "range", min: 0, input: ({ target }) => onSeek(target.valueAsNumber) });
    const faster = () => onRate(RATES.find((rate) => rate > this.#rate) ?? RATES[0]);
    this.speed = h("button", { type: "button", class: "icon", part: "button rate-button", click: faster });
    this.element = element;
    element.append(this.back, h("div", { class: "track" }, this.scrub, this.#readout), this.forward, this.speed);
  }

  /** @param {import("../model.js").Model} model */
  render({ language, lastStep, rate }) {
    this.#rate = rate;
    this.#language = language;
    this.scrub.max = String(lastStep ?? 0);
    this.scrub.setAttribute("aria-label", say(language, "position"));
    setIcon(this.back, "left", say(language, "back"));
    setIcon(this.forward, "right", say(language, "forward"));
    setText(this.speed, `${rate}×`);
    this.speed.setAttribute("aria-label", `${say(language, "rate")} ${rate}×`);
  }

  /** @param {import("../scores.js").Figures} figures */
  showPosition({ steps, playedMs }) {
    this.#steps = steps;
    if (this.element.hidden) return;
    const values = { step: steps, last: this.scrub.max, time: clockTime(playedMs) };
    this.scrub.valueAsNumber = steps;
    this.scrub.setAttribute("aria-valuetext", say(this.#language, "positionAt", values));
    setText(this.#readout, `${steps} / ${values.last} · ${values.time}`);
  }
}
