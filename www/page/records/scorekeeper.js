// Writes games into the records and into their activity's progress, and shows the best.

import { playing, summaryOfPlay } from "../play/director.js";
import { isWatched, KINDS } from "../play/kinds.js";
import { countsForProgress, summaryOf } from "../play/summary.js";
import { isTryOut } from "../play/unfinished.js";
import { game, hook } from "../shell/site.js";
import { randomId } from "../store/leftovers.js";
import { bests, changesToRecord } from "../store/results.js";
import { askToPersist, report, store } from "../store/store.js";
import { tallyMatch } from "../versus/activity.js";

/** @typedef {import("../store/formats.js").Result} Result */

/** @param {import("../play/summary.js").Summary} summary @returns {Result} */
function resultOf({
  rules: { key, theme, demo_pilot, best_pilot, snakes, feast, characters, time_limit, ...rules },
  ...game
}) {
  const { score, splits, fullMs, helps } = game;
  const { activity } = playing;
  return {
    ...{ id: randomId(), key, rules, at: Date.now(), score, splits, fullMs, helps, replay: hook.replay },
    ...(isWatched(activity) && { watched: true }),
    ...(isTryOut(activity) && { draft: activity.draft }),
  };
}

/** The best before this game, under its rules. */
function storedBest() {
  const key = hook.position?.rules.key;
  const results = store.read("records").filter((result) => result.key === key);
  const ownReplay = results.some(({ unfinished }) => unfinished) && hook.replay;
  return bests(results.filter(({ unfinished, replay }) => !unfinished || replay !== ownReplay)).score?.score ?? 0;
}

/** What a game adds to its activity's progress. @param {import("../play/summary.js").Summary} summary */
function progressFrom(summary) {
  const { kind, id } = playing.activity;
  return (id && countsForProgress(summary) && KINDS[kind].progressFrom?.(id, summary)) || [];
}

/** @param {import("../../game/site-api.js").Position} position @param {{ unfinished?: true }} [marks] */
function record(position, marks) {
  const summary = summaryOf(position);
  const result = { ...resultOf(summary), ...marks };
  const saving = store.keep(...changesToRecord(store.read("records"), result), ...progressFrom(summary));
  // A game that nobody played is not worth a warning.
  if (!result.watched) saving.then(report);
}

/**
 * Each round counts toward a level or a daily course, and any other match to the tally once it is decided.
 * @param {import("../../game/site-api.js").Position} position
 */
function recordRound(position) {
  const { activity, matchId } = playing;
  const summary = summaryOfPlay(position);
  const { winner } = position.matchOutcome;
  if (activity.id) store.keep(...progressFrom(summary)).then(report);
  else if (winner !== undefined && countsForProgress(summary)) tallyMatch(activity, matchId, winner);
}

function recordEnd() {
  const { position } = hook;
  if (!position || game.hasAttribute("replay") || game.state.room) return;
  if (hook.hasBest) record(position);
  else if (position.rules.contest !== "meadow") recordRound(position);
  if (!game.piloted) askToPersist();
}

/** A best that the bar has shown is kept, even if this game is never finished, or is finished with help. */
function recordBestSoFar() {
  const { position } = hook;
  if (position && hook.countedScore > game.best && !position.helps.length) record(position, { unfinished: true });
}

export function keepScore() {
  game.addEventListener("snake-ready", () => {
    game.best = storedBest();
  });
  store.addEventListener("records", () => hook.raiseBest(storedBest()));
  for (const type of ["snake-pause", "snake-pilot"]) game.addEventListener(type, recordBestSoFar);
  game.addEventListener("snake-end", recordEnd);
}
