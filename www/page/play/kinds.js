// The things that can be played on the site. A new one is a row here and in displays.js, and its name in store/formats.js.

import { wordsOf } from "../../game/site-api.js";
import { progressFromLevel } from "../campaign/progress.js";
import { seasonOf } from "../campaign/stars.js";
import { inChallenge } from "../challenges/activity.js";
import { dailyKind } from "../daily/activity.js";
import { meadow } from "../meadow/activity.js";
import { freeAttributes, settings } from "../settings/settings.js";
import { PLAY_ATTRIBUTES, query } from "../shell/address.js";
import { twisted } from "../twists/activity.js";
import { isMatch, versus } from "../versus/activity.js";

/**
 * @typedef {import("../store/formats.js").Activity} Activity
 *
 * @typedef {object} Kind
 * @property {(activity: Activity) => Activity} [renew] What a new game of it is now; by default the same again.
 * @property {(activity: Activity) => boolean} [hasExpired] Whether it is too late to begin.
 * @property {(activity: Activity, rule: string) => Activity | undefined} [afterRuleChange] What it becomes when Classic changes a rule and is closed. By default, free play.
 * @property {(id: string, game: import("./summary.js").Summary) => import("../store/formats.js").Row[]} [progressFrom] What a game adds to it.
 * @property {(activity: Activity) => import("../../game/site-api.js").Looks} [looks] In place of the player's own.
 * @property {boolean} [isHome] Whether it is where Leave leads, and so needs no title.
 */

/** @returns {Activity} */
export function freePlay() {
  const attributes = freeAttributes();
  // A room's rules are the link's alone, and not this device's settings.
  if (attributes.room) return inRoom(query(PLAY_ATTRIBUTES));
  if (attributes.replay) return { kind: "replay", attributes };
  if (attributes.contest === "meadow") return meadow({});
  if (isMatch(attributes.players)) return versus({});
  return { kind: attributes.twists ? "twists" : "free", attributes };
}

/** @param {Record<string, string>} attributes With `room` among them. @returns {Activity} */
export const inRoom = (attributes) => ({ kind: "online", attributes });

/** @param {string} replay @returns {Activity} */
export const viewing = (replay) => ({ kind: "replay", attributes: { replay } });

/** @param {string} ghost @param {string} [ghostName] @returns {Activity} */
export const racing = (ghost, ghostName) => ({ kind: "race", attributes: {}, ghost, ...(ghostName && { ghostName }) });

/** A pilot on the rules of free play, or on these. @param {Record<string, string>} [attributes] @returns {Activity} */
export const watching = (attributes = { ...freePlay().attributes, replay: "" }) => ({
  kind: "watch",
  attributes: { ...attributes, pilot: "champion", autoplay: "true" },
});

/** Whether nobody plays it, or a server does: then it is not saved, and Leave goes back to what came before. @param {Activity} activity */
export const isWatched = ({ attributes: { replay, pilot, room, players = "person" } }) =>
  !!(replay || pilot || room) || !wordsOf(players).includes("person");

/** What a pilot's game is once a person has the snake. @param {Activity} activity @returns {Activity} */
export function takenOver({ attributes: { pilot, autoplay, rate, ...attributes }, kind }) {
  if (attributes.contest === "meadow") return { kind: "meadow", attributes };
  if (isMatch(attributes.players)) return { kind: "versus", attributes };
  if (kind === "watch" && attributes.level) return { kind: "maze", attributes };
  return { kind: attributes.twists ? "twists" : "free", attributes };
}

/** A ghost holds the game to its own speed, so it goes with that. @param {Activity} activity @returns {Activity} */
function atChosenSpeed(activity) {
  const speed = query(PLAY_ATTRIBUTES).speed || settings().speed;
  if (speed === activity.attributes.speed) return activity;
  return { ...activity, attributes: { ...activity.attributes, speed }, ghost: undefined };
}

/** A maze brings all of its rules but the speed. @type {NonNullable<Kind["afterRuleChange"]>} */
const staysForSpeed = (activity, rule) => (rule === "speed" ? atChosenSpeed(activity) : undefined);

/** A level's maze, which has its number as an id, lies in its season's garden. @type {Kind} */
const IN_MAZE = {
  renew: atChosenSpeed,
  afterRuleChange: staysForSpeed,
  looks: ({ id }) => (id ? { board: seasonOf(Number(id)) } : {}),
};

/** @type {Record<Activity["kind"], Kind>} */
export const KINDS = {
  free: {
    renew: freePlay,
    // A link's maze, seed and goal are kept, as a level is.
    afterRuleChange: (_, rule) => (rule === "speed" ? freePlay() : undefined),
    isHome: true,
  },
  twists: {
    renew: ({ attributes }) => twisted(attributes.twists),
    afterRuleChange: ({ attributes }) => twisted(attributes.twists),
  },
  level: { ...IN_MAZE, progressFrom: progressFromLevel },
  daily: dailyKind("daily"),
  dailyMix: dailyKind("dailyMix"),
  dailyDuel: dailyKind("dailyDuel"),
  maze: IN_MAZE,
  race: {},
  challenge: { renew: (activity) => inChallenge(activity.id ?? "") ?? activity },
  versus: {
    renew: (activity) => ({ ...activity, ...versus(activity.attributes) }),
    afterRuleChange: staysForSpeed,
  },
  meadow: { renew: ({ attributes }) => meadow(attributes), afterRuleChange: staysForSpeed },
  replay: {},
  online: {},
  watch: {
    // The first release saved a game that was taken over under this kind.
    renew: (activity) => (activity.attributes.pilot ? activity : renewed(takenOver(activity))),
    afterRuleChange: (activity, rule) => (activity.attributes.level && staysForSpeed(activity, rule)) || watching(),
  },
};

/** @param {Activity} activity @returns {Activity} */
export const renewed = (activity) => KINDS[activity.kind].renew?.(activity) ?? activity;
