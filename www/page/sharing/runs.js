// What the site asks of a run of one snake, which it holds as a replay.

import { attempt, Game, readAndFree } from "../../game/site-api.js";
import { isPilots } from "../store/results.js";
import { store } from "../store/store.js";
import { t } from "../text/in-play/text.js";

/** @typedef {{ score: number, eaten: number, steps: number, won: boolean }} Figures */

/** A result's card asks again each time that it is drawn. */
let last = { replay: "", deal: "" };

/** Its rules and seed, as a replay with no steps. Empty for a text that cannot be read. @param {string} replay */
export function dealOf(replay) {
  if (replay !== last.replay)
    last = { replay, deal: attempt(() => readAndFree(Game.dealOf(replay), (game) => game.replay())) ?? "" };
  return last.deal;
}

/** @param {string} replay */
export const rulesIn = (replay) => readAndFree(Game.dealOf(replay), (game) => game.rules);

/** @param {string} replay @param {string} other Of the same deal. */
export const isBetter = (replay, other) =>
  !!attempt(() => readAndFree(Game.resume(replay), ({ position }) => position.compareWith(other) > 0));

/** Whether the records say that this player played it. @param {string} [replay] */
export const isRecorded = (replay) =>
  store.read("records").some((result) => result.replay === replay && !isPilots(result));

/** The player's best recorded run on the deal of a replay, among those with no help. @param {string} replay */
export function bestRunOn(replay) {
  const [deal, { key, goal }] = [dealOf(replay), rulesIn(replay)];
  const results = store.read("records").filter((result) => result.key === key && !result.helps.length);
  const onDeal = results.filter((result) => result.replay && dealOf(result.replay) === deal);
  // Comparing plays both games, so the scores go first where they decide.
  const most = goal ? 0 : Math.max(...onDeal.map(({ score }) => score));
  const runs = onDeal.filter(({ score }) => score >= most).map((result) => String(result.replay));
  return runs.length ? runs.reduce((best, run) => (isBetter(run, best) ? run : best)) : undefined;
}

/** @param {import("../../game/site-api.js").Position} position @returns {Figures} */
export const figuresOf = ({ score, eaten, steps, seats }) => ({ score, eaten, steps, won: seats[0].status === "won" });

/** What a run is ranked by, in a word or two. @param {Figures} figures @param {number} goal */
export function rankedFigure(figures, goal) {
  if (!goal) return String(figures.score);
  return figures.won ? t("raceSteps", figures) : t("raceFoods", { ...figures, goal });
}
