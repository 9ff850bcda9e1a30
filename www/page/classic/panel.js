// Choosing the rules of free play. The board beside it is the live preview.

import { allModes, h } from "../../game/site-api.js";
import { checkSetting, remember, settings } from "../settings/settings.js";
import { closePanel, openPanel, refreshPanel } from "../shell/dialog/dialog.js";
import { numberField, speedChoice } from "../shell/dialog/fields.js";
import { gallery } from "../shell/dialog/gallery.js";
import { button } from "../shell/site.js";
import { nameOf, t } from "../text/later/text.js";
import { edgesPicture, modePicture, sizePicture } from "./pictures.js";
import { askedOfClassic, playClassic, previewRules } from "./preview.js";

/** @typedef {import("../store/formats.js").Settings} Settings */

export function open() {
  openPanel({ title: () => t("classic"), shape: "sheet", render, foot });
}

/** @param {keyof Settings} name @param {string | number} value */
function setRule(name, value) {
  checkSetting(name, value);
  const isSide = name === "columns" || name === "rows";
  remember(isSide ? { [name]: value, size: "custom" } : { [name]: value });
  previewRules(name);
}

function foot() {
  const begin = () => {
    playClassic();
    closePanel();
  };
  return [h("p", {}, h("small", {}, t("rulesNote"))), button(t("play"), begin, { class: "main" })];
}

function render() {
  const asked = askedOfClassic();
  const now = { ...settings(), ...(asked.columns || asked.rows ? { size: "custom" } : {}), ...asked };
  /** @param {"mode" | "speed" | "size" | "edges"} name */
  const rule = (name) => ({
    name,
    chosen: now[name],
    choose(/** @type {string} */ value) {
      setRule(name, value);
      refreshPanel();
    },
  });
  /** @param {"columns" | "rows" | "foods"} name */
  const count = (name) => numberField(t(name), now[name], (value) => setRule(name, value));
  const all = allModes();
  /** @param {boolean} isGarden */
  const modes = (isGarden) =>
    all
      .filter(({ theme }) => (theme === "jade") === isGarden)
      .map((mode) => ({
        value: mode.name,
        name: nameOf(mode.name),
        line: nameOf(`${mode.name}Line`),
        picture: modePicture(mode),
      }));
  const ownEdges = all.find(({ name }) => name === now.mode)?.edges ?? "wall";
  return [
    gallery({ ...rule("mode"), legend: t("mode"), exhibits: modes(true) }),
    gallery({
      ...rule("mode"),
      legend: t("classics"),
      remark: t("classicsNote"),
      exhibits: modes(false),
      layout: "rows framed",
    }),
    speedChoice(now.speed, rule("speed").choose),
    gallery({ ...rule("size"), legend: t("board"), exhibits: sizes(), layout: "four small framed" }),
    now.size === "custom" && h("div", { class: "pair" }, count("columns"), count("rows")),
    gallery({ ...rule("edges"), legend: t("edges"), exhibits: edges(ownEdges), layout: "three small framed" }),
    count("foods"),
  ];
}

const sizes = () => [
  { value: "small", name: t("small"), line: t("smallLine"), picture: sizePicture(5, 4) },
  { value: "mode", name: t("standard"), line: t("standardLine"), picture: sizePicture(8, 6) },
  { value: "large", name: t("large"), line: t("largeLine"), picture: sizePicture(13, 9) },
  { value: "custom", name: t("custom"), line: t("customLine"), picture: sizePicture(10, 4) },
];

/** @param {"wall" | "wrap"} own The mode's. */
const edges = (own) => [
  { value: "", name: t("modesEdges"), line: t(own === "wall" ? "walls" : "wrap"), picture: edgesPicture(own) },
  { value: "wall", name: t("walls"), line: t("wallsLine"), picture: edgesPicture("wall") },
  { value: "wrap", name: t("wrap"), line: t("wrapLine"), picture: edgesPicture("wrap") },
];
