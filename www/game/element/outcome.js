// A finished game, in words.

import { nameHelps, say } from "../text/strings.js";
import { obstaclePhrase } from "./crash-words.js";
import { matchOutcome } from "./match.js";

/**
 * @typedef {import("../text/strings.js").Language} Language
 * @typedef {import("../engine/position.js").Position} Position
 * @typedef {import("./crash-words.js").Telling} Telling
 *
 * @typedef {object} Outcome
 * @property {string} headline The score.
 * @property {string} title How it compares, or who won.
 * @property {boolean} [isTriumph] Whether it is one to cheer.
 * @property {boolean} [isNewBest]
 * @property {number} [stars] Of three.
 * @property {string} [detail]
 * @property {string} [reason] What ended it.
 * @property {string} [note] Why it does not count.
 * @property {string} [next] The main button's label, where what comes next is not simply another game.
 *
 * @typedef {object} Judging
 * @property {boolean} isReplay
 * @property {boolean} isVictory
 * @property {number} best Before this game.
 * @property {boolean} hasBest Whether it is of a kind that has one.
 * @property {import("./match.js").Match} [match]
 */

/** @param {Position} position @param {Judging} judging @param {Telling} telling @returns {Outcome} */
export function outcomeOf(position, judging, telling) {
  const { match, isReplay, isVictory } = judging;
  if (!match || !position.isOver) return soloOutcome(position, judging, telling);
  const { next, ...words } = matchOutcome(position, match, telling);
  const outcome = { ...words, isTriumph: isVictory && match.ownSeats.length > 0, next: isReplay ? undefined : next };
  if (!judging.hasBest) return outcome;
  const { isNewBest, note } = againstBest(position, judging, telling.language);
  const reason = note ? words.reason : comparison(position.score, judging.best, telling.language);
  return { ...outcome, isNewBest, note, reason, isTriumph: outcome.isTriumph || isNewBest };
}

/** @param {Position} position @param {Judging} judging @param {Language} language */
const againstBest = ({ helps, score }, { isReplay, best }, language) => ({
  isNewBest: !helps.length && !isReplay && best > 0 && score > best,
  note: helps.length ? say(language, "helpedBy", { helps: nameHelps(language, helps) }) : undefined,
});

/** @param {Position} position @param {Judging} judging @param {Telling} telling @returns {Outcome} */
function soloOutcome(position, judging, telling) {
  const { isReplay, best, match } = judging;
  const { language } = telling;
  const { helps, score } = position;
  // A match's replay that stops short has no ending, whatever became of its first snake.
  const ending = match ? undefined : position.ending;
  const counts = !helps.length && !isReplay;
  const common = { headline: String(score), ...againstBest(position, judging, language) };
  const { isNewBest } = common;
  if (ending === "goal" || ending === "full") {
    const isTriumph = !isReplay && !helps.includes("pilot");
    const title = say(language, WINS[ending][isTriumph ? "own" : "anothers"]);
    return { ...common, title, isTriumph, detail: isNewBest ? say(language, "newBest") : undefined };
  }
  const crash = ending && obstaclePhrase(position, { cause: ending }, "alone", telling);
  if (!crash) return { ...common, title: say(language, "replayEnd") };
  const title = counts ? comparison(score, best, language) : say(language, "over");
  return { ...common, title, isTriumph: isNewBest, reason: say(language, crash) };
}

/** Only the player's own win is praised. */
const WINS = /** @type {const} */ ({
  goal: { own: "cleared", anothers: "reachedGoal" },
  full: { own: "won", anothers: "filled" },
});

/** @param {number} score @param {number} best Before this game. @param {Language} language */
function comparison(score, best, language) {
  if (score === 0) return say(language, "over");
  if (best === 0) return say(language, "firstScore");
  if (score < best) return say(language, "shortOfBest", { gap: best - score });
  return say(language, score > best ? "newBest" : "equalsBest");
}
