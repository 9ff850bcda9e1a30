// The optional timer, and how each split compares with the best under the same rules.

import { clockTime } from "../../game/site-api.js";
import { summaryOf } from "../play/summary.js";
import { game, hook } from "../shell/site.js";
import { bests, SPLITS, timesOf } from "../store/results.js";
import { store } from "../store/store.js";
import { t } from "../text/in-play/text.js";

/** The best time to each split, from before this game. Undefined while the timer is off. @type {(number | undefined)[] | undefined} */
let bestTimes;

/** Call for each new game, and when the setting may have changed. */
export function resetTimer() {
  const rules = hook.position?.rules;
  bestTimes = undefined;
  const isOwnGame = !game.hasAttribute("replay") && !game.hasAttribute("room");
  if (!store.read("choices").timer || !rules || rules.contest || !isOwnGame) return;
  // A game that was paused may be in the records already.
  const ownReplay = hook.replay;
  const others = store.read("records").filter(({ key, replay }) => key === rules.key && replay !== ownReplay);
  bestTimes = bests(others).splits.map((result, split) => result && timesOf(result)[split]);
}

/** @param {number} split @param {number} ms @returns {Pick<import("../play/gauges.js").Gauge, "label" | "remark" | "tone">} */
function compare(split, ms) {
  const label = SPLITS[split] < Infinity ? t("splitAt", { foods: SPLITS[split] }) : t("splitFull");
  const best = bestTimes?.[split];
  if (best === undefined) return { label, remark: clockTime(ms) };
  const gap = (Math.abs(ms - best) / 1000).toFixed(1);
  return ms <= best ? { label, remark: `−${gap}`, tone: "ahead" } : { label, remark: `+${gap}`, tone: "behind" };
}

/** Names the furthest split at which a game beat the best, if there is one. @param {import("../../game/site-api.js").Position} position */
export function newBestTime(position) {
  if (!bestTimes || position.helps.length) return undefined;
  const times = timesOf(summaryOf(position));
  const split = times.findLastIndex((ms = Infinity, split) => ms < (bestTimes?.[split] ?? 0));
  if (split < 0) return undefined;
  const time = clockTime(Number(times[split]));
  return SPLITS[split] < Infinity ? t("fastestTo", { foods: SPLITS[split], time }) : t("fastestFull", { time });
}

/** @param {import("../../game/site-api.js").Position} position @returns {import("../play/gauges.js").Gauge | undefined} */
export function timerGauge(position) {
  if (!bestTimes) return undefined;
  const times = timesOf(summaryOf(position));
  const last = times.findLastIndex((ms) => ms !== undefined);
  return {
    label: t("time"),
    ...(last >= 0 && compare(last, Number(times[last]))),
    value: clockTime(position.playedMs),
  };
}
