// The backup of everything, and the records for each set of rules.

import { clockTime, h, nameHelps } from "../../game/site-api.js";
import { racing, viewing } from "../play/kinds.js";
import { saveList } from "../play/save-list.js";
import { chooseFile } from "../sharing/files.js";
import { download } from "../sharing/hand-over.js";
import { shareChallenge } from "../sharing/share.js";
import { closeAndPlay, closePanel, openPanel } from "../shell/dialog/dialog.js";
import { buttonRow, heading } from "../shell/dialog/fields.js";
import { iconButton } from "../shell/dialog/icons.js";
import { bannerOf } from "../shell/dialog/pictures.js";
import { endPicture } from "../shell/pictures/games.js";
import { button } from "../shell/site.js";
import { writeBackup } from "../store/backup.js";
import { isReadable } from "../store/formats.js";
import { bests, isPilots, SPLITS, timesOf } from "../store/results.js";
import { store } from "../store/store.js";
import { language, t } from "../text/later/text.js";
import { describeRules, nameBoard, nameDaily, namerOf } from "../text/rules.js";
import { byRules, withoutOldTryOuts } from "./groups.js";

/** @typedef {import("../store/formats.js").Result} Result */

const CHARTED_GAMES = 12;
/** Each picture plays a game through. */
const MOST_PICTURED = 8;
const FIRST_MEAL = { width: 11, height: 3, snakes: ["4,1 2,1 2,2 1,2"], foods: "6,1 8,0 9,2" };

export function open() {
  openPanel({ title: () => t("records"), render });
}

/** The backup goes above a list of records, which may be long. */
function render() {
  if (store.read("records").length) return [backup(), ...saveList(), ...records()];
  return [invitation(), ...saveList(), backup()];
}

function invitation() {
  const play = button(t("play"), closePanel, { class: "main" });
  return h("section", { class: "invitation" }, bannerOf(FIRST_MEAL), h("p", {}, t("noRecords")), play);
}

function backup() {
  const unreadable = store.allRows().filter((row) => row.table === "unreadable" || !isReadable(row)).length;
  const exportAll = () => download("snake-backup.json", writeBackup(store.allRows()));
  return h(
    "section",
    { class: "backup paper" },
    heading(t("backup"), t("backupHolds")),
    buttonRow(
      iconButton("download", t("exportBackup"), exportAll),
      iconButton("folder", t("importBackup"), () => chooseFile(true)),
    ),
    h("small", {}, t("backupAdvice")),
    unreadable > 0 && h("small", {}, t("unreadableItems", { count: unreadable })),
  );
}

function records() {
  const lastPlayed = (/** @type {Result[]} */ results) => results.findLast((result) => !isPilots(result))?.at ?? 0;
  const groups = withoutOldTryOuts(byRules(store.read("records")));
  const days = store.read("daily");
  const named = groups.map((results) => {
    const namer = namerOf(results);
    const daily = nameDaily({ ...namer, at: results[0].at }, days);
    const title = [daily || nameBoard(namer), describeRules(namer.rules)].filter(Boolean).join(" · ");
    return { results, title, isDaily: !!daily };
  });
  // Two mazes may share a name and a size. They are numbered in the order in which they were first played.
  const sections = named.map((group, place) => {
    const twins = named.slice(0, place).filter(({ title }) => title === group.title).length;
    return twins ? { ...group, title: `${group.title} (${twins + 1})` } : group;
  });
  // Each day adds its courses, which would soon bury the bests that last.
  sections.sort((a, b) => Number(a.isDaily) - Number(b.isDaily) || lastPlayed(b.results) - lastPlayed(a.results));
  return sections.map(section);
}

/** It opens the replay of the game that set it. @param {string} label @param {Result | undefined} result @param {string} value */
function recordFigure(label, result, value) {
  const replay = result?.replay;
  const name = { "aria-label": t("watchFigure", { label, value }) };
  const shown = replay ? button(value, () => closeAndPlay(viewing(replay)), name) : value;
  return h("div", {}, h("dt", {}, label), h("dd", {}, shown));
}

/** @param {{ title: string, results: Result[] }} group Of one set of rules. @param {number} place In the panel. */
function section({ title, results }, place) {
  const { score, splits } = bests(results);
  const { goal, width, height, contest } = results[0].rules;
  const reach = contest ? 0 : goal || width * height;
  const times = SPLITS.flatMap((foods, split) => {
    const result = splits[split];
    const time = result ? clockTime(Number(timesOf(result)[split])) : "–";
    if (foods < Infinity) return foods <= reach ? recordFigure(t("foodsEaten", { foods }), result, time) : [];
    return result ? recordFigure(t("splitFull"), result, time) : [];
  });
  const persons = results.filter((result) => !isPilots(result) && !result.unfinished).slice(-CHARTED_GAMES);
  const best = score?.replay;
  // A meadow cannot be raced, and its picture would keep the panel waiting while every snake thought again.
  const isAlone = !contest;
  return h(
    "section",
    { class: "record paper" },
    !!best && isAlone && place < MOST_PICTURED && endPicture(best),
    heading(title),
    h("dl", { class: "figures" }, recordFigure(t("best"), score, String(score?.score ?? "–")), ...times),
    chart(persons, t(persons.some(({ helps }) => helps.length) ? "recentHelped" : "recent")),
    chart(results.filter(isPilots).slice(-CHARTED_GAMES), t("recentPilot")),
    !!best &&
      buttonRow(
        button(t("watchBest"), () => closeAndPlay(viewing(best))),
        isAlone && button(t("raceBest"), () => closeAndPlay(racing(best))),
        isAlone && button(t("challenge"), () => shareChallenge({ replay: best, isOwn: true })),
      ),
  );
}

/** @param {Result[]} results @param {string} caption */
function chart(results, caption) {
  if (!results.length) return undefined;
  const most = Math.max(1, ...results.map(({ score }) => score));
  const bars = results.map(({ score, helps, at, replay }) => {
    const date = new Date(at).toLocaleDateString(document.documentElement.lang);
    const label = [String(score), date, nameHelps(language(), helps)].filter(Boolean).join(", ");
    const fill = h("i", { class: helps.length > 0 && "helped" });
    fill.style.height = `${2 + (46 * score) / most}px`;
    const click = () => replay && closeAndPlay(viewing(replay));
    return h(
      "button",
      { type: "button", title: label, "aria-label": label, disabled: !replay, click },
      String(score),
      fill,
    );
  });
  return h("figure", {}, h("div", { class: "chart" }, ...bars), h("figcaption", {}, h("small", {}, caption)));
}
