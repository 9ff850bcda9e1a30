// The menu: where to go.

import { h } from "../../game/site-api.js";
import { leave } from "../play/director.js";
import { watching } from "../play/kinds.js";
import { saveList } from "../play/save-list.js";
import { chooseFile } from "../sharing/files.js";
import { t } from "../text/later/text.js";
import { closeAndPlay, closePanel, openPanel } from "./dialog/dialog.js";
import { iconButton, iconOf } from "./dialog/icons.js";
import { drawWay } from "./front/pictures.js";
import { toolButtons, WAYS, wayTile } from "./front/tiles.js";
import { game } from "./site.js";

export function open() {
  openPanel({ title: () => t("menu"), shape: "sheet", render: () => (game.state.room ? inRoom() : everywhere()) });
}

const everywhere = () => [
  h("div", { class: "ways" }, ...WAYS.map((way) => wayTile(way, drawWay(way)))),
  tools(),
  iconButton("folder", t("openFile"), () => chooseFile()),
  ...saveList(),
];

/** Any other game would give up the player's seat, and perhaps end their friends' game, so only Leave leads to one. */
function inRoom() {
  const leaveRoom = () => {
    closePanel();
    leave();
  };
  return [
    h("div", { class: "tiles" }, ...toolButtons(["wardrobe", "help", "settings"])),
    h("p", {}, t("leaveRoomFirst")),
    iconButton("back", t("leaveRoom"), leaveRoom),
  ];
}

function tools() {
  const click = () => closeAndPlay(watching());
  const watch = h("button", { type: "button", class: "tool", click }, iconOf("pilot"), h("span", {}, t("watchPilot")));
  return h("div", { class: "tiles" }, watch, ...toolButtons());
}
