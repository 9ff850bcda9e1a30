// What is said beside a link.

import { Game, nameHelps, readAndFree } from "../../game/site-api.js";
import { language, t } from "../text/in-play/text.js";
import { figuresOf } from "./runs.js";

/**
 * Who did what in a game.
 * @param {string} replay
 * @param {string} [name] Empty for the player, if they have given none. Left out for a game that is not theirs.
 */
export function deedIn(replay, name) {
  return readAndFree(Game.resume(replay), ({ position, rules: { goal } }) => {
    if (position.seats.length > 1) return t("deedOfMatch");
    const figures = { ...figuresOf(position), name: name || t(name === "" ? "deedOwnName" : "deedNoName") };
    const deed = t(goal && figures.won ? "deedAtGoal" : "deed", figures);
    return position.helps.length ? t("withHelp", { text: deed, helps: nameHelps(language(), position.helps) }) : deed;
  });
}
