// The title, the result and the gauge of each kind of activity.

import { attempt, tidyLevel } from "../../game/site-api.js";
import { LEVEL } from "../campaign/display.js";
import { CHALLENGE } from "../challenges/display.js";
import { dailyDisplay } from "../daily/display.js";
import { RACE } from "../sharing/race.js";
import { nameIn } from "../store/mazes.js";
import { store } from "../store/store.js";
import { t } from "../text/in-play/text.js";
import { nameOfPlayer, rivalsIn } from "../versus/activity.js";
import { sayIfItDoesNotCount } from "./display.js";

/** @typedef {import("../store/formats.js").Activity} Activity */

/** Undefined for one that cannot be read: the game's own box says what is wrong with it. @param {string} level */
const mazeName = (level) => attempt(() => nameIn(tidyLevel(level)));

/** @param {Activity} activity */
function versusTitle(activity) {
  const contest = t(activity.attributes.contest === "arena" ? "arena" : "duel");
  const [rival, another] = rivalsIn(activity);
  if (!rival || another) return contest;
  const tally = store.read("tally")[rival];
  const title = t("against", { contest, name: nameOfPlayer(rival) });
  return tally ? `${title} · ${t("tally", tally)}` : title;
}

/** @type {Record<Activity["kind"], import("./display.js").Display>} */
export const DISPLAYS = {
  free: { title: () => t("freePlay") },
  twists: { title: () => t("twists") },
  level: LEVEL,
  daily: dailyDisplay("daily"),
  dailyMix: dailyDisplay("dailyMix"),
  dailyDuel: dailyDisplay("dailyDuel"),
  maze: {
    title: ({ id, attributes }) =>
      id ? t("endlessLevelTitle", { number: id }) : mazeName(attributes.level) || t("maze"),
    canEdit: true,
  },
  race: RACE,
  challenge: CHALLENGE,
  versus: { title: versusTitle, buttons: ["watchReplay", "copyLink"], reword: sayIfItDoesNotCount, canEdit: true },
  meadow: { title: () => t("meadow"), buttons: ["watchReplay", "copyLink"] },
  online: {
    title: ({ attributes }) =>
      /^(new|quick)$/.test(attributes.room) ? t("online") : t("roomTitle", { code: attributes.room.toUpperCase() }),
    buttons: [],
  },
  replay: {
    title: ({ ghostName: name }) => (name ? t("replayOf", { name }) : t("replay")),
    buttons: ["raceIt", "copyLink", "challenge"],
    tableOf: ({ id }) => id,
  },
  watch: { title: () => t("autopilot"), buttons: ["watchReplay", "copyLink", "challenge"], canEdit: true },
};
