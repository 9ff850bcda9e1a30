// What several kinds of activity share.

import { nameHelps } from "../../game/site-api.js";
import { settings } from "../settings/settings.js";
import { PLAY_ATTRIBUTES, query } from "../shell/address.js";
import { language, t } from "../text/text.js";
import { countsForProgress } from "./summary.js";

/**
 * @typedef {import("../store/formats.js").Activity} Activity
 * @typedef {import("./summary.js").Summary} Summary
 * @typedef {import("./director.js").Playing} Playing
 * @typedef {import("../../game/site-api.js").Outcome} Outcome
 * @typedef {"earnStars" | "nextLevel" | "nextCourse" | "duelAgain" | "playAgain" | "rewind" | "watchReplay" | "raceIt" | "copyLink" | "copyResult" | "challenge"} ResultButton
 *
 * @typedef {object} Kind
 * @property {(activity: Activity, ghost?: Summary) => string} title
 * @property {ResultButton[]} buttons For the card that ends a game. Each shows only where it applies.
 * @property {ResultButton[]} [leads] The first that applies is the main button, in place of Play again.
 * @property {(activity: Activity) => Activity} [renew] What a new game of it is now; by default the same again.
 * @property {(activity: Activity) => boolean} [hasExpired] Whether it is too late to begin.
 * @property {(activity: Activity, rule: string) => Activity | undefined} [afterRuleChange] What it becomes when Classic changes a rule and is closed. By default, free play.
 * @property {(id: string, game: Summary) => import("../store/formats.js").Row[]} [progressFrom] What a game adds to it.
 * @property {(outcome: Outcome, game: Summary, playing: Playing) => Outcome} [reword] Its own words for the result.
 * @property {(position: import("../../game/site-api.js").Position, playing: Playing) => import("./gauges.js").Gauge | undefined} [gauge]
 *   What it is played against, beside the score. It is asked on every step.
 * @property {(activity: Activity) => import("../../game/site-api.js").Looks} [looks] In place of the player's own.
 * @property {boolean} [isHome] Whether it is where Leave leads, and so needs no title.
 * @property {boolean} [canEdit] Whether its maze opens in the editor.
 */

/** @type {ResultButton[]} */
export const USUAL_BUTTONS = ["rewind", "watchReplay", "copyLink", "challenge"];

/** @param {Activity} activity @returns {Activity} */
export const atChosenSpeed = (activity) => ({
  ...activity,
  attributes: { ...activity.attributes, speed: query(PLAY_ATTRIBUTES).speed || settings().speed },
});

/** A maze brings all of its rules but the speed. @type {NonNullable<Kind["afterRuleChange"]>} */
export const staysForSpeed = (activity, rule) => (rule === "speed" ? atChosenSpeed(activity) : undefined);

/** @param {Outcome} outcome @param {Summary} game @returns {Outcome} */
export function sayIfItDoesNotCount(outcome, game) {
  if (countsForProgress(game)) return outcome;
  return { ...outcome, note: t("doesNotCount", { helps: nameHelps(language(), game.helps) }) };
}
