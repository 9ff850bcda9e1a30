// A game of several snakes in words: who plays, on which keys, and how it ended.

import { playerIn } from "../engine/position.js";
import { isMeadow } from "../engine/state.js";
import { keyLabel } from "../input/key-labels.js";
import { SHARED_KEYS } from "../input/keys.js";
import { isUpright } from "../input/swipe.js";
import { isPhrase, say } from "../text/strings.js";

/**
 * @typedef {import("../engine/position.js").Position} Position
 * @typedef {import("../text/strings.js").Language} Language
 * @typedef {import("./crash-words.js").Telling} Telling
 *
 * @typedef {object} Match
 * @property {import("../engine/frame.js").Label[]} labels By seat.
 * @property {number} [you] The seat of a person who plays alone.
 * @property {number[]} ownSeats Those of the people at this device.
 * @property {boolean} isMeadow
 * @property {number} [roundsToWin]
 * @property {number} [goal] In foods.
 * @property {number} count Of the countdown; 0 outside one.
 *
 * @typedef {object} Device What the people here steer with.
 * @property {import("../input/keys.js").KeyMap} keys
 * @property {import("../input/pad-seats.js").PadSeats} pads
 * @property {HTMLElement} host
 */

/** Up, left, down and right, as W A S D are named. */
const SPOKEN_ORDER = [0, 3, 2, 1];
const HALVES = /** @type {const} */ (["leftHalf", "rightHalf", "bottomHalf", "topHalf"]);

/** They come with the art of matches. Until then a result says only who won. @type {typeof import("./match-details.js")} */
export let matchDetails = { smallPrint: () => ({}), describeExit: () => "" };

/** @param {typeof matchDetails} added */
export function addMatchDetails(added) {
  matchDetails = added;
}

/** @param {Language} language @param {string} player "person", a pilot or a bot. */
export function namePlayer(language, player) {
  const key = `${player}Name`;
  return isPhrase(key) ? say(language, key) : player;
}

/**
 * @param {Position} position
 * @param {Pick<Match, "ownSeats" | "count">} play
 * @param {Device} device
 * @param {Language} language
 * @returns {Match}
 */
export function matchOf(position, { ownSeats, count }, device, language) {
  const you = ownSeats.length === 1 ? ownSeats[0] : undefined;
  const names = position.seats.map(({ kind, name }, seat) => {
    if (kind === "person" && name) return name;
    return namePlayer(language, ownSeats.includes(seat) ? "person" : playerIn(position, seat));
  });
  const labels = names.map((name, seat) => {
    const namesakes = names.filter((other) => other === name).length;
    const number = names.slice(0, seat + 1).filter((other) => other === name).length;
    const numbered = namesakes > 1 ? `${name} ${number}` : name;
    const person = ownSeats.indexOf(seat);
    const keys = person < 0 ? undefined : controlsOf(device, person, ownSeats.length, language);
    return { name: seat === you ? say(language, "you") : numbered, keys };
  });
  const { rounds_to_win: roundsToWin, goal } = position.rules;
  return { labels, you, ownSeats, isMeadow: isMeadow(position.rules), roundsToWin, goal, count };
}

/** @param {Device} device @param {number} person @param {number} people @param {Language} language */
function controlsOf({ keys, pads, host }, person, people, language) {
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const spell = (/** @type {string[]} */ codes) =>
    SPOKEN_ORDER.flatMap((way) => (codes[way] ? keyLabel(codes[way], language) : [])).join(" ");
  if (people === 1)
    return isTouched ? undefined : spell([keys.up, keys.right, keys.down, keys.left].map(([code]) => code));
  if (pads.hasPad(person)) return say(language, "gamepad");
  if (isTouched && person < 2) return say(language, HALVES[person + (isUpright(host) ? 2 : 0)]);
  return SHARED_KEYS[person] ? spell(SHARED_KEYS[person]) : say(language, "joinByPad");
}

/**
 * @param {Position} position Of a round that has ended.
 * @param {Match} match
 * @param {Telling} telling
 * @returns {import("./outcome.js").Outcome}
 */
export function matchOutcome(position, match, telling) {
  const { language } = telling;
  const { labels, you, roundsToWin } = match;
  const { seats, outcome, hasNextRound } = position;
  const { winner } = outcome;
  const prize = hasNextRound ? "Round" : "Match";
  const title =
    winner === undefined
      ? say(language, outcome.verdict === "drawn" ? "draw" : "over")
      : say(language, winner === you ? `youWin${prize}` : `wins${prize}`, labels[winner]);
  const figures = seats.map(({ wins, score }) => (roundsToWin ? wins : score));
  return {
    headline: figures.length === 2 ? figures.join(" : ") : String(figures[you ?? winner ?? 0]),
    title,
    ...matchDetails.smallPrint(position, match, figures, telling),
    next: say(language, hasNextRound ? "nextRound" : match.isMeadow ? "again" : "rematch"),
  };
}
