// The things that can be played on the site. A new one is one more row, and its name in store/formats.js.

import { RULE_ATTRIBUTES, tidyLevel, wordsOf } from "../../game/site-api.js";
import { LEVEL } from "../campaign/activity.js";
import { seasonOf } from "../campaign/stars.js";
import { dailyKind } from "../daily/activity.js";
import { freeAttributes } from "../settings/settings.js";
import { slipIn } from "../sharing/maze-slip.js";
import { RACE } from "../sharing/race.js";
import { query } from "../shell/address.js";
import { nameIn } from "../store/mazes.js";
import { t } from "../text/text.js";
import { twisted } from "../twists/activity.js";
import { isMatch, versus, versusTitle } from "../versus/activity.js";
import { atChosenSpeed, sayIfItDoesNotCount, staysForSpeed, USUAL_BUTTONS } from "./common.js";

/** @typedef {import("../store/formats.js").Activity} Activity */

/** @returns {Activity} */
export function freePlay() {
  const attributes = freeAttributes();
  if (isMatch(attributes.players) && !attributes.replay) return versus({});
  if (attributes.replay) return { kind: "replay", attributes };
  return { kind: attributes.twists ? "twists" : "free", attributes };
}

/** Rules that a link can set and Classic does not show. */
export const HIDDEN_RULES = ["seed", "goal", "tail", "start-length", "level", "replay", "players", "contest", "twists"];

/** What a link asks of the rules that Classic shows. */
export const askedOfClassic = () => query(RULE_ATTRIBUTES.filter((name) => !HIDDEN_RULES.includes(name)));

/** @returns {Activity} */
export const classicPlay = () => ({ kind: "free", attributes: freeAttributes(askedOfClassic()) });

/** @param {string} replay @returns {Activity} */
export const viewing = (replay) => ({ kind: "replay", attributes: { replay } });

/** @param {string} ghost @param {string} [ghostName] @returns {Activity} */
export const racing = (ghost, ghostName) => ({ kind: "race", attributes: {}, ghost, ...(ghostName && { ghostName }) });

/** A pilot on the rules of free play, or on these. @param {Record<string, string>} [attributes] @returns {Activity} */
export const watching = (attributes = { ...freePlay().attributes, replay: "" }) => ({
  kind: "watch",
  attributes: { ...attributes, pilot: "champion", autoplay: "true" },
});

/** Whether nobody plays it: then it is not saved, and Leave goes back to what came before. @param {Activity} activity */
export const isWatched = ({ attributes: { replay, pilot, players = "person" } }) =>
  !!(replay || pilot) || !wordsOf(players).includes("person");

/** What a pilot's game is once a person has the snake. @param {Activity} activity @returns {Activity} */
export function takenOver({ attributes: { pilot, autoplay, rate, ...attributes }, kind }) {
  if (isMatch(attributes.players)) return { kind: "versus", attributes };
  if (kind === "watch" && attributes.level) return { kind: "maze", attributes };
  return { kind: attributes.twists ? "twists" : "free", attributes };
}

/** Empty for one that cannot be read: the game's own box says what is wrong with it. @param {string} level */
const mazeName = (level) => (slipIn(level) ? "" : nameIn(tidyLevel(level)));

/** @type {Record<Activity["kind"], import("./common.js").Kind>} */
export const KINDS = {
  free: {
    title: () => t("freePlay"),
    buttons: USUAL_BUTTONS,
    renew: freePlay,
    // A link's maze, seed and goal are kept, as a level is.
    afterRuleChange: (_, rule) => (rule === "speed" ? freePlay() : undefined),
    isHome: true,
  },
  twists: {
    title: () => t("twists"),
    buttons: USUAL_BUTTONS,
    renew: ({ attributes }) => twisted(attributes.twists),
    afterRuleChange: ({ attributes }) => twisted(attributes.twists),
  },
  level: LEVEL,
  daily: dailyKind("daily"),
  dailyMix: dailyKind("dailyMix"),
  dailyDuel: dailyKind("dailyDuel"),
  maze: {
    title: ({ id, attributes }) =>
      id ? t("endlessLevelTitle", { number: id }) : mazeName(attributes.level) || t("maze"),
    buttons: USUAL_BUTTONS,
    renew: atChosenSpeed,
    afterRuleChange: staysForSpeed,
    looks: ({ id }) => (id ? { board: seasonOf(Number(id)) } : {}),
    canEdit: true,
  },
  race: RACE,
  versus: {
    title: versusTitle,
    buttons: ["watchReplay", "copyLink"],
    renew: (activity) => ({ ...activity, ...versus(activity.attributes) }),
    afterRuleChange: staysForSpeed,
    reword: sayIfItDoesNotCount,
    canEdit: true,
  },
  replay: {
    title: () => t("replay"),
    buttons: ["raceIt", "copyLink", "challenge"],
  },
  watch: {
    title: () => t("autopilot"),
    buttons: ["watchReplay", "copyLink", "challenge"],
    // The first release saved a game that was taken over under this kind.
    renew: (activity) => (activity.attributes.pilot ? activity : renewed(takenOver(activity))),
    afterRuleChange: (activity, rule) => (activity.attributes.level && staysForSpeed(activity, rule)) || watching(),
    canEdit: true,
  },
};

/** @param {Activity} activity @returns {Activity} */
export const renewed = (activity) => KINDS[activity.kind].renew?.(activity) ?? activity;
