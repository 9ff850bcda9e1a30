// Puts the rules that Classic shows on the board.

import { RULE_ATTRIBUTES } from "../../game/site-api.js";
import { isFresh, playing, takeUp } from "../play/director.js";
import { isWatched, KINDS } from "../play/kinds.js";
import { isSameDeal } from "../play/unfinished.js";
import { freeAttributes } from "../settings/settings.js";
import { address, forgetParameters, PILOT_ATTRIBUTES, query } from "../shell/address.js";
import { tell } from "../shell/toasts.js";
import { t } from "../text/later/text.js";

/** Rules that a link can set and Classic does not show. */
const HIDDEN_RULES = [
  "seed",
  "goal",
  "tail",
  "start-length",
  "level",
  "replay",
  "players",
  "contest",
  "twists",
  "room",
];

/** What a link asks of the rules that Classic shows. */
export const askedOfClassic = () => query(RULE_ATTRIBUTES.filter((name) => !HIDDEN_RULES.includes(name)));

/** @returns {import("../store/formats.js").Activity} */
const classicPlay = () => ({ kind: "free", attributes: freeAttributes(askedOfClassic()) });

/** Shows Classic's rules on the board, after the player has changed one. @param {string} rule The setting's name. */
export function previewRules(rule) {
  const { home, afterPreview: before = playing.activity } = playing;
  const kind = KINDS[before.kind];
  forgetParameters(PILOT_ATTRIBUTES, true);
  const afterPreview = kind.afterRuleChange?.(before, rule);
  if (!afterPreview) forgetParameters(HIDDEN_RULES);
  const activity = classicPlay();
  const isOther = afterPreview && (isWatched(afterPreview) || !isSameDeal(afterPreview, activity));
  takeUp(isOther ? { activity, afterPreview, home } : { activity });
  if (!afterPreview && !kind.isHome) tell(t("leftForFreePlay"));
}

/** Plays by the rules that Classic shows, and by no others. */
export function playClassic() {
  forgetParameters([...PILOT_ATTRIBUTES, ...HIDDEN_RULES]);
  const activity = classicPlay();
  const isOnBoard = JSON.stringify(activity) === JSON.stringify(playing.activity) && playing.address === address();
  // The board that the player has been looking at is not dealt again.
  if (!isOnBoard || playing.afterPreview || !isFresh()) takeUp({ activity });
}
