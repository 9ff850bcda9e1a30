// Sound, language and controls.

import { h } from "../../game/site-api.js";
import { chooseFile } from "../sharing/files.js";
import { nameField } from "../sharing/name-field.js";
import { wantsTurnedBoards } from "../shell/board-turn.js";
import { choose, openPanel } from "../shell/dialog/dialog.js";
import { buttonRow, choice, heading, toggle } from "../shell/dialog/fields.js";
import { iconButton, labelled } from "../shell/dialog/icons.js";
import { showPanel } from "../shell/navigation.js";
import { canVibrate, wantsVibration } from "../shell/vibration.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { comparingSwitch } from "../world/switch.js";
import { looks, remember } from "./settings.js";

export function open() {
  openPanel({ title: () => t("settings"), render });
}

/** @param {...(Node | false)} rows */
const group = (...rows) => h("div", { class: "paper rows" }, ...rows);

function render() {
  const now = looks();
  /** @param {string} legend @param {"lang" | "controls"} name @param {Record<string, string>} options */
  const look = (legend, name, options) =>
    choice(legend, name, options, now[name], (value) => remember({ [name]: value }));
  const hasTimer = !!store.read("choices").timer;
  return [
    group(
      toggle(labelled("sound", t("sound")), !now.muted, (isOn) => remember({ muted: !isOn })),
      toggle(labelled("music", t("music")), !!now.music, (music) => remember({ music })),
      canVibrate() &&
        toggle(labelled("vibration", t("vibration")), wantsVibration(), (isOn) =>
          choose("vibration", isOn ? "on" : "off"),
        ),
    ),
    look(t("language"), "lang", { "": t("automatic"), en: "English", zh: "中文" }),
    heading(t("racing")),
    group(
      toggle(labelled("timer", t("timer"), t("timerLine")), hasTimer, (isOn) => choose("timer", isOn ? "on" : "")),
      nameField(),
      typeof BUILT_WASM_INLINE === "undefined" && comparingSwitch(),
    ),
    look(t("steeringButtons"), "controls", { auto: t("onTouch"), full: t("always"), bar: t("never") }),
    group(
      toggle(labelled("steps", t("stepwise"), t("stepwiseLine")), !!now.stepwise, (stepwise) => remember({ stepwise })),
      matchMedia("(pointer: coarse)").matches &&
        toggle(labelled("turn", t("turnBoards"), t("turnBoardsLine")), wantsTurnedBoards(), (isOn) =>
          choose("turn", isOn ? "on" : "off"),
        ),
    ),
    buttonRow(
      iconButton("keyboard", t("changeKeys"), () => showPanel("help")),
      iconButton("folder", t("openFile"), () => chooseFile()),
    ),
  ];
}
