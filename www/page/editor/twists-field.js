// The editor's choice of a maze's twists.

import { h, hintOf, nameTwist, nameTwists } from "../../game/site-api.js";
import { refreshPanel } from "../shell/dialog/dialog.js";
import { button } from "../shell/site.js";
import { warn } from "../shell/toasts.js";
import { language, t } from "../text/later/text.js";
import { allTwists, objectionTo, toggled } from "../twists/sets.js";

/** The form is drawn anew with each choice. */
let isOpen = false;

/** @param {string[]} chosen @param {(twists: string[]) => void} change */
export function twistsField(chosen, change) {
  const fold = () => {
    isOpen = !isOpen;
    refreshPanel();
  };
  /** @param {string} twist */
  const chip = (twist) => {
    const isChosen = chosen.includes(twist);
    const objection = objectionTo(twist, chosen);
    // A file may bring two that conflict, and either can be taken out.
    const isBarred = !!objection && !isChosen;
    return h(
      "button",
      {
        type: "button",
        title: hintOf(language(), twist),
        "aria-pressed": String(isChosen),
        "aria-disabled": isBarred && "true",
        click: () => (isBarred ? warn(objection) : change(toggled(chosen, twist))),
      },
      nameTwist(language(), twist),
      " ",
      !!objection && h("small", {}, objection),
    );
  };
  const summary = t("mazeTwists", { twists: nameTwists(language(), chosen) || t("noTwists") });
  return h(
    "div",
    { class: "maze-twists" },
    button(summary, fold, { "aria-expanded": String(isOpen) }),
    ...(isOpen ? allTwists().map(chip) : []),
  );
}
