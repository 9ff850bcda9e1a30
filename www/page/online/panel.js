// The ways into a room: with friends, with anyone, or by a code. Below them are the player's challenges.

import { h } from "../../game/site-api.js";
import { challengeList } from "../challenges/list.js";
import { refreshTables } from "../challenges/tables.js";
import { inRoom } from "../play/kinds.js";
import { nameField } from "../sharing/name-field.js";
import { closeAndPlay, openPanel, refreshIfShown } from "../shell/dialog/dialog.js";
import { pictureButton } from "../shell/dialog/gallery.js";
import { labelled } from "../shell/dialog/icons.js";
import { pictureOf } from "../shell/dialog/pictures.js";
import { showPanel } from "../shell/navigation.js";
import { warn } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { fetchOnline } from "./loader.js";
import { isServerThere } from "./server.js";

const SCENES = {
  new: { snakes: ["2,1 0,1 0,3", "3,2 5,2 5,0"], foods: "3,1" },
  quick: { snakes: ["2,1 0,1 0,3", "3,2 5,2 5,0", "3,3 1,3", "3,0 4,0 4,1"], foods: "1,2 5,3" },
};

/** Until the server has failed to answer, it is taken to be there. */
let hasServer = true;
let typed = "";

const PANEL = { title: () => t("online"), render };
store.addEventListener("challenges", () => refreshIfShown(PANEL));

/** @param {string} [code] To begin the field with. */
export async function open(code = "") {
  typed = code;
  openPanel(PANEL);
  refreshTables();
  const isThere = await isServerThere();
  if (isThere) fetchOnline().catch(() => {});
  if (isThere === hasServer) return;
  hasServer = isThere;
  refreshIfShown(PANEL);
}

/** @param {string} room */
const enter = (room) => closeAndPlay(inRoom({ room }));

function render() {
  /** @param {keyof typeof SCENES} room @param {string} name @param {string} line */
  const way = (room, name, line) => {
    const picture = pictureOf({ width: 6, height: 4, ...SCENES[room] }, 240);
    return pictureButton({ name, line, picture }, () => enter(room), false, { disabled: !hasServer });
  };
  return [
    !hasServer && h("p", { class: "paper", role: "alert" }, t("noServer")),
    h(
      "div",
      { class: "cards beside" },
      way("new", t("inviteFriends"), t("inviteLine")),
      way("quick", t("quickPlay"), t("quickLine")),
    ),
    h("div", { class: "paper rows" }, codeForm(), nameField(t("friendsSeeName"), "")),
    ...challengeList(),
  ];
}

function codeForm() {
  const field = h("input", {
    type: "text",
    "aria-label": t("roomCode"),
    placeholder: t("roomCode"),
    value: typed,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    input() {
      typed = field.value;
    },
  });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    // A Chinese keyboard may type wide letters.
    const text = field.value.normalize("NFKC");
    const challenge = text.match(/(?:\/c\/|#challenge=)(\w+)/i)?.[1];
    if (challenge) return showPanel("challenge", challenge);
    const code = (text.match(/room=(\w+)/i)?.[1] ?? text).replace(/[\s-]/g, "");
    if (/^[a-z\d]{6}$/i.test(code)) enter(code);
    else warn(t("codeShape"));
  };
  const join = h("button", { class: "main", disabled: !hasServer }, t("joinRoom"));
  return h("form", { class: "field join", submit }, labelled("keyboard", t("haveCode")), field, join);
}
