// A finished game, in words.

import { nameHelps, say } from "../text/strings.js";
import { obstaclePhrase } from "./crash-words.js";
import { matchOutcome } from "./match.js";

/**
 * @typedef {import("../text/strings.js").Language} Language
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
 */

/**
 * @param {import("./session.js").Session} session
 * @param {import("../engine/wasm.js").Universe} universe
 * @param {Telling} telling
 * @param {import("./match.js").Match} [match]
 * @returns {Outcome}
 */
export function outcomeOf(session, universe, telling, match) {
  const { steering, site, loop } = session;
  if (!match || !universe.is_over()) return site.reword(soloOutcome(session, universe, telling, !!match), universe);
  const { next, ...words } = matchOutcome(universe, match, telling);
  const isTriumph = loop.isVictory && loop.people.length > 0 && !steering.isReplay;
  return site.reword({ ...words, isTriumph, next: steering.isReplay ? undefined : next }, universe);
}

/**
 * @param {import("./session.js").Session} session
 * @param {import("../engine/wasm.js").Universe} universe
 * @param {Telling} telling
 * @param {boolean} isMatch A match's replay that stops short has no ending, whatever became of its first snake.
 * @returns {Outcome}
 */
function soloOutcome({ scores, steering }, universe, telling, isMatch) {
  const { language } = telling;
  const helps = universe.helps();
  const ending = isMatch ? undefined : universe.ending();
  const score = universe.score();
  const counts = !helps.length && !steering.isReplay;
  const isNewBest = counts && scores.best > 0 && score > scores.best;
  const common = {
    headline: String(score),
    isNewBest,
    note: helps.length ? say(language, "helpedBy", { helps: nameHelps(language, helps) }) : undefined,
  };
  if (ending === "goal" || ending === "full") {
    const isTriumph = !steering.isReplay && !helps.includes("pilot");
    const title = say(language, WINS[ending][isTriumph ? "own" : "anothers"]);
    return { ...common, title, isTriumph, detail: isNewBest ? say(language, "newBest") : undefined };
  }
  const crash = ending && obstaclePhrase(universe, { cause: ending }, "alone", telling);
  if (!crash) return { ...common, title: say(language, "replayEnd") };
  const title = counts ? comparison(score, scores.best, language) : say(language, "over");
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
