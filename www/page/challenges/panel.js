// A challenge's table.

import { h } from "../../game/site-api.js";
import { callServer } from "../online/api.js";
import { runErrands } from "../online/errands.js";
import { inTurn, outbox, withdraw } from "../online/outbox.js";
import { isFresh, play, playing, takeUp } from "../play/director.js";
import { viewing } from "../play/kinds.js";
import { discardSave } from "../play/unfinished.js";
import { share } from "../sharing/hand-over.js";
import { nameField } from "../sharing/name-field.js";
import { playersName } from "../sharing/player-name.js";
import { rankedFigure } from "../sharing/runs.js";
import { address, forgetParameters } from "../shell/address.js";
import {
  ask,
  closeAndPlay,
  closePanel,
  isShown,
  mainButton,
  openPanel,
  refreshIfShown,
} from "../shell/dialog/dialog.js";
import { buttonRow } from "../shell/dialog/fields.js";
import { iconButton, roundButton } from "../shell/dialog/icons.js";
import { endPicture } from "../shell/pictures/games.js";
import { button } from "../shell/site.js";
import { complain, tell } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { inChallenge } from "./activity.js";
import { copyTableLink, invitationTo } from "./inviting.js";
import { nameDeal, nameInRow } from "./naming.js";
import { fetchTable, noteSeen, ownRow, replayOf, storedTable } from "./tables.js";

/**
 * @typedef {import("./tables.js").Challenge} Challenge
 * @typedef {import("./tables.js").Line} Line
 */

const LOOK_AGAIN_MS = 20_000;
const MAIN = { class: "main", autofocus: true };

let code = "";
/** Why the table could not be fetched, and the time of the copy that was shown instead. @type {{ message: string, at?: number } | undefined} */
let trouble;
/** The rows that had passed the player, which stay marked for as long as they look. @type {Set<string>} */
let passed = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextLook;

/** @type {import("../shell/dialog/dialog.js").Panel} */
const PANEL = { title: () => t("groupChallenge"), render, foot };
const stored = () => storedTable(code);
const refresh = () => refreshIfShown(PANEL);

store.addEventListener("challenges", refresh);
outbox.addEventListener("change", refresh);

/** What is stored shows at once, and then what the server has. @param {string} wanted */
export async function open(wanted) {
  [code, trouble, passed] = [wanted.toUpperCase(), undefined, new Set()];
  openPanel(PANEL);
  runErrands();
  if (!(await reload())) return;
  // A player with no name yet should see the field for it.
  if (playersName()) document.querySelector(".table .own")?.scrollIntoView({ block: "nearest" });
  // Whoever shuts the table that a link led to must not find some other game behind it.
  const activity = location.hash.startsWith("#challenge=") && isFresh() && !stored()?.isGone && inChallenge(code);
  if (activity) takeUp({ activity });
}

/** It goes on looking for as long as the table is open. @returns {Promise<boolean>} Whether it still is. */
async function reload() {
  clearTimeout(nextLook);
  const asked = code;
  const refusal = await fetchTable(asked);
  if (asked !== code) return false;
  const table = stored();
  trouble = refusal && { message: refusal.message, at: table?.at };
  if (!refresh()) return false;
  nextLook = setTimeout(() => isShown(PANEL) && reload(), LOOK_AGAIN_MS);
  if (!table) return true;
  for (const id of table.passedBy) passed.add(id);
  await noteSeen(table);
  return isShown(PANEL);
}

/** A run that still waits goes too, or it would bring the row back. @param {Challenge} table */
const deleteOwnRows = (table) =>
  inTurn(() => callServer("DELETE", `challenges/${table.code}/runs`).then(() => withdraw(table.code)));

/** @param {Challenge} table @param {Line} line */
async function remove(table, line) {
  const question = line.yours ? t("deleteOwnRowQuestion") : t("removeRowQuestion", { name: nameInRow(line) });
  if (!(await ask(question, ["removeRow"]))) return;
  const deleting = line.yours ? deleteOwnRows(table) : callServer("DELETE", `challenges/${table.code}/runs/${line.id}`);
  await deleting.catch(complain);
  await reload();
}

/** @param {Challenge} table */
async function leave(table) {
  const hasRow = !!ownRow(table) && !table.isGone;
  const question = t(hasRow ? "leaveWithRowQuestion" : "leaveChallengeQuestion");
  if (!(await ask(question, [hasRow ? "leaveChallenge" : "takeOffList"]))) return;
  try {
    // A run may be on the server though its answer never came.
    const mayHaveRow = !table.isGone && store.read("secrets").length > 0;
    await (mayHaveRow ? deleteOwnRows(table) : withdraw(table.code));
    store.keep({ table: "challenges", id: table.code });
    closePanel();
    if (playing.activity.id === table.code) play();
    else if (!address()) forgetParameters([]);
    for (const save of store.read("saves")) if (save.activity.id === table.code) discardSave(save);
    tell(t("leftChallenge"));
  } catch (error) {
    complain(error);
  }
}

/** @param {Challenge} table @param {Line} line */
function row(table, line) {
  const [name, figure, replay] = [nameInRow(line), rankedFigure(line, table.goal), replayOf(table, line)];
  const watch = () => replay && closeAndPlay({ ...viewing(replay), id: code, ghostName: name });
  const hasPassed = passed.has(line.id) || table.passedBy.includes(line.id);
  return h(
    "li",
    { class: line.yours && "own" },
    h("i", { class: `medal ${["gold", "silver", "bronze"][line.place - 1] ?? ""}` }, String(line.place)),
    h(
      "p",
      {},
      h("bdi", {}, name),
      " ",
      hasPassed && h("em", {}, t("hasPassedYou")),
      line.yours && !!line.name && h("small", {}, t("youOnTable")),
    ),
    h("strong", {}, figure),
    Object.assign(roundButton("watch", t(line.yours ? "watchOwnRow" : "watchRow", { name }), watch), {
      disabled: !replay,
    }),
    (line.yours || table.yours) &&
      roundButton("bin", t(line.yours ? "removeOwnRow" : "removeRowOf", { name }), () => remove(table, line)),
  );
}

function render() {
  const table = stored();
  const alert =
    !!trouble &&
    trouble.at === table?.at &&
    h("p", { class: "paper", role: "alert" }, trouble.message, table && !table.isGone ? ` ${t("tableAsItWas")}` : "");
  if (!table) return [alert || h("p", { role: "status" }, t("loading"))];
  const name = nameField(t("nameOnTable"), t("nameless"));
  name.addEventListener("keyup", ({ key }) => key === "Enter" && mainButton()?.focus());
  const isWaiting = store.read("outbox").some(({ to }) => to === code);
  return [
    alert,
    h(
      "div",
      { class: "challenge-deal" },
      endPicture(table.deal),
      h(
        "p",
        {},
        h("strong", {}, nameDeal(table) ?? ""),
        h("small", {}, t(table.goal ? "tableBySteps" : "tableByScore")),
      ),
    ),
    !table.isGone && h("div", { class: "paper rows" }, name),
    isWaiting && h("p", { role: "status" }, t("runWaits")),
    table.runs.length
      ? h(
          "ol",
          { class: table.yours || ownRow(table) ? "table with-bins" : "table" },
          ...table.runs.map((line) => row(table, line)),
        )
      : h("p", {}, t("emptyTable")),
    buttonRow(
      !table.isGone && iconButton("link", t("copyLink"), () => copyTableLink(table)),
      iconButton("bin", t(ownRow(table) ? "leaveChallenge" : "takeOffList"), () => leave(table)),
    ),
  ];
}

function foot() {
  const [table, activity] = [stored(), inChallenge(code)];
  if (!table || !activity || table.isGone) {
    const again = !!trouble && !table && button(t("tryAgain"), reload);
    return [again, button(t("playAnyway"), closePanel, MAIN)];
  }
  return [button(t("share"), () => share(invitationTo(table))), button(t("race"), () => closeAndPlay(activity), MAIN)];
}
