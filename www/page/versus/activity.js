// Matches: their rules, and the tally against each rival.

import { Game, namePlayer, readAndFree, wordsOf } from "../../game/site-api.js";
import { rulesIfAny } from "../play/rules.js";
import { countsForProgress } from "../play/summary.js";
import { PORTRAIT, settings } from "../settings/settings.js";
import { PLAY_ATTRIBUTES, query } from "../shell/address.js";
import { idOfSave } from "../store/saves.js";
import { report, store } from "../store/store.js";
import { language } from "../text/text.js";

/** @typedef {import("../store/formats.js").Activity} Activity */

/** @param {string | undefined} players The attribute. */
export const isMatch = (players) => wordsOf(players).length > 1;

/** @param {string} player */
export const nameOfPlayer = (player) => namePlayer(language(), player);

/**
 * A match at the player's speed, on a board that suits the screen. The query has the last word.
 * @param {Record<string, string>} chosen The players, the contest and any maze.
 * @returns {Activity}
 */
export function versus({ columns: _, rows: __, ...chosen }) {
  const asked = query(PLAY_ATTRIBUTES);
  const all = { ...chosen, speed: settings().speed, ...asked };
  const isBoardOpen = !["level", "columns", "rows", "seed", "mode"].some((name) => name in all);
  const wide = isBoardOpen && PORTRAIT.matches && rulesIfAny(all);
  const upright = wide && { columns: String(wide.height), rows: String(wide.width) };
  return { kind: "versus", attributes: { ...all, ...upright } };
}

/** The pilots that a person who plays alone is up against, each once. @param {Activity} activity */
export function rivalsIn({ attributes }) {
  const players = wordsOf(attributes.players);
  const rivals = players.filter((player) => player !== "person");
  return players.length - rivals.length === 1 ? [...new Set(rivals)] : [];
}

/**
 * A match that a person wins counts against each of its rivals, and one that a rival wins counts for that one.
 * @param {Activity} activity
 * @param {string} matchId
 * @param {number} winner The seat.
 * @param {{ givenUp?: true }} [marks]
 */
export function tallyMatch(activity, matchId, winner, marks) {
  const victor = wordsOf(activity.attributes.players)[winner];
  const won = Number(victor === "person");
  const rivals = rivalsIn(activity).filter((rival) => won || rival === victor);
  const value = Object.fromEntries(rivals.map((rival) => [rival, { won, lost: 1 - won, ...marks }]));
  if (rivals.length) store.keep({ table: "tally", id: matchId, value }).then(report);
}

/** A match that is given up from behind is lost to its leader. @param {import("../store/formats.js").Save} save */
export function giveUp(save) {
  const { activity, replay, matchId = idOfSave(save) } = save;
  if (activity.id || activity.kind === "meadow" || !rivalsIn(activity).length) return;
  try {
    const position = readAndFree(Game.resume(replay), (game) => game.position);
    const { places } = position.matchOutcome;
    const own = wordsOf(activity.attributes.players).indexOf("person");
    if (places[own] > 1 && countsForProgress(position))
      tallyMatch(activity, matchId, places.indexOf(1), { givenUp: true });
  } catch {
    // A match that cannot be read has no leader.
  }
}
