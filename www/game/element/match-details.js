// The details of a game of several snakes, in words: the standings, and how each snake went out.

import { seatsWhere } from "../engine/position.js";
import { say } from "../text/strings.js";
import { obstaclePhrase } from "./crash-words.js";

/**
 * @typedef {import("../engine/position.js").Position} Position
 * @typedef {import("./crash-words.js").Telling} Telling
 * @typedef {import("./match.js").Match} Match
 */

/** With more snakes the card lists only the leaders. The bar has every figure. */
const MOST_LISTED = 4;
const PODIUM = 3;

/**
 * @param {Position} position Of a round that has ended.
 * @param {Match} match
 * @param {number[]} figures By seat: rounds won, or else the score.
 * @param {Telling} telling
 * @returns {Pick<import("./outcome.js").Outcome, "detail" | "reason"> & { title?: string }}
 */
export function smallPrint(position, match, figures, telling) {
  const { language } = telling;
  const { labels, you } = match;
  const { seats, outcome, hasNextRound } = position;
  const { places } = position.matchOutcome;
  const order = [...seats.keys()];
  // Two stay in the order of the headline.
  if (order.length > 2) order.sort((a, b) => places[a] - places[b]);
  // Several people at one device want to know who beat whom.
  const isOneOfThem = (/** @type {number} */ seat) => you === undefined && match.ownSeats.includes(seat);
  const listed = order.filter((seat, rank) => order.length <= MOST_LISTED || rank < PODIUM || isOneOfThem(seat));
  const results = listed.map((seat) =>
    say(language, "standing", { name: labels[seat].name, figure: figures[seat] }).replaceAll(" ", "\u00a0"),
  );
  const place = you !== undefined && (hasNextRound ? outcome.places : places)[you];
  const ownPlace = place && seats.length > 2 && say(language, "yourPlace", { place, count: seats.length });
  // Among dozens, a player's own place is more news than who won.
  const title = match.isMeadow && outcome.winner !== you && ownPlace;
  if (ownPlace && !match.isMeadow) results.unshift(ownPlace);
  const reasons = exitsToTell(position, match).map((seat) => describeExit(position, seat, match, telling));
  if (outcome.finish !== "elimination") {
    reasons.push(say(language, outcome.finish === "time" ? "timeUp" : "goalMet", { goal: match.goal }));
  }
  return { ...(title && { title }), detail: results.join(" · "), reason: [...new Set(reasons)].join(" ") };
}

/**
 * Any forfeit, and in a duel the crashes of people who were out before its end, or else those that ended it.
 * @param {Position} position
 * @param {Match} match
 */
function exitsToTell(position, { ownSeats, roundsToWin }) {
  const { seats, steps } = position;
  const forfeits = seatsWhere(position, ({ exit }) => exit?.cause === "forfeit");
  if (!roundsToWin) return forfeits;
  const own = ownSeats.filter((seat) => seats[seat].exit);
  const wasOutEarly = own.some((seat) => seats[seat].exit?.step !== steps);
  return [...(wasOutEarly ? own : seatsWhere(position, ({ exit }) => exit?.step === steps)), ...forfeits];
}

/**
 * @param {Position} position
 * @param {number} seat Whose snake is out.
 * @param {Pick<Match, "labels" | "you">} match
 * @param {Telling} telling
 */
export function describeExit(position, seat, { labels, you }, telling) {
  const { language } = telling;
  const { cause = "", by, isMeeting } = position.seats[seat].exit ?? {};
  const other = by === you ? say(language, "youAsObject") : labels[by ?? seat].name;
  const names = { name: labels[seat].name, other };
  if (cause === "forfeit") return say(language, "forfeited", names);
  if (isMeeting) return say(language, by === undefined ? "metEqual" : "metLonger", names);
  const isOwnBody = cause === "body" && seat === you;
  const phrase = obstaclePhrase(position, { cause, seat }, isOwnBody ? "yourself" : "match", telling);
  return phrase ? say(language, phrase, names) : "";
}
