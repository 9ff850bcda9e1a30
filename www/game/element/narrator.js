// What a screen reader is told.

import { eventsOf, isDeath } from "../engine/seats.js";
import { HEADINGS, pointOf } from "../engine/state.js";
import { engine, inner } from "../engine/wasm.js";
import { say } from "../text/strings.js";
import { obstaclePhrase } from "./crash-words.js";
import { describeDeath } from "./match.js";

/**
 * @typedef {import("../engine/wasm.js").Universe} Universe
 * @typedef {import("../text/strings.js").Language} Language
 * @typedef {import("./crash-words.js").Telling} Telling
 */

/** Ahead and to both sides, in quarter turns. Behind is only the snake's own neck. */
const WAYS_TO_LOOK = [0, 1, 3];
/** In cells. A toadstool or a warp that is further off goes unmentioned. */
const NEAR = 3;

/**
 * @param {Pick<import("./model.js").Model, "state" | "language" | "stoneNames" | "outcome" | "match" | "twists">} model
 * @param {import("../play/loop.js").Happening} [happening] None for a new game.
 * @param {Universe} [board] Given where the player wants to hear the position.
 */
export function newsOf({ state, language, stoneNames, outcome, match, twists }, happening, board) {
  const news = outcome
    ? resultNews(outcome, state.status === "dead", !!match, language)
    : [
        ...(happening ? [] : twists.flatMap(({ name, hint }) => [name, hint])),
        happening === "pause" && say(language, "paused"),
        (happening === "pause" || happening === "eat") &&
          !(match && match.you !== 0) &&
          `${say(language, "score")} ${state.score}`,
        board && describeBoard(board, { language, stoneNames }),
      ];
  return news
    .filter((sentence) => typeof sentence === "string")
    .reduce((text, sentence) => {
      const gap = /[.!。！]$/.test(text) ? " " : say(language, "sentenceGap");
      return text ? text + gap + sentence : sentence;
    }, "");
}

/**
 * @param {import("./outcome.js").Outcome} outcome
 * @param {boolean} isDead
 * @param {boolean} isMatch
 * @param {Language} language
 */
function resultNews({ headline, title, stars, detail, reason, note }, isDead, isMatch, language) {
  const over = say(language, "over");
  const score = `${say(language, "score")} ${headline}`;
  const opening = isMatch ? [title, reason] : [isDead && over, reason, score, title !== over && title];
  return [...opening, stars !== undefined && say(language, "starsOfThree", { stars }), detail, note];
}

/**
 * Who plays, as a countdown begins; and after a step, who crashed and whether a person's snake is back.
 * @param {import("./model.js").Model} model
 * @param {Universe} universe
 * @param {import("../play/loop.js").Loop} [stepped] Given after a step.
 */
export function matchNews({ match, language, stoneNames }, universe, stepped) {
  if (!match) return "";
  const { labels, count } = match;
  const players = labels.map(({ name, keys }) => (keys ? `${name} (${keys})` : name)).join(say(language, "listGap"));
  if (count) return say(language, "getReady", { players });
  const sentences = stepped?.events.map((event) => {
    if (isDeath(event)) return describeDeath(universe, event, match, { language, stoneNames });
    const isBack = event.kind === inner.EventKind.Returned && stepped.people.includes(event.seat);
    return isBack && say(language, "backIn", labels[event.seat]);
  });
  return sentences?.filter(Boolean).join(" ");
}

/**
 * A toadstool scores nothing, and its news is what it does to the keys.
 * @param {import("./model.js").Model} model
 * @param {Universe} universe
 * @param {import("../play/loop.js").Loop} loop
 */
export function dizzyNews({ language }, universe, { events, people }) {
  const meal = events.find(
    ({ kind, seat, other }) => kind === inner.EventKind.Ate && other === engine.Cell.Toadstool && people.includes(seat),
  );
  const head = meal && universe.things().find(({ cell, kind }) => cell === meal.cell && kind === engine.Cell.Head);
  return head && say(language, "dizzyFor", { ...head });
}

/** @param {Language} language @param {import("../engine/state.js").Heading} heading @param {number} cells */
const offset = (language, heading, cells) =>
  say(language, "offset", { heading: say(language, heading).toLowerCase(), cells: Math.abs(cells) });

/** For example: "Heading right. Food 3 right, 2 up. Wall 1 down." @param {Universe} universe @param {Telling} telling */
function describeBoard(universe, telling) {
  const { language } = telling;
  const heading = say(language, HEADINGS[universe.heading()]).toLowerCase();
  const hasFlipped = eventsOf(universe).some(({ kind }) => kind === inner.EventKind.Flipped);
  const sentences = [
    hasFlipped && say(language, "flipped"),
    say(language, "heading", { heading }),
    ...describeThings(universe, language),
    ...describeDangers(universe, telling),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * The way to the nearest thing to go for, and to what else matters now. Every way is from the head.
 * @param {Universe} universe
 * @param {Language} language
 */
function describeThings(universe, language) {
  const { Food, Key, Crate, Mark, Toadstool, Warp, Mine, Head } = engine.Cell;
  const head = pointOf(universe.head(), universe.width());
  /** @param {number} cell */
  const locate = (cell) => {
    const { x, y } = pointOf(cell, universe.width());
    const dx = x - head.x;
    const dy = y - head.y;
    const ways = [];
    if (dx) ways.push(offset(language, dx > 0 ? "right" : "left", dx));
    if (dy) ways.push(offset(language, dy > 0 ? "down" : "up", dy));
    return { way: ways.join(", "), distance: Math.hypot(dx, dy) };
  };
  const special = universe.special()?.cell;
  const foods = [...universe.foods()].filter((cell) => cell !== special).map((cell) => ({ cell, kind: Food }));
  // Of a food that is listed twice, the twists' own account comes first and says more.
  const things = /** @type {ReturnType<Universe["things"]>} */ ([...universe.things(), ...foods])
    .map((thing) => ({ ...thing, ...locate(thing.cell) }))
    .sort((a, b) => a.distance - b.distance);
  /** @param {number[]} kinds */
  const nearest = (...kinds) => things.find(({ kind }) => kinds.includes(kind));
  /** @param {import("../text/strings.js").Phrase} phrase @param {import("../text/strings.js").Values} [thing] */
  const tell = (phrase, thing) => thing && say(language, phrase, thing);
  /** @param {number} kind */
  const near = (kind) => things.find((thing) => thing.kind === kind && thing.distance <= NEAR);

  const goal = nearest(Food, Key, Crate);
  const sides = HEADINGS.filter((_, side) => ((goal?.shields ?? 0) >> side) & 1).map((side) =>
    say(language, side).toLowerCase(),
  );
  return [
    tell(
      "dizzyFor",
      things.find(({ kind, distance }) => kind === Head && !distance),
    ),
    tell(goal?.kind === Key ? "keyAt" : goal?.kind === Crate ? "crateAt" : "foodAt", goal),
    goal?.kind === Crate && tell("markAt", nearest(Mark)),
    sides.length && tell("shieldsOn", { sides: sides.join(say(language, "listGap")) }),
    goal?.to !== undefined && tell("otherEndAt", locate(goal.to)),
    tell("toadstoolAt", near(Toadstool)),
    tell("warpAt", near(Warp)),
    tell(
      "fuseAt",
      things.find(({ kind, stage }) => kind === Mine && stage),
    ),
  ];
}

/** The nearest danger, and any that is as near. @param {Universe} universe @param {Telling} telling */
function describeDangers(universe, telling) {
  const { language } = telling;
  const dangers = WAYS_TO_LOOK.flatMap((quarters) => {
    const direction = (universe.heading() + quarters) % 4;
    const danger = universe.danger(direction);
    return danger ? [{ ...danger, heading: direction }] : [];
  });
  const nearest = Math.min(...dangers.map((danger) => danger.distance));
  return dangers
    .filter(({ distance }) => distance === nearest)
    .flatMap((danger) => {
      const phrase = obstaclePhrase(universe, danger, "warning", telling);
      const way = offset(language, HEADINGS[danger.heading], danger.distance);
      return phrase ? say(language, "dangerAt", { danger: say(language, phrase), way }) : [];
    });
}
