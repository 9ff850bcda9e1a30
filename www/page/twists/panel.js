// Choosing twists: any set of them, a named mix, or a surprise.

import { h, hintOf, nameTwist, nameTwists } from "../../game/site-api.js";
import { refit } from "../play/director.js";
import { rulesIfAny } from "../play/rules.js";
import { bestUnder } from "../records/best.js";
import { checkSetting, remember, settings } from "../settings/settings.js";
import { choose, openPanel, playIfItFits, refreshPanel } from "../shell/dialog/dialog.js";
import { choice, numberField, speedChoice } from "../shell/dialog/fields.js";
import { pictureButton } from "../shell/dialog/gallery.js";
import { button } from "../shell/site.js";
import { tell } from "../shell/toasts.js";
import { language, nameOf, t } from "../text/later/text.js";
import { describeRules } from "../text/rules.js";
import { twisted } from "./activity.js";
import { illustrate } from "./scenes.js";
import { allTwists, MIXES, objectionTo, pickedTwists, surprise, toggled } from "./sets.js";

/** Drawn once for each opening, since the theme may have changed. @type {Record<string, HTMLCanvasElement>} */
let pictures = {};

/** @param {string[]} set */
const pick = (set) => choose("twists", set.join(" "));

/** @param {string[]} [playing] The set to begin from, in place of the one that was picked last. */
export function open(playing) {
  pictures = Object.fromEntries(allTwists().map((twist) => [twist, illustrate(twist)]));
  if (playing?.length) pick(playing);
  openPanel({ title: () => t("twists"), shape: "wide", render, foot });
}

function render() {
  const picked = pickedTwists();
  const mixes = Object.entries(MIXES).map(([name, set]) =>
    button(nameOf(name), () => pick(set), { "aria-pressed": String(set.join() === picked.join()) }),
  );
  const [rules, sides] = speedAndBoard();
  return [
    h(
      "div",
      { class: "buttons mixes", role: "group", "aria-label": t("mixes") },
      button(t("surpriseMe"), () => pick(surprise(picked)), { class: "surprise" }),
      ...mixes,
    ),
    h("div", { class: "twists" }, ...allTwists().map((twist) => tile(twist, picked)), rules),
    sides,
  ];
}

/** They are the settings that Classic has too. */
function speedAndBoard() {
  const now = settings();
  /** @param {"speed" | "size" | "columns" | "rows"} name @param {string | number} value */
  const set = (name, value) => {
    checkSetting(name, value);
    remember({ [name]: value });
    refit();
    refreshPanel();
    // A custom board's fields come at the very end.
    if (value === "custom") document.querySelector("dialog .pair")?.scrollIntoView({ block: "nearest" });
  };
  const sizes = { small: t("small"), mode: t("standard"), large: t("large"), custom: t("custom") };
  /** @param {"columns" | "rows"} name */
  const side = (name) => numberField(t(name), now[name], (value) => set(name, value));
  return [
    h(
      "div",
      { class: "twist-rules" },
      speedChoice(now.speed, (speed) => set("speed", speed)),
      choice(t("board"), "size", sizes, now.size, (size) => set("size", size)),
    ),
    now.size === "custom" && h("div", { class: "pair" }, side("columns"), side("rows")),
  ];
}

/** @param {string} twist @param {string[]} picked */
function tile(twist, picked) {
  const objection = objectionTo(twist, picked);
  const click = () => (objection ? tell(objection) : pick(toggled(picked, twist)));
  const exhibit = { name: nameTwist(language(), twist), line: hintOf(language(), twist), picture: pictures[twist] };
  const states = { "aria-pressed": String(picked.includes(twist)), "aria-disabled": !!objection && "true" };
  return pictureButton(exhibit, click, objection, { class: "twist", ...states });
}

/** The board that the set would be played on, and its best there. @param {Record<string, string>} attributes */
function standing(attributes) {
  const rules = rulesIfAny(attributes);
  if (!rules) return "";
  const best = bestUnder(rules);
  return `${best ? t("setBest", best) : t("setNoBest")} · ${describeRules({ ...rules, twists: [] })}`;
}

function foot() {
  const picked = pickedTwists();
  // The query is left behind when Play is pressed.
  const activity = twisted(picked.join(" "), {});
  const isEmpty = !picked.length;
  return [
    h(
      "p",
      { role: "status" },
      h("strong", {}, isEmpty ? t("pickTwists") : nameTwists(language(), picked)),
      " ",
      h("small", {}, isEmpty ? t("twistsMix") : standing(activity.attributes)),
    ),
    button(t("clearTwists"), () => pick([]), { disabled: isEmpty }),
    button(t("play"), () => playIfItFits(activity), { class: "main", disabled: isEmpty }),
  ];
}
