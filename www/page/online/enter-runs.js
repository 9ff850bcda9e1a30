// Sends a game that the player has played to the tables that it belongs on.

import { allTables, ownRow, storedTable } from "../challenges/tables.js";
import { playing } from "../play/director.js";
import { isWatched } from "../play/kinds.js";
import { dealOf } from "../sharing/runs.js";
import { game, hook } from "../shell/site.js";
import { isComparing, isOfWorld, sendBest } from "../world/comparing.js";
import { send } from "./outbox.js";

/** The game on the board, if it is one that can be ranked. */
export function rankedRun() {
  const { position } = hook;
  const isRanked = position?.steps && position.seats.length === 1 && !position.helps.length;
  return isRanked && !isWatched(playing.activity) ? hook.replay : undefined;
}

/** The one that is being played, and any other on its deal that the player has joined. @param {string} replay */
function challengesFor(replay) {
  const isEntered = (/** @type {import("../challenges/tables.js").Challenge} */ table) =>
    table.code === playing.activity.id || ((table.yours || ownRow(table)) && table.deal === dealOf(replay));
  return allTables().filter((table) => !table.isGone && isEntered(table));
}

function enterRun() {
  const replay = rankedRun();
  if (!replay) return;
  for (const { code } of challengesFor(replay)) send({ to: code, replay });
  if (isComparing() && isOfWorld(playing.activity)) sendBest(replay);
}

/** Under some twists a game has no end. */
function enterIfBestSoFar() {
  const { kind, id = "" } = playing.activity;
  const table = kind === "challenge" && storedTable(id);
  const [replay, best] = table && !table.isGone ? [rankedRun(), ownRow(table)?.replay] : [];
  if (replay && (best ? Number(hook.position?.compareWith(best)) > 0 : hook.position?.eaten)) send({ to: id, replay });
}

export function enterRuns() {
  game.addEventListener("snake-end", enterRun);
  for (const type of ["snake-pause", "snake-pilot"]) game.addEventListener(type, enterIfBestSoFar);
}
