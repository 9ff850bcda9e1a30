// The maze editor's panel.

import { h, rulesFor, wordsOf } from "../../game/site-api.js";
import { play, playing } from "../play/director.js";
import { renewed, watching } from "../play/kinds.js";
import { chooseFile } from "../sharing/files.js";
import { shareMaze } from "../sharing/share.js";
import { sayUnreadable } from "../sharing/unreadable.js";
import { closeAndPlay, openPanel, playIfItFits, refreshPanel } from "../shell/dialog/dialog.js";
import { buttonRow, choice, heading, numberField } from "../shell/dialog/fields.js";
import { nameButton, roundButton } from "../shell/dialog/icons.js";
import { button } from "../shell/site.js";
import { complain, warn } from "../shell/toasts.js";
import { isSameDrawing } from "../store/maze-list.js";
import { nameIn } from "../store/mazes.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { draft, otherDrafts } from "./draft.js";
import { Easel } from "./easel.js";
import { deleteMaze, downloadMaze, fileName, openMaze, saveMaze, standing } from "./library.js";
import { asPlayed, blankText, resize, startsIn } from "./maze.js";
import { thumbnail } from "./picture.js";
import { twistsField } from "./twists-field.js";

const TOOLS = /** @type {const} */ (["stone", "erase", "warp", "start", "addStart"]);

const easel = new Easel(edited);
const verdict = h("p", { class: "verdict", role: "status" });
const status = h("small", { class: "standing" });
const undo = roundButton("undo", "", () => travel(-1));
const redo = roundButton("redo", "", () => travel(1));

/**
 * @param {{ text?: string, name?: string, played?: string }} [wish] A maze to open, with its file's name, or the one
 *   that is being played. If it cannot be read this throws, and the draft stays.
 */
export async function open({ text, name, played } = {}) {
  draft.sync();
  if (text !== undefined && !(await openMaze(text, { nameOfFile: name }))) return;
  // The draft that a game was started from may have moved on, and must not be set back.
  if (played !== undefined && played !== draft.played && !(await openMaze(played, { isOnBoard: true }))) return;
  if (played !== undefined) draft.notePlayed(played);
  openPanel({ title: () => t("editor"), shape: "wide", render, keydown, paste });
}

/** Updates what an edit can change without rebuilding the form, which the player may be typing in. */
function show() {
  const { fault, sealed } = asPlayed(draft.maze);
  easel.draw();
  const isMirrored = wordsOf(draft.maze.header.twists).includes("mirror");
  verdict.textContent = fault ?? (sealed.length ? t(isMirrored ? "sealedByMirror" : "sealed") : "");
  status.textContent = standing();
  undo.setAttribute("aria-disabled", String(!draft.canUndo));
  redo.setAttribute("aria-disabled", String(!draft.canRedo));
}

function edited() {
  draft.store();
  show();
}

/** @param {import("./maze.js").Maze} maze */
function change(maze) {
  draft.edit(maze);
  edited();
}

/** @param {Record<string, string>} changes */
const setHeader = (changes) => change({ ...draft.maze, header: { ...draft.maze.header, ...changes } });

/** @param {-1 | 1} step */
function travel(step) {
  draft.travel(step);
  draft.store();
  refreshPanel();
}

/** @param {Promise<unknown>} work */
const thenRefresh = (work) => work.then(refreshPanel, complain);

/** For a draft that cannot be played, it only says why. @param {string} label @param {() => void} use @param {{ class: string }} [attributes] */
function buttonIfPlayable(label, use, attributes) {
  const click = () => {
    const { fault } = asPlayed(draft.maze);
    if (fault) warn(t("mendFirst", { reason: fault }));
    else use();
  };
  return button(label, click, attributes);
}

/** @param {Record<string, string>} [rules] @returns {import("../store/formats.js").Activity} */
function tryOut(rules) {
  draft.notePlayed(draft.text);
  return renewed({ kind: "maze", draft: draft.id, attributes: { level: draft.text, ...rules } });
}

/** The player on the first start, and a rival on each other one, or on one that the engine finds. @returns {import("../store/formats.js").Activity} */
function duel() {
  const rivals = Math.max(1, startsIn(draft.maze).length - 1);
  // A goal would cut a round short.
  const { attributes } = tryOut({ players: `person${" rival".repeat(rivals)}`, contest: "duel", goal: "0" });
  return { kind: "versus", draft: draft.id, attributes };
}

async function save() {
  if (!(await saveMaze())) return;
  // The game behind the editor follows, so that it is the saved maze even after a reload.
  const { kind, attributes } = playing.activity;
  const { level } = attributes;
  if (!level || level !== draft.played || level === draft.text || asPlayed(draft.maze).fault) return;
  // A new name is no reason to leave a game that is under way.
  if (playing.saved?.save && isSameDrawing(level, draft.text)) return;
  const alone = tryOut();
  play(kind === "versus" ? { ...alone, kind, attributes: { ...attributes, level: draft.text } } : alone);
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "radio";
  if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key) || isTyping) return;
  event.preventDefault();
  travel(event.shiftKey || /y/i.test(event.key) ? 1 : -1);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData("text");
  if (!text?.trim().includes("\n")) return;
  event.preventDefault();
  openMaze(text).then(refreshPanel, (error) => sayUnreadable("paste", error, { text }));
}

function render() {
  nameButton(undo, t("undo"));
  nameButton(redo, t("redo"));
  show();
  const names = Object.fromEntries(TOOLS.map((tool) => [tool, t(`${tool}Tool`)]));
  const tools = choice(t("tool"), "tool", names, easel.tool, (tool) => {
    easel.tool = tool;
  });
  const toolbar = h("div", { class: "buttons toolbar" }, tools, buttonRow(undo, redo));
  const drawing = h("div", { class: "drawing" }, toolbar, easel.element, verdict, h("small", {}, t("editorHint")));
  return [h("div", { class: "editor" }, drawing, h("div", { class: "side" }, actions(), ...form(), status, ...list()))];
}

function form() {
  const { header, rows } = draft.maze;
  /** @param {{ target: HTMLInputElement }} event */
  const rename = ({ target }) => {
    draft.rename(target.value);
    edited();
  };
  const setWidth = (/** @type {number} */ width) => change(resize(draft.maze, width, draft.maze.rows.length));
  const setHeight = (/** @type {number} */ height) => change(resize(draft.maze, draft.maze.rows[0].length, height));
  const setGoal = (/** @type {number} */ goal) => {
    // The engine knows the limits, and throws with them.
    rulesFor({ goal });
    setHeader({ goal: goal ? String(goal) : "" });
  };
  const setTwists = (/** @type {string[]} */ twists) => {
    setHeader({ twists: twists.join(" ") });
    refreshPanel();
  };
  const edgeNames = { wall: t("walls"), wrap: t("wrap") };
  return [
    h(
      "div",
      { class: "pair" },
      numberField(t("columns"), rows[0].length, setWidth),
      numberField(t("rows"), rows.length, setHeight),
    ),
    numberField(t("goal"), header.goal || 0, setGoal),
    choice(t("edges"), "edges", edgeNames, header.edges ?? "wall", (edges) => setHeader({ edges })),
    twistsField(wordsOf(header.twists), setTwists),
    h(
      "label",
      { class: "field" },
      t("name"),
      h("input", { type: "text", maxlength: 60, value: draft.name, input: rename }),
    ),
  ];
}

function actions() {
  return h(
    "div",
    { class: "tiles" },
    buttonIfPlayable(t("playMaze"), () => closeAndPlay(tryOut()), { class: "main" }),
    buttonIfPlayable(t("playNoGoal"), () => closeAndPlay(tryOut({ goal: "0" }))),
    buttonIfPlayable(t("playDuel"), () => playIfItFits(duel())),
    buttonIfPlayable(t("letPilotTry"), () => closeAndPlay(watching(tryOut().attributes))),
    button(t("save"), () => thenRefresh(save())),
    button(t("download"), downloadMaze),
    buttonIfPlayable(t("copyLink"), () => shareMaze(draft.text, fileName())),
    button(t("newMaze"), () => thenRefresh(openMaze(blankText()))),
    button(t("openFile"), () => chooseFile()),
  );
}

function list() {
  /** @param {string} text */
  const item = (text) => {
    const name = nameIn(text) || t("untitled");
    const click = () => thenRefresh(openMaze(text));
    return h(
      "li",
      {},
      h("button", { type: "button", click }, thumbnail(text, 56), h("span", {}, name)),
      button(t("delete"), () => thenRefresh(deleteMaze(text, name)), { "aria-label": t("deleteNamed", { name }) }),
    );
  };
  /** @param {string} title @param {string[]} texts */
  const section = (title, texts) =>
    texts.length ? [heading(title), h("ul", { class: "mazes" }, ...texts.toReversed().map(item))] : [];
  const drafts = otherDrafts().map(({ text }) => text);
  return [...section(t("yourMazes"), store.read("mazes")), ...section(t("otherDrafts"), drafts)];
}
