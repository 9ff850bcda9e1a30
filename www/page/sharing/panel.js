// The ways to share a game that has just ended.

import { attempt, h } from "../../game/site-api.js";
import { openPanel } from "../shell/dialog/dialog.js";
import { paintEnd } from "../shell/pictures/games.js";
import { button } from "../shell/site.js";
import { complain } from "../shell/toasts.js";
import { t } from "../text/later/text.js";
import { nameField } from "./name-field.js";
import { shareGame } from "./share.js";

/** @typedef {import("./share.js").Way} Way */

const PREVIEW_PIXELS = 260;

/** @param {{ ways: Way[], shared: import("./share.js").SharedGame }} offer */
export function open({ ways, shared }) {
  const board = attempt(() => paintEnd(shared.replay, PREVIEW_PIXELS));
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
