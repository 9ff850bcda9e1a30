// A game of several snakes in words: who plays, on which keys, and how it ended.

import { eventsOf, isDeath, seatsOf } from "../engine/seats.js";
import { inner } from "../engine/wasm.js";
import { keyLabel } from "../input/key-labels.js";
import { SHARED_KEYS } from "../input/keys.js";
import { isUpright } from "../input/swipe.js";
import { isPhrase, say } from "../text/strings.js";
import { obstaclePhrase } from "./crash-words.js";

/**
 * @typedef {import("../engine/wasm.js").Universe} Universe
 * @typedef {import("../text/strings.js").Language} Language
 * @typedef {import("./crash-words.js").Telling} Telling
 *
 * @typedef {object} Match
 * @property {import("../engine/frame.js").Label[]} labels By seat.
 * @property {number} [you] The seat of a person who plays alone.
 * @property {number} people
 * @property {number} [roundsToWin]
 * @property {number} [goal] In foods.
 * @property {number} count Of the countdown; 0 outside one.
 */

/** Up, left, down and right, as W A S D are named. */
const SPOKEN_ORDER = [0, 3, 2, 1];
/** With more snakes the card lists only the leaders. The bar has every figure. */
const MOST_LISTED = 4;
const PODIUM = 3;
const HALVES = /** @type {const} */ (["leftHalf", "rightHalf", "bottomHalf", "topHalf"]);

/** @param {Language} language @param {string} player "person", a pilot or a bot. */
export function namePlayer(language, player) {
  const key = `${player}Name`;
  return isPhrase(key) ? say(language, key) : player;
}

/** @param {import("./session.js").Session} session @param {Universe} universe @param {Language} language @returns {Match} */
export function matchOf(session, universe, language) {
  const { people, rules, countdown } = session.loop;
  const you = people.length === 1 ? people[0] : undefined;
  const players = universe.players().map((player, seat) => (people.includes(seat) ? "person" : player));
  const labels = players.map((player, seat) => {
    const kind = namePlayer(language, player);
    const twins = players.filter((other) => other === player).length;
    const number = players.slice(0, seat + 1).filter((other) => other === player).length;
    const name = twins > 1 ? `${kind} ${number}` : kind;
    const keys = people.includes(seat) ? controlsOf(session, people.indexOf(seat), language) : undefined;
    return { name: seat === you ? say(language, "you") : name, keys };
  });
  return {
    labels,
    you,
    people: people.length,
    roundsToWin: rules?.rounds_to_win,
    goal: rules?.goal,
    count: countdown.count,
  };
}

/** @param {import("./session.js").Session} session @param {number} person @param {Language} language */
function controlsOf({ loop, keys, receiver, host }, person, language) {
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const spell = (/** @type {string[]} */ codes) =>
    SPOKEN_ORDER.flatMap((way) => (codes[way] ? keyLabel(codes[way], language) : [])).join(" ");
  if (loop.people.length === 1)
    return isTouched ? undefined : spell([keys.up, keys.right, keys.down, keys.left].map(([code]) => code));
  if (receiver.pads.hasPad(person)) return say(language, "gamepad");
  if (isTouched && person < 2) return say(language, HALVES[person + (isUpright(host) ? 2 : 0)]);
  return SHARED_KEYS[person] ? spell(SHARED_KEYS[person]) : say(language, "joinByPad");
}

/**
 * @param {Universe} universe That has ended.
 * @param {Match} match
 * @param {Telling} telling
 * @returns {import("./outcome.js").Outcome}
 */
export function matchOutcome(universe, match, telling) {
  const { language } = telling;
  const { labels, you, roundsToWin } = match;
  const winner = universe.winner();
  const hasNextRound = inner.has_next_round(universe);
  const prize = hasNextRound ? "Round" : "Match";
  const title =
    winner === undefined
      ? say(language, "draw")
      : say(language, winner === you ? `youWin${prize}` : `wins${prize}`, labels[winner]);
  const figures = seatsOf(universe).map(({ wins, score }) => (roundsToWin ? wins : score));
  const standings = figures.map((figure, seat) => ({ ...labels[seat], figure }));
  // Two stay in the order of the headline.
  if (standings.length > 2) standings.sort((a, b) => b.figure - a.figure);
  const listed = standings.length > MOST_LISTED ? standings.slice(0, PODIUM) : standings;
  const results = listed.map(({ name, figure }) =>
    say(language, "standing", { name, figure }).replaceAll(" ", "\u00a0"),
  );
  if (you !== undefined && figures.length > 2) {
    const place = 1 + figures.filter((figure) => figure > figures[you]).length;
    results.unshift(say(language, "yourPlace", { place, count: figures.length }));
  }
  const deaths = eventsOf(universe).filter(isDeath);
  const isByCrash = roundsToWin && seatsOf(universe).every((_, seat) => inner.cause_of(universe, seat) !== "time");
  const hasTimeRunOut = universe.steps() === universe.rules().time_limit;
  const reasons = isByCrash
    ? deaths.map((death) => describeDeath(universe, death, match, telling))
    : [say(language, hasTimeRunOut ? "timeUp" : "goalMet", { goal: match.goal })];
  return {
    headline: figures.length === 2 ? figures.join(" : ") : String(figures[you ?? winner ?? 0]),
    title,
    detail: results.join(" · "),
    reason: [...new Set(reasons)].join(" "),
    next: say(language, hasNextRound ? "nextRound" : "rematch"),
  };
}

/**
 * @param {Universe} universe
 * @param {import("../engine/seats.js").StepEvent} death Of its last step.
 * @param {Match} match
 * @param {Telling} telling
 */
export function describeDeath(universe, { kind, seat, other }, { labels, you }, telling) {
  const { language } = telling;
  const names = { name: labels[seat].name, other: other === you ? say(language, "youAsObject") : labels[other].name };
  if (kind === inner.EventKind.LostMeeting) return say(language, other === seat ? "metEqual" : "metLonger", names);
  const cause = inner.cause_of(universe, seat) ?? "";
  const isOwnBody = cause === "body" && seat === you;
  const phrase = obstaclePhrase(universe, { cause, seat }, isOwnBody ? "yourself" : "match", telling);
  return phrase ? say(language, phrase, names) : "";
}
