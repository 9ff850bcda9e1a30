// What the world adds to a daily's or a level's result: the way to its histogram, and a word on its ghost.

import { rankedRun } from "../online/enter-runs.js";
import { fateOf, WORLD } from "../online/outbox.js";
import { showPanel } from "../shell/navigation.js";
import { t } from "../text/in-play/text.js";
import { isComparing, isOfWorld } from "./comparing.js";
import { placeInWorld, smallHistogram } from "./histogram.js";

/** @type {NonNullable<import("../play/display.js").Display["standing"]>} */
export function standingInWorld(activity) {
  const replay = rankedRun();
  // snake.html has no server.
  if (!replay || typeof BUILT_WASM_INLINE !== "undefined") return undefined;
  const click = () => showPanel("world", { activity, replay });
  const { answer, refusal } = (isComparing() && fateOf({ to: WORLD, replay })) || {};
  if (answer) return { label: placeInWorld(answer), picture: answer.total > 1 && smallHistogram(answer), click };
  return { label: t(refusal?.isFinal === false ? "sentLater" : "compare"), click };
}

/** @param {import("../store/formats.js").Activity} activity @param {import("../../game/site-api.js").Position} position */
export function ghostVerdict(activity, position) {
  if (!activity.ghost || !isOfWorld(activity) || position.helps.length) return undefined;
  return t(
    /** @type {const} */ (["raceLost", "raceDrawn", "raceWon"])[Math.sign(position.compareWith(activity.ghost)) + 1],
  );
}
