// The menu: where to go.

import { h } from "../../game/site-api.js";
import { watching } from "../play/kinds.js";
import { saveList } from "../play/save-list.js";
import { chooseFile } from "../sharing/files.js";
import { t } from "../text/later/text.js";
import { closeAndPlay, openPanel } from "./dialog/dialog.js";
import { iconButton, iconOf } from "./dialog/icons.js";
import { drawWay } from "./front/pictures.js";
import { toolButtons, WAYS, wayTile } from "./front/tiles.js";

export function open() {
  const render = () => [
    h("div", { class: "ways" }, ...WAYS.map((way) => wayTile(way, drawWay(way)))),
    tools(),
    iconButton("folder", t("openFile"), () => chooseFile()),
    ...saveList(),
  ];
  openPanel({ title: () => t("menu"), shape: "sheet", render });
}

function tools() {
  const click = () => closeAndPlay(watching());
  const watch = h("button", { type: "button", class: "tool", click }, iconOf("pilot"), h("span", {}, t("watchPilot")));
  return h("div", { class: "tiles" }, watch, ...toolButtons());
}
