// The ways to share a game that has just ended.

import { h } from "../../game/site-api.js";
import { openPanel } from "../shell/dialog/dialog.js";
import { button, hook } from "../shell/site.js";
import { complain } from "../shell/toasts.js";
import { t } from "../text/later/text.js";
import { nameField } from "./name-field.js";
import { shareGame } from "./share.js";

/** @typedef {import("./share.js").Way} Way */

/** @param {{ ways: Way[], shared: import("./share.js").SharedGame }} offer */
export function open({ ways, shared }) {
  const board = hook.replay === shared.replay && copyOfBoard();
  /** @param {Way} way */
  const lineOf = (way) => t(way === "challenge" && !shared.isOwn ? "othersChallengeLine" : `${way}Line`);
  /** @param {Way} way @param {number} place */
  const row = (way, place) =>
    h(
      "li",
      {},
      button(t(way), () => shareGame(way, shared).catch(complain), {
        class: place === 0 && "main",
        autofocus: place === 0,
        "aria-describedby": `${way}-line`,
      }),
      h("small", { id: `${way}-line` }, lineOf(way)),
    );
  const hasOwnGhost = shared.isOwn && ways.includes("challenge");
  const render = () => [
    hasOwnGhost && h("div", { class: "paper rows" }, nameField()),
    h("div", { class: "sharing" }, board, h("ul", {}, ...[...ways, /** @type {const} */ ("savePicture")].map(row))),
  ];
  openPanel({ title: () => t("share"), render });
}

function copyOfBoard() {
  const { width, height } = hook.canvas;
  const copy = h("canvas", { width, height, "aria-hidden": "true" });
  copy.getContext("2d")?.drawImage(hook.canvas, 0, 0);
  return copy;
}
