// Writes games into the records and into their activity's progress, and shows the best.

import { game, hook } from "../site.js";
import { bests, isPilots, mergeResults, shedReplays } from "../store/results.js";
import { askToPersist, report, store } from "../store/store.js";
import { playing, summaryOfPlay } from "./director.js";
import { KINDS } from "./kinds.js";
import { countsForProgress, summaryOf } from "./summary.js";
import { noteMatch } from "./versus.js";

/** @typedef {import("../store/formats.js").Result} Result */

/** @param {import("./summary.js").Summary} summary @returns {Result} */
function resultOf({ rules: { key, theme, demo_pilot, best_pilot, snakes, feast, ...rules }, ...game }) {
  const { score, splits, fullMs, helps } = game;
  const id = Math.random().toString(36).slice(2, 8);
  return { id, key, rules, at: Date.now(), score, splits, fullMs, helps, replay: hook.replay };
}

/** The best before this game, under its rules. */
function storedBest() {
  const key = hook.universe?.rules().key;
  const results = store.read("records").filter((result) => result.key === key);
  const ownReplay = results.some(({ unfinished }) => unfinished) && hook.replay;
  return bests(results.filter(({ unfinished, replay }) => !unfinished || replay !== ownReplay)).score?.score ?? 0;
}

/** The edit that a game makes to its activity's progress. @param {import("./summary.js").Summary} summary */
function progressFrom(summary) {
  const { kind, id } = playing.activity;
  return (/** @type {import("../store/formats.js").Parts} */ parts) => {
    if (id && countsForProgress(summary)) KINDS[kind].noteProgress?.(parts, id, summary);
  };
}

/** @param {import("../../game/door.js").Universe} universe @param {{ unfinished?: true }} [marks] */
function record(universe, marks) {
  const summary = summaryOf(universe);
  const result = { ...resultOf(summary), ...marks };
  const noteProgress = progressFrom(summary);
  /** @param {import("../store/formats.js").Parts} parts */
  const edit = (parts) => {
    parts.records = mergeResults(parts.records, [result]);
    noteProgress(parts);
  };
  // A pilot's game is kept only where there is room for it, and is not worth a warning.
  if (isPilots(result)) store.commit({ edit });
  else store.keep({ edit, makeRoom: shedReplays }, result.unfinished && `best ${result.key}`).then(report);
}

/**
 * Each round counts toward a level or a daily course, and any other match to the tally once it is decided.
 * @param {import("../../game/door.js").Universe} universe
 */
function recordRound(universe) {
  const { activity } = playing;
  const summary = summaryOfPlay(universe);
  const winner = universe.winner();
  if (activity.id) store.keep({ edit: progressFrom(summary) }).then(report);
  else if (winner !== undefined && !summary.hasNextRound && countsForProgress(summary))
    store.keep({ edit: (parts) => noteMatch(parts, activity, winner) }).then(report);
}

function recordEnd() {
  const { universe } = hook;
  if (!universe || game.hasAttribute("replay")) return;
  if (game.state.snakes.length > 1) recordRound(universe);
  else record(universe);
  if (!game.piloted) askToPersist();
}

/** A best that the bar has shown is kept, even if this game is never finished, or is finished with help. */
function recordBestSoFar() {
  const { universe } = hook;
  if (universe && hook.countedScore > game.best && !universe.helps().length) record(universe, { unfinished: true });
}

export function keepScore() {
  game.addEventListener("snake-ready", () => {
    game.best = storedBest();
  });
  store.addEventListener("records", () => hook.raiseBest(storedBest()));
  for (const type of ["snake-pause", "snake-pilot"]) game.addEventListener(type, recordBestSoFar);
  game.addEventListener("snake-end", recordEnd);
}
