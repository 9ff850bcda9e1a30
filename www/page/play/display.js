// How a kind of activity is shown, which the first screen does not need.

import { nameHelps } from "../../game/site-api.js";
import { language, t } from "../text/in-play/text.js";
import { countsForProgress } from "./summary.js";

/**
 * @typedef {import("../store/formats.js").Activity} Activity
 * @typedef {import("./summary.js").Summary} Summary
 * @typedef {import("./director.js").Playing} Playing
 * @typedef {import("../../game/site-api.js").Outcome} Outcome
 * @typedef {"earnStars" | "nextLevel" | "nextCourse" | "duelAgain" | "playAgain" | "rewind" | "watchReplay" | "raceIt" | "copyLink" | "copyResult" | "challenge" | "sendBack"} ResultButton
 *
 * @typedef {{ label: string, picture?: Element | false, click: () => unknown }} Standing
 *
 * @typedef {object} Display
 * @property {(activity: Activity, ghost?: Summary) => string} title
 * @property {ResultButton[]} [buttons] For the card that ends a game, in place of the usual. Each shows only where it applies.
 * @property {ResultButton[]} [leads] The first that applies is the main button, in place of Play again.
 * @property {(outcome: Outcome, game: Summary, playing: Playing) => Outcome} [reword] Its own words for the result.
 * @property {(position: import("../../game/site-api.js").Position, playing: Playing) => import("./gauges.js").Gauge | undefined} [gauge]
 *   What it is played against, beside the score. It is asked on every step.
 * @property {(activity: Activity) => Standing | undefined} [standing] Where a result puts the player among others.
 * @property {(activity: Activity) => string | undefined} [tableOf] The code of the challenge that it is part of.
 * @property {boolean} [canEdit] Whether its maze opens in the editor.
 */

/** @param {Outcome} outcome @param {Summary} game @returns {Outcome} */
export function sayIfItDoesNotCount(outcome, game) {
  if (countsForProgress(game)) return outcome;
  return { ...outcome, note: t("doesNotCount", { helps: nameHelps(language(), game.helps) }) };
}
