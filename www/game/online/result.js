// How a round or a game in a room ended, in words.

import { say } from "../online-api.js";
import { t } from "./text/text.js";

/** @typedef {import("../element/outcome.js").Outcome} Outcome */

/** The seat that alone has the first place of a room's result. @param {import("./engine/client.js").Roster} roster */
export function winnerOf({ places }) {
  const firsts = [...places.keys()].filter((seat) => places[seat] === 1);
  return firsts.length === 1 ? firsts[0] : undefined;
}

/**
 * @param {import("./visit.js").Visit} visit
 * @param {Outcome} outcome As it would be told of a game on one device.
 * @returns {Outcome}
 */
export function resultOf({ room, names, race, isInMeadow, session: { language } }, outcome) {
  const { seats, seat, roster } = room;
  // In a crowd it matters only for the player and the winner.
  const matters = (/** @type {number} */ place) => !isInMeadow || place === seat || roster.places[place] === 1;
  const minded = names.filter((_, place) => seats[place].mindings && matters(place)).join(say(language, "listGap"));
  const note = minded ? t(language, "roomWasMinded", { names: minded }) : undefined;
  if (roster.phase !== "result" || isInMeadow) return { ...outcome, note };

  // The room's places count, since a match also ends when players leave it.
  const winner = winnerOf(roster);
  const name = winner === undefined ? "" : names[winner];
  const titles = race
    ? [t(language, "roomYouWinRace"), t(language, "roomWinsRace", { name })]
    : [say(language, "youWinMatch"), say(language, "winsMatch", { name })];
  const title = winner === undefined ? say(language, "draw") : titles[winner === seat ? 0 : 1];
  const isTriumph = winner !== undefined && winner === seat;
  if (!race) return { ...outcome, title, isTriumph, note };
  const detail =
    seat === undefined ? undefined : say(language, "yourPlace", { place: roster.places[seat], count: seats.length });
  return { headline: outcome.headline, title, isTriumph, detail, note };
}
