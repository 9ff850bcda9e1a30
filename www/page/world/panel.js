// Where the player stands among everyone who has compared on a daily course or a level.

import { Game, h, readAndFree } from "../../game/site-api.js";
import { fateOf, outbox, WORLD } from "../online/outbox.js";
import { DISPLAYS } from "../play/displays.js";
import { figuresOf, rankedFigure, rulesIn } from "../sharing/runs.js";
import { closeAndPlay, closePanel, openPanel, refreshIfShown } from "../shell/dialog/dialog.js";
import { button, hook } from "../shell/site.js";
import { t } from "../text/later/text.js";
import { chooseComparing, isComparing, sendBest } from "./comparing.js";
import { column, FEW_RESULTS, placeInWorld, spell } from "./histogram.js";
import { comparingSwitch } from "./switch.js";

/**
 * @typedef {import("./histogram.js").Bar} Bar
 * @typedef {import("./histogram.js").Standing} Standing
 * @typedef {{ activity: import("../store/formats.js").Activity, replay: string }} Run
 */

/** A phone has room for about this many figures under the bars. */
const MOST_MARKS = 7;
const MAIN = { class: "main", autofocus: true };

/** @type {Run} */
let run;

/** @type {import("../shell/dialog/dialog.js").Panel} */
const PANEL = { title: () => t("world"), render, foot };
const refresh = () => refreshIfShown(PANEL);

/** An answer may still come after the player has stopped comparing. */
function fate() {
  const { answer, refusal } = fateOf({ to: WORLD, replay: run.replay }) ?? {};
  return { answer: isComparing() ? answer : undefined, refusal };
}

outbox.addEventListener("change", refresh);

/** Opening it is asking to compare. @param {Run} played */
export function open(played) {
  run = played;
  if (!isComparing()) chooseComparing(true);
  openPanel(PANEL);
  follow();
}

function follow() {
  if (isComparing()) sendBest(run.replay);
  refresh();
  hook.render();
}

/** @param {Bar} bar */
function rangeOf({ from, to }) {
  if (to === null) return `${from}+`;
  return to > from ? `${from}–${to}` : String(from);
}

/** @param {Bar["by"]} by @param {Bar[]} all */
function group(by, all) {
  const bars = all.filter((bar) => bar.by === by);
  if (!bars.length) return undefined;
  const markEvery = Math.ceil(all.length / MOST_MARKS);
  const items = bars.map((bar, place) => {
    const words = t(bar.yours ? "ownBar" : "bar", { range: rangeOf(bar), count: spell(bar.count) });
    const fill = column(bar, all);
    if (bar.yours) fill.append(h("b", {}, t("youOnTable")));
    const mark =
      place % markEvery === 0 && h("small", {}, bar.to === null || markEvery === 1 ? rangeOf(bar) : String(bar.from));
    return h("li", { title: words }, h("span", { role: "img", "aria-label": words }, fill), mark);
  });
  const figure = h("figure", {}, h("ol", {}, ...items), h("figcaption", {}, h("small", {}, t(`${by}Axis`))));
  figure.style.flexGrow = String(Math.max(bars.length, 3));
  return figure;
}

/** @param {Standing} standing */
function histogram(standing) {
  const { total, place, bars } = standing;
  const line =
    total < FEW_RESULTS
      ? t(total === 1 ? "onlyResult" : "fewResults", { total })
      : t("placeAmong", { place: spell(place) });
  const groups = /** @type {const} */ (["score", "foods", "steps"]).map((by) => group(by, bars));
  return h(
    "section",
    { class: "world paper" },
    h("p", { role: "status" }, h("strong", {}, placeInWorld(standing)), " ", h("small", {}, line)),
    h("div", { class: "histogram" }, ...groups),
  );
}

function render() {
  const { answer, refusal } = fate();
  if (refusal?.lacksServer && refusal.isFinal) return [h("p", { class: "paper", role: "alert" }, refusal.message)];
  const trouble = refusal && `${refusal.message} ${refusal.isFinal ? "" : t("runWaits")}`;
  const waiting = h(
    "p",
    { class: "paper", role: trouble ? "alert" : "status" },
    trouble ?? t(isComparing() ? "loading" : "notComparing"),
  );
  return [
    h("h3", {}, DISPLAYS[run.activity.kind].title(run.activity)),
    answer ? histogram(answer) : waiting,
    h("div", { class: "paper rows" }, comparingSwitch(follow)),
  ];
}

function foot() {
  /** @type {Standing | undefined} */
  const standing = fate().answer;
  const ghost = standing?.ghost;
  if (!ghost) {
    const line = !!standing && standing.total > 1 && h("p", {}, t("nobodyAhead"));
    return [line, button(t("carryOn"), closePanel, MAIN)];
  }
  const figure = rankedFigure(
    readAndFree(Game.resume(ghost), ({ position }) => figuresOf(position)),
    rulesIn(ghost).goal,
  );
  return [
    h("p", {}, t("ghostAhead", { figure })),
    button(t("raceIt"), () => closeAndPlay({ ...run.activity, ghost }), MAIN),
  ];
}
