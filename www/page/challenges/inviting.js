// Making a challenge, and sending its link.

import { Game, readAndFree } from "../../game/site-api.js";
import { callServer, shortLink } from "../online/api.js";
import { copy } from "../sharing/hand-over.js";
import { playersName } from "../sharing/player-name.js";
import { bestRunOn, dealOf } from "../sharing/runs.js";
import { deedIn } from "../sharing/words.js";
import { language, t } from "../text/in-play/text.js";
import { allTables, ownRow, takeTable } from "./tables.js";

/** @typedef {import("../store/formats.js").Challenge} Challenge */

/** A browser lets a page share only for a few seconds after a click, and the long link should still make it. */
const PATIENCE_MS = 4000;

/**
 * The same run gives the same challenge again. A game that had help is not ranked, so the table then begins with the
 * player's best without it, or empty.
 * @param {string} replay
 */
export async function challengeFor(replay) {
  const hadHelp = readAndFree(Game.resume(replay), ({ position }) => position.helps.length > 0);
  const [run, deal] = [hadHelp ? bestRunOn(replay) : replay, dealOf(replay)];
  const made = allTables().find(
    (table) => table.yours && !table.isGone && table.deal === deal && ownRow(table)?.replay === run,
  );
  if (made) return made;
  const entry = { name: playersName(), replay: run ?? deal, lang: language() };
  return takeTable(await callServer("POST", "challenges", entry, PATIENCE_MS));
}

/** It has no picture, which in a chat would take the place of the link's preview. @param {Challenge} table */
export function invitationTo(table) {
  const run = ownRow(table)?.replay;
  const text = run
    ? t("deedAnd", { deed: deedIn(run, playersName()), closing: t("canYouBeatIt") })
    : t("joinChallenge");
  return { text, url: shortLink("challenge", table), confirmation: t("tableCopied") };
}

/** @param {Challenge} table */
export const copyTableLink = (table) => copy(shortLink("challenge", table), t("tableCopied"));
