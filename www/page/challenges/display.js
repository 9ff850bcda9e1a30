// A challenge's title and result, and the way from those to its table.

import { nameHelps } from "../../game/site-api.js";
import { rankedRun } from "../online/enter-runs.js";
import { fateOf } from "../online/outbox.js";
import { playersName } from "../sharing/player-name.js";
import { RACE } from "../sharing/race.js";
import { isRecorded } from "../sharing/runs.js";
import { showPanel } from "../shell/navigation.js";
import { language, t } from "../text/in-play/text.js";

/** @typedef {import("../play/display.js").Display} Display */

/** @param {string} code */
function placeIn(code) {
  const replay = rankedRun();
  const { answer, refusal } = (replay && fateOf({ to: code, replay })) || {};
  if (answer) return t(playersName() ? "placeOnTable" : "placeWithNoName", answer);
  return t(refusal?.isFinal === false ? "sentLater" : "seeTable");
}

/** @type {Display} */
export const CHALLENGE = {
  title(activity, ghost) {
    if (!ghost?.steps) return t("groupChallenge");
    return !activity.ghostName && isRecorded(activity.ghost) ? t("racingOwnBest") : RACE.title(activity, ghost);
  },
  reword(outcome, game, playing) {
    const words = (playing.ghost?.steps && RACE.reword?.(outcome, game, playing)) || outcome;
    return game.helps.length ? { ...words, note: t("notRanked", { helps: nameHelps(language(), game.helps) }) } : words;
  },
  gauge: (position, playing) => (playing.ghost?.steps ? RACE.gauge?.(position, playing) : undefined),
  standing: ({ id = "" }) => ({ label: placeIn(id), click: () => showPanel("challenge", id) }),
  tableOf: ({ id }) => id,
};
