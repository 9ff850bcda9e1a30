// Today's three courses.

import { h, nameTwists, wordsOf } from "../../game/site-api.js";
import { shareDailyResult } from "../sharing/share.js";
import { closeAndPlay, openPanel } from "../shell/dialog/dialog.js";
import { pictureButton } from "../shell/dialog/gallery.js";
import { startPicture } from "../shell/pictures/games.js";
import { button } from "../shell/site.js";
import { store } from "../store/store.js";
import { language, t } from "../text/later/text.js";
import { dailyRules, describeRules } from "../text/rules.js";
import { nameOfPlayer } from "../versus/activity.js";
import { todays } from "./activity.js";
import { COURSE_NAMES, COURSES, dateOf } from "./courses.js";
import { MEDALS, medalFor, targetsOf } from "./medals.js";
import { coursesPlayed, streak } from "./streak.js";

/** @typedef {import("./courses.js").Course} Course */

const DAYS_SHOWN = 7;

export function open() {
  openPanel({ title: () => t("dailyChallenge"), shape: "roomy", render, foot });
}

/** The date is read again, since the panel may have been open overnight. @param {Course} course */
const begin = (course) => closeAndPlay(todays(course));

/** @param {Course} course @param {string} date */
function lineOf(course, date) {
  if (course === "daily") return describeRules(dailyRules(date));
  const { twists, players, goal } = COURSES[course](date);
  const task = players
    ? t("dailyDuelLine", { name: nameOfPlayer(wordsOf(players)[1]), goal })
    : t("dailyMixLine", { goal });
  return [nameTwists(language(), wordsOf(twists)), task].filter(Boolean).join(" · ");
}

/** Each medal with the score that it takes. @param {Course} course @param {string} date @param {number} score */
function medals(course, date, score) {
  const discs = targetsOf(course, date).map((target, place) => {
    const medal = MEDALS[place];
    const words = t(score >= target ? "medalHeld" : "medalToWin", { medal: t(medal), target });
    return h(
      "i",
      { class: score >= target ? `medal ${medal}` : "medal", role: "img", "aria-label": words, title: words },
      String(target),
    );
  });
  return h("span", { class: "medals" }, ...discs);
}

/** @param {Course} course @param {string} date */
function card(course, date) {
  const best = store.read(course)[date];
  const exhibit = {
    name: t(`${course}Course`),
    line: lineOf(course, date),
    picture: startPicture(COURSES[course](date)),
  };
  const button = pictureButton(
    exhibit,
    () => begin(course),
    best && t("todaysBest", { score: t(`${course}Score`, best) }),
  );
  button.append(medals(course, date, best?.score ?? 0));
  return button;
}

/** One of the last days, with a dot for each of its courses. @param {number} daysAgo */
function day(daysAgo) {
  const date = dateOf(-daysAgo);
  const name = new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, { weekday: "short" });
  const dots = COURSE_NAMES.map((course) => {
    const { medal = "" } = medalFor(course, date, store.read(course)[date]?.score ?? 0);
    return h("i", { class: `medal ${medal}` });
  });
  const count = coursesPlayed(date).length;
  return h(
    "li",
    { class: count > 0 && "played", "aria-current": daysAgo === 0 && "date" },
    name,
    h("span", { role: "img", "aria-label": t("coursesPlayed", { count }) }, ...dots),
  );
}

function render() {
  const date = dateOf();
  const week = Array.from({ length: DAYS_SHOWN }, (_, place) => day(DAYS_SHOWN - 1 - place));
  return [
    h("div", { class: "courses" }, ...COURSE_NAMES.map((course) => card(course, date))),
    h("ol", { class: "week" }, ...week),
    h("small", {}, t("dailyNote")),
  ];
}

function foot() {
  const date = dateOf();
  const next = () => COURSE_NAMES.find((course) => !coursesPlayed(dateOf()).includes(course)) ?? "daily";
  return [
    h("p", {}, h("strong", {}, t("standingStreak", { days: streak() })), " ", h("small", {}, date)),
    coursesPlayed(date).length > 0 && button(t("copyResult"), () => shareDailyResult(date)),
    button(t("play"), () => begin(next()), { class: "main" }),
  ];
}
