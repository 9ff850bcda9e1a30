// The unfinished games that are not on the board: other tabs', earlier visits', and those from a backup.

import { Game, h, nameTwists, readAndFree, wordsOf } from "../../game/site-api.js";
import { ask, closePanel, refreshPanel } from "../shell/dialog/dialog.js";
import { heading } from "../shell/dialog/fields.js";
import { button } from "../shell/site.js";
import { idOfSave } from "../store/saves.js";
import { store } from "../store/store.js";
import { language, nameOf, t } from "../text/later/text.js";
import { giveUp } from "../versus/activity.js";
import { playing, resume } from "./director.js";
import { DISPLAYS } from "./displays.js";
import { KINDS } from "./kinds.js";
import { discardSave } from "./unfinished.js";

/** By replay, since working them out plays the game. @type {Map<string, object>} */
const facts = new Map();

/** Empty for a game that cannot be read. @param {string} replay */
function factsOf(replay) {
  /** @param {import("../../game/site-api.js").Game} game */
  const read = ({ position: { seats, score }, rules: { rounds_to_win, width, height } }) => ({
    score: rounds_to_win ? seats.map(({ wins }) => wins).join(" : ") : score,
    width,
    height,
  });
  try {
    if (!facts.has(replay)) facts.set(replay, readAndFree(Game.resume(replay), read));
    return t("saveFacts", { ...facts.get(replay) });
  } catch {
    return "";
  }
}

/** @param {import("../store/formats.js").Save} save */
function row(save) {
  const { activity, at } = save;
  const { kind, attributes } = activity;
  const title = KINDS[kind].isHome ? nameOf(attributes.mode ?? "classic") : DISPLAYS[kind].title(activity);
  const name = [title, nameTwists(language(), wordsOf(attributes.twists))].filter(Boolean).join(" · ");
  const when = new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const goOn = () => {
    closePanel();
    resume(save);
  };
  const discard = async () => {
    if (await ask(t("discardQuestion", { name }), ["discard"])) {
      giveUp(save);
      await discardSave(save);
    }
    refreshPanel();
  };
  /** @param {"continueGame" | "discard"} phrase @param {() => void} click */
  const action = (phrase, click) =>
    button(t(phrase), click, { "aria-label": t("actionOn", { action: t(phrase), name }) });
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, name), " ", h("small", {}, factsOf(save.replay)), " ", h("small", {}, when)),
    action("continueGame", goOn),
    action("discard", discard),
  );
}

/** Nothing when there are none. */
export function saveList() {
  const current = playing.saved?.save;
  const others = store.read("saves").filter((save) => !current || idOfSave(save) !== idOfSave(current));
  if (!others.length) return [];
  return [heading(t("unfinished")), h("ul", { class: "saves" }, ...others.toReversed().map(row))];
}
