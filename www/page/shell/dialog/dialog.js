// The one dialog that every panel opens in.

import { h, listenToGamepads, stopEchoes } from "../../../game/site-api.js";
import { CAMPAIGN_CSS } from "../../campaign/styles.js";
import { CHALLENGE_CSS } from "../../challenges/styles.js";
import { calendar } from "../../daily/calendar.js";
import { DAILY_CSS } from "../../daily/styles.js";
import { endPreview, play } from "../../play/director.js";
import { rulesOf } from "../../play/rules.js";
import { applyLooks, rememberChoice } from "../../settings/settings.js";
import { SHARE_CSS } from "../../sharing/styles.js";
import { store } from "../../store/store.js";
import { t } from "../../text/later/text.js";
import { watchLanguage } from "../../text/text.js";
import { WORLD_CSS } from "../../world/styles.js";
import { catchBack } from "../back-button.js";
import { CONTROLS_CSS } from "../control-styles.js";
import { giveUpPanel } from "../navigation.js";
import { focusOpener } from "../opener.js";
import { DARK } from "../pictures/looks.js";
import { button, game, hook } from "../site.js";
import { complain } from "../toasts.js";
import { GALLERY_CSS } from "./gallery-styles.js";
import { controlsIn, navigate, navigateByKey } from "./gamepad.js";
import { roundButton } from "./icons.js";
import { CSS_TEXT } from "./styles.js";

/**
 * @typedef {object} Panel
 * @property {() => string} title
 * @property {() => (Node | false | undefined)[]} render Called again whenever something changes.
 * @property {() => (Node | false | undefined)[]} [foot] What stays in view below the rest, with the main button last.
 * @property {"sheet" | "roomy" | "wide"} [shape] A sheet leaves the board in view beside it.
 * @property {(event: KeyboardEvent) => void} [keydown] Hears every key, wherever the focus is.
 * @property {(event: ClipboardEvent) => void} [paste]
 *
 * @typedef {{ scrollTop: number, focused: number, showsFocus: boolean }} Place Where the player is in a panel.
 */

const PUT_OFF_MS = 300;

const content = h("div", { class: "panel" });
const toasts = h("div", { class: "toasts" });
const dialog = h(
  "dialog",
  { "aria-labelledby": "panel-title", close: onClosed, click: closeOnBackdrop },
  content,
  toasts,
);
/** @type {Panel | undefined} */
let current;
/** The panels that the player came through, which Back returns to. @type {{ panel: Panel, place: Place }[]} */
let trail = [];
/** Ends with the present panel. */
let listening = new AbortController();
/** Ends when the dialog shuts. */
let showing = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let putOff;

function install() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    CONTROLS_CSS + CSS_TEXT + GALLERY_CSS + CAMPAIGN_CSS + DAILY_CSS + SHARE_CSS + CHALLENGE_CSS + WORLD_CSS,
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.append(dialog);
  watchLanguage(refreshPanel);
  calendar.addEventListener("change", refreshPanel);
  // Play goes by these, so a panel in a window beside the other must show them as they are.
  store.addEventListener("fromOtherTab", (event) => {
    const rows = /** @type {MessageEvent<{ table: string }[]>} */ (event).data;
    if (rows.some(({ table }) => table === "settings" || table === "choices")) refreshPanel();
  });
  DARK.addEventListener("change", refreshPanel);
  // A room's round waits for no panel.
  game.addEventListener("snake-start", () => typeof game.state.room?.seat === "number" && closePanel());
  stopEchoes(dialog);
  dialog.addEventListener("click", focusClicked, { capture: true });
}

/** Safari gives a clicked button no focus, so a field that is being typed in would not commit before the button acts. @param {Event} event */
const focusClicked = ({ target }) => /** @type {Element} */ (target).closest("button")?.focus({ preventScroll: true });

/** @param {Panel} panel */
export function openPanel(panel) {
  if (current) trail.push({ panel: current, place: placeNow() });
  // Coming to a panel a second time is going back to it.
  const earlier = trail.findIndex((step) => step.panel.title() === panel.title());
  if (earlier >= 0) trail = trail.slice(0, earlier);
  show(panel);
}

function goBack() {
  const step = trail.pop();
  if (!step) return dismiss();
  show(step.panel);
  returnTo(step.place);
}

/** @param {Panel} panel */
function show(panel) {
  if (!current) {
    showing = new AbortController();
    hook.hold(showing.signal);
  }
  if (!dialog.isConnected) install();
  current = panel;
  dialog.className = panel.shape ?? "";
  document.body.classList.toggle("beside-sheet", panel.shape === "sheet");
  content.replaceChildren();
  refreshPanel();
  if (!dialog.open) dialog.showModal();
  catchBack(dismiss, showing.signal);
  applyLooks();
  firstControl()?.focus({ preventScroll: true });

  listening.abort();
  listening = new AbortController();
  const { signal } = listening;
  if (panel.keydown) document.addEventListener("keydown", panel.keydown, { signal });
  document.addEventListener("keydown", (event) => navigateByKey(openQuestion() ?? content, event), { signal });
  if (panel.paste) document.addEventListener("paste", panel.paste, { signal });
  // Another tab may have changed the data meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || refreshPanel(), { signal });
  listenToGamepads(signal, (action) => {
    const question = openQuestion();
    if (action !== "menu" && action !== "pause") navigate(question ?? content, action);
    else if (question) question.close();
    else goBack();
  });
}

export const mainButton = () => /** @type {HTMLElement | null} */ (content.querySelector(".foot .main"));

/** The one that the panel asks for, or else the first; of a choice, the one that is chosen. */
function firstControl() {
  const controls = controlsIn(content.querySelector(".body") ?? content);
  const group = controls[0]?.getAttribute("name");
  const chosen = controls.find((control) => control.matches(":checked") && control.getAttribute("name") === group);
  const asked = controlsIn(content).find(({ autofocus }) => autofocus);
  return asked || (group && chosen) || controls[0] || content.querySelector("button");
}

const allControls = () =>
  /** @type {HTMLElement[]} */ ([...content.querySelectorAll("button, input, textarea, [tabindex]")]);

/** @returns {Place} */
const placeNow = () => ({
  scrollTop: content.querySelector(".body")?.scrollTop ?? 0,
  focused: allControls().indexOf(/** @type {HTMLElement} */ (document.activeElement)),
  showsFocus: !!document.activeElement?.matches(":focus-visible"),
});

/** @param {Place} place */
function returnTo({ scrollTop, focused, showsFocus }) {
  content.querySelector(".body")?.scrollTo(0, scrollTop);
  if (focused < 0) return;
  allControls()[focused]?.focus({ preventScroll: true, focusVisible: showsFocus });
  // It may have been disabled or removed, and keys must still reach the panel.
  if (!content.contains(document.activeElement)) allControls()[0].focus();
}

/** Draws the open panel again, keeping its scroll position and its focus. */
export function refreshPanel() {
  if (!current) return;
  const place = placeNow();
  const body = h("div", { class: "body" }, ...current.render());
  const title = h("h2", { id: "panel-title" }, current.title());
  const back = trail.length > 0 && roundButton("back", t("back"), goBack);
  const close = roundButton("close", t("close"), dismiss);
  content.replaceChildren(h("div", { class: "head" }, back, title, close), body);
  if (current.foot) content.append(h("div", { class: "foot" }, ...current.foot()));
  returnTo(place);
}

/** @param {Panel} panel */
export const isShown = (panel) => current === panel;

/**
 * For news that comes by itself. It waits while the player types, since a new field would lose the caret and a word that
 * is being composed, and while they press, since a new button would lose the click.
 * @param {Panel} panel
 * @returns {boolean} Whether that is the open one.
 */
export function refreshIfShown(panel) {
  if (!isShown(panel)) return false;
  clearTimeout(putOff);
  if (content.querySelector("[type=text]:focus, button:active")) {
    putOff = setTimeout(() => refreshIfShown(panel), PUT_OFF_MS);
    return true;
  }
  // The controls before it may now be more or fewer.
  const wasOnMain = mainButton() === document.activeElement;
  refreshPanel();
  if (wasOnMain) mainButton()?.focus({ preventScroll: true });
  return true;
}

/** Remembers what the player has chosen in a panel, and shows it. @param {string} name @param {string} value */
export function choose(name, value) {
  rememberChoice(name, value);
  refreshPanel();
}

/** For when a game has been chosen: the focus goes to the board. */
export function closePanel() {
  openQuestion()?.close();
  dialog.close();
  if (!current) return;
  listening.abort();
  current = undefined;
  trail = [];
  content.replaceChildren();
  toasts.replaceChildren();
  document.body.classList.remove("beside-sheet");
  endPreview();
  applyLooks();
  game.focus();
  showing.abort();
}

/** For when nothing has been chosen: the focus goes back to what opened the panel. */
function dismiss() {
  if (!current) return;
  giveUpPanel();
  closePanel();
  // The game shows its buttons again only after this task's changes to its attributes.
  queueMicrotask(focusOpener);
}

/** @param {import("../../store/formats.js").Activity} activity */
export function closeAndPlay(activity) {
  closePanel();
  play(activity);
}

/** Otherwise the panel stays open, for another choice. @param {import("../../store/formats.js").Activity} activity */
export function playIfItFits(activity) {
  try {
    rulesOf(activity.attributes);
  } catch (error) {
    return complain(error);
  }
  closeAndPlay(activity);
}

/**
 * Asks over the open panel. The browser's own `confirm` is silently refused in a sandboxed frame.
 * @template {import("../../text/later/text.js").Phrase} Answer
 * @param {string} question
 * @param {Answer[]} answers Each is its button's label. Cancel is added.
 * @returns {Promise<Answer | undefined>}
 */
export function ask(question, answers) {
  return new Promise((resolve) => {
    /** @param {Answer} [answer] */
    const finish = (answer) => {
      box.close();
      box.remove();
      resolve(answer);
    };
    const buttons = answers.map((answer) => button(t(answer), () => finish(answer)));
    const cancel = button(t("cancel"), () => finish(), { autofocus: true });
    const box = h(
      "dialog",
      { class: "question", role: "alertdialog", "aria-labelledby": "question", close: () => finish() },
      h("p", { id: "question" }, question),
      h("div", { class: "buttons" }, ...buttons, cancel),
    );
    document.body.append(box);
    box.showModal();
  });
}

const openQuestion = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.question"));

/** By Esc. The event comes late, when another panel may have opened. */
function onClosed() {
  if (!dialog.open) dismiss();
}

/** @param {MouseEvent} event */
function closeOnBackdrop({ target }) {
  if (target === dialog && current?.shape !== "wide") dismiss();
}
