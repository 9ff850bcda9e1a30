// How a round or a game in a room ended, in words.

import { say } from "../online-api.js";
import { t } from "./text/text.js";

/** @typedef {import("../element/outcome.js").Outcome} Outcome */

/**
 * @param {import("./visit.js").Visit} visit
 * @param {Outcome} outcome As it would be told of a game on one device.
 * @returns {Outcome}
 */
export function resultOf({ room, names, race, session: { language } }, outcome) {
  const { seats, seat, roster } = room;
  const minded = names.filter((_, place) => seats[place].mindings).join(say(language, "listGap"));
  const note = minded ? t(language, "roomWasMinded", { names: minded }) : undefined;
  if (roster.phase !== "result") return { ...outcome, note };

  // The room's places count, since a match also ends when players leave it.
  const firsts = [...seats.keys()].filter((place) => roster.places[place] === 1);
  const [winner] = firsts.length === 1 ? firsts : [];
  const name = names[winner];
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
