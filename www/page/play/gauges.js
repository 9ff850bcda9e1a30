// What a game is played against, in the bar beside its score: a par, a medal, a ghost or the clock.

import { h, setText } from "../../game/site-api.js";
import { resetTimer, timerGauge } from "../records/timer.js";
import { game, hook, onRendered } from "../shell/site.js";
import { store } from "../store/store.js";
import { director, playing } from "./director.js";
import { DISPLAYS } from "./displays.js";
import { spareRoom } from "./strip.js";

/**
 * @typedef {object} Gauge
 * @property {string} label
 * @property {string} value
 * @property {string} [remark] After the label.
 * @property {"gold" | "ahead" | "behind"} [tone] The remark's.
 */

/**
 * @param {Element} parent
 * @param {string} name
 * @param {(position: import("../../game/site-api.js").Position) => Gauge | undefined} read
 */
function dial(parent, name, read) {
  const label = h("span");
  const remark = h("em");
  const value = h("b");
  const element = h(
    "p",
    { slot: "gauge", class: `gauge ${name}`, hidden: true },
    h("small", {}, label, " ", remark),
    " ",
    value,
  );
  parent.append(element);
  return () => {
    const { position } = hook;
    const gauge = position && read(position);
    if (element.hidden !== !gauge) element.hidden = !gauge;
    if (!gauge) return;
    setText(label, gauge.label);
    setText(remark, gauge.remark ?? "");
    setText(value, gauge.value);
    if (remark.className !== (gauge.tone ?? "")) remark.className = gauge.tone ?? "";
  };
}

export function showGauges() {
  const dials = [
    dial(game, "own", (position) => DISPLAYS[playing.activity.kind].gauge?.(position, playing)),
    dial(game, "timer", timerGauge),
    dial(spareRoom, "spare-timer", timerGauge),
  ];
  const update = () => {
    for (const show of dials) show();
  };
  const refresh = () => {
    resetTimer();
    update();
    game.classList.toggle("has-gauge", !!game.querySelector(".gauge:not([hidden])"));
    game.classList.toggle("has-two-gauges", !game.querySelector(".gauge[hidden]"));
  };
  game.addEventListener("snake-step", update);
  onRendered(update);
  director.addEventListener("change", refresh);
  game.addEventListener("snake-ready", refresh);
  store.addEventListener("choices", refresh);
  refresh();
}
