// The runs that belong to a day's courses.

import { Game, optionsOf, readAndFree } from "../../game/site-api.js";
import { countsForProgress } from "../play/summary.js";
import { bestRunOn, dealOf, rulesIn } from "../sharing/runs.js";
import { store } from "../store/store.js";
import { COURSES, dateOf } from "./courses.js";

const COURSES_OF_ONE = /** @type {const} */ (["daily", "dailyMix"]);

/** @param {"daily" | "dailyMix"} course @param {string} date */
function dealOfCourse(course, date) {
  const attributes = COURSES[course](date);
  return readAndFree(Game.deal(optionsOf((name) => attributes[name])), (game) => game.replay());
}

/** Which of those days' courses a replay is on, if any. @param {string} replay @param {string[]} dates */
export function courseOf(replay, dates) {
  const deal = dealOf(replay);
  const seed = deal && readAndFree(Game.dealOf(deal), ({ position }) => String(position.seed));
  const all = dates.flatMap((date) => COURSES_OF_ONE.map((course) => ({ course, date })));
  return all.find(({ course, date }) => COURSES[course](date).seed === seed && dealOfCourse(course, date) === deal);
}

/** A group that plays the day's course by its challenge must keep its streaks. @param {import("../store/formats.js").Activity} activity */
export const courseInChallenge = ({ kind, ghost = "" }) =>
  kind === "challenge" ? courseOf(ghost, [dateOf()])?.course : undefined;

/** The player's best, and one made step by step only if they have no other. @param {"daily" | "dailyMix"} course @param {string} date */
function runOn(course, date) {
  const deal = dealOfCourse(course, date);
  const { key } = rulesIn(deal);
  const { score } = store.read(course)[date] ?? {};
  /** @param {import("../store/formats.js").Result} result */
  const isOnCard = (result) =>
    result.key === key && result.score === score && countsForProgress(result) && dealOf(result.replay ?? "") === deal;
  return bestRunOn(deal) ?? store.read("records").findLast(isOnCard)?.replay;
}

/** A duel has no ghost to race. @param {string} date @param {string} [preferred] A course. */
export function dailyRun(date, preferred) {
  const mix = preferred === "dailyMix" && runOn("dailyMix", date);
  return mix || runOn("daily", date) || runOn("dailyMix", date);
}
