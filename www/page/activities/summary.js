// A game's figures as plain data, and who won a race.

import { seatsOf } from "../../game/door.js";

/** @typedef {ReturnType<typeof summaryOf>} Summary */

/**
 * Among several snakes it speaks of the first, and of the whole match.
 * @param {import("../../game/door.js").Universe} universe
 * @param {number} [earlierSteps] Of the match's rounds before this one.
 */
export function summaryOf(universe, earlierSteps = 0) {
  const ending = universe.ending();
  const rules = universe.rules();
  const wins = seatsOf(universe).map((seat) => seat.wins);
  const rounds = rules.rounds_to_win;
  return {
    rules,
    seed: universe.seed(),
    score: rounds ? wins[0] : universe.score(),
    eaten: universe.eaten(),
    steps: earlierSteps + universe.steps(),
    splits: universe.splits(),
    fullMs: ending === "full" ? universe.played_ms() : undefined,
    helps: /** @type {string[]} */ (universe.helps()),
    isWon: rounds ? wins[0] === rounds : ending === "goal" || ending === "full",
    hasNextRound: !!rounds && !wins.includes(rounds),
  };
}

/** Step by step is how some people play, so it opens levels and keeps a streak; it only sets no best. @param {Summary} game */
export const countsForProgress = ({ helps }) => helps.every((help) => help === "stepwise");

/**
 * With a goal, the race is to reach it in fewer steps. Without one it is for points, and steps part two full boards.
 * @param {Pick<Summary, "score" | "eaten" | "steps" | "isWon">} own
 * @param {Pick<Summary, "score" | "eaten" | "steps" | "isWon">} ghost
 * @param {boolean} hasGoal
 * @returns {{ lead: number, isBySteps: boolean }} `lead` is above 0 for a win, and 0 for a draw.
 */
export function judgeRace(own, ghost, hasGoal) {
  const lead = hasGoal ? Number(own.isWon) - Number(ghost.isWon) || own.eaten - ghost.eaten : own.score - ghost.score;
  if (!lead && own.isWon && ghost.isWon) return { lead: ghost.steps - own.steps, isBySteps: true };
  return { lead, isBySteps: hasGoal };
}
