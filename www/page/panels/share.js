// The ways to share a game that has just ended.

import { h } from "../../game/door.js";
import { openPanel } from "../dialog/dialog.js";
import { nameField } from "../dialog/name-field.js";
import { button, hook } from "../site.js";
import { t } from "../text/later/text.js";

/** @param {{ name: "copyLink" | "challenge" | "copyResult", press: () => unknown }[]} ways */
export function open(ways) {
  const { width, height } = hook.canvas;
  const board = h("canvas", { width, height, "aria-hidden": "true" });
  board.getContext("2d")?.drawImage(hook.canvas, 0, 0);
  /** @param {typeof ways[0]} way @param {number} place */
  const row = ({ name, press }, place) =>
    h(
      "li",
      {},
      button(t(name), press, { class: place === 0 && "main", "aria-describedby": `${name}-line` }),
      h("small", { id: `${name}-line` }, t(`${name}Line`)),
    );
  const hasGhost = ways.some(({ name }) => name === "challenge");
  const render = () => [
    h("div", { class: "sharing" }, board, h("ul", {}, ...ways.map(row))),
    hasGhost && h("div", { class: "paper rows" }, nameField()),
  ];
  openPanel({ title: () => t("share"), render });
}
