// A race against a ghost.

import { nameHelps, say } from "../../game/site-api.js";
import { challengeOf, dateOf } from "../daily/courses.js";
import { courseInChallenge } from "../daily/run.js";
import { countsForProgress } from "../play/summary.js";
import { hook } from "../shell/site.js";
import { language, t } from "../text/in-play/text.js";

/** @typedef {import("../play/display.js").Display} Display */

/** A level or a daily course that is raced looks like the real one. @param {import("../play/summary.js").Summary} game @param {import("../store/formats.js").Activity} activity */
const onlyLooksLikeProgress = ({ rules, seed }, activity) =>
  (rules.goal > 0 || String(seed) === challengeOf(dateOf()).seed) && !courseInChallenge(activity);

/** @type {Display["title"]} */
function title(activity, ghost) {
  const name = activity.ghostName;
  if (!ghost) return t("race");
  const isBySteps = ghost.rules.goal && ghost.isWon;
  const phrase = isBySteps ? "raceGoalTitle" : "raceTitle";
  const text = name ? t(`${phrase}Named`, { ...ghost, name }) : t(phrase, ghost);
  const whole = ghost.helps.length ? t("withHelp", { text, helps: nameHelps(language(), ghost.helps) }) : text;
  return onlyLooksLikeProgress(ghost, activity) ? `${whole} · ${t("noStarsOrMedals")}` : whole;
}

/** @type {NonNullable<Display["reword"]>} */
function reword(outcome, game, { ghost, activity }) {
  const { ghost: replay = "", ghostName: name } = activity;
  if (!ghost) return outcome;
  const { goal } = game.rules;
  const lead = hook.position?.compareWith(replay) ?? 0;
  const isBySteps = goal > 0 || (game.isWon && ghost.isWon && game.score === ghost.score);
  /** @param {import("../play/summary.js").Summary} runner */
  const figure = (runner) => {
    if (!isBySteps) return runner.score;
    return runner.isWon ? t("raceSteps", runner) : t("raceFoods", { eaten: runner.eaten, goal });
  };
  /** @param {"raceWon" | "raceWonHelped" | "raceLost"} phrase */
  const verdict = (phrase) => (name ? t(`${phrase}Named`, { name }) : t(phrase));
  let title = t("raceDrawn");
  if (lead > 0) title = verdict(countsForProgress(game) ? "raceWon" : "raceWonHelped");
  if (lead < 0) title = verdict("raceLost");
  const ghostsHelp = ghost.helps.length > 0 && t("ghostHelped", { helps: nameHelps(language(), ghost.helps) });
  const note = [outcome.note, ghostsHelp, onlyLooksLikeProgress(game, activity) && t("raceEarnsNothing")]
    .filter(Boolean)
    .join(" ");
  const figures = t("raceFigures", { own: figure(game), name: name ?? t("ghost"), ghost: figure(ghost) });
  const detail = outcome.isNewBest ? `${figures} · ${say(language(), "newBest")}` : figures;
  return { ...outcome, title, isTriumph: lead > 0, detail, note };
}

/** @type {NonNullable<Display["gauge"]>} */
function gauge({ steps }, { checked: ghost, activity }) {
  if (!ghost) return undefined;
  ghost.seek(steps);
  return { label: activity.ghostName ?? t("ghost"), value: String(ghost.position.score) };
}

/** @type {Display} */
export const RACE = { title, reword, gauge, buttons: ["sendBack", "rewind", "watchReplay", "copyLink", "challenge"] };
