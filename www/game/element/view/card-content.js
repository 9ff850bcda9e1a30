// What the card over the board says: how to start, the pause, the result, the keys or an error.

import { keyLabel } from "../../input/key-labels.js";
import { DEFAULT_KEYS } from "../../input/keys.js";
import { say } from "../../text/strings.js";
import { h } from "./dom.js";
import { keyList } from "./key-list.js";
import { resultWords } from "./result.js";

/**
 * @typedef {import("../model.js").Model} Model
 * @typedef {import("../commands.js").Command} Command
 * @typedef {"error" | "play" | "help" | "ready" | "count" | "out" | "paused" | "result"} CardKind
 */

/** Of the buttons that are not a card's main one. @type {Partial<Record<Command, string>>} */
const PARTS = { pilot: "pilot", demo: "pilot", restart: "restart", newMatch: "restart" };
const STEERING_ORDER = /** @type {const} */ (["up", "left", "down", "right"]);

/**
 * @param {Model} model
 * @param {(command: Command) => void} onCommand
 * @returns {{ kind: CardKind, content: (Node | false | undefined)[] } | undefined}
 */
export function contentFor(model, onCommand) {
  const { language, state, error, outcome } = model;
  /** @param {string} label @param {Command} command @param {string} kind */
  const labelled = (label, command, kind) => {
    const part = `button ${PARTS[command] ?? "main"}-button`;
    return h("button", { type: "button", class: kind, part, click: () => onCommand(command) }, label);
  };
  /** @param {import("../../text/strings.js").Phrase} phrase @param {Command} command */
  const button = (phrase, command, kind = "") => labelled(say(language, phrase), command, kind);
  /** @param {string} text */
  const title = (text) => h("p", { class: "title" }, text);
  /** @param {...(Node | false)} buttons */
  const row = (...buttons) => h("div", { class: "row" }, ...buttons);
  const offersPilot = model.buttons.includes("pilot") && (model.match?.ownSeats.length ?? 1) === 1;
  const alert = error && h("p", { role: "alert" }, error.message);

  if (error && !model.hasGame) {
    return { kind: "error", content: [alert, error.canRetry && row(button("retry", "confirm", "main"))] };
  }
  if (model.hasGame && model.count) return { kind: "count", content: [h("p", {}, String(model.count))] };
  // A room has cards of its own.
  if (state.room) return undefined;
  if (model.hasGame && model.whyOut !== undefined && model.controls !== "none") {
    return { kind: "out", content: [h("p", {}, model.whyOut), button("skip", "confirm", "main")] };
  }
  if (!model.hasGame || state.status === "running") return undefined;
  if (error) return { kind: "error", content: [alert, row(button("resume", "confirm", "main"))] };
  if (model.waitsToPlay) return { kind: "play", content: [button("start", "confirm", "main")] };
  if (model.controls === "none") return undefined;
  if (model.showsKeys) {
    const canResume = !outcome && !model.isUnplayed;
    const leave = canResume ? button("resume", "confirm", "main") : button("close", "hideKeys", "main");
    return { kind: "help", content: [title(say(language, "keys")), keyList(model.keys, language), row(leave)] };
  }
  if (outcome) {
    const next = labelled(outcome.next ?? say(language, "again"), "confirm", "main");
    return { kind: "result", content: [resultWords(outcome, language), row(next, h("slot", { name: "result" }))] };
  }
  const isReplay = model.lastStep !== undefined;
  if (isReplay && state.status === "paused") return undefined;
  if (model.isUnplayed) {
    const isBetweenRounds = !isReplay && state.snakes.some(({ wins }) => wins);
    const newMatch = isBetweenRounds && button("newMatch", "newMatch");
    if (model.isPiloted || isReplay) return { kind: "ready", content: [button("start", "confirm", "main"), newMatch] };
    const demo = offersPilot && !!model.demoPilot && !model.match && button("demo", "demo");
    const content = [...prompts(model), goalLine(model), twistList(model), demo, newMatch, hostsButtons()];
    return { kind: "ready", content };
  }
  const buttons = [
    button("resume", "confirm", "main"),
    button("restart", "restart"),
    offersPilot && button("pilot", "pilot", "narrow"),
  ];
  return { kind: "paused", content: [title(say(language, "paused")), row(...buttons), hostsButtons()] };
}

/** It is a row only when it is filled, since an empty row would leave a gap. */
const hostsButtons = () =>
  h("slot", {
    name: "ready",
    slotchange: ({ target }) => target.classList.toggle("row", target.assignedNodes().length),
  });

/** @param {Model} model */
const goalLine = ({ match, language }) =>
  !!match?.goal && h("p", { class: "reason" }, say(language, "goalMet", { goal: match.goal }));

/** @param {Model} model */
function twistList({ twists }) {
  const lines = twists.map(({ name, hint }) => h("p", {}, h("b", {}, name), " ", hint));
  return lines.length > 0 && h("div", { class: "twists" }, ...lines);
}

/** The style sheet shows the one that the focus calls for. @param {Model} model */
function prompts(model) {
  const { language, needsFocus } = model;
  if (matchMedia("(pointer: coarse)").matches) return [h("p", {}, say(language, "readyTouch"))];
  const byKey = h("p", { class: needsFocus && "focused" }, keyPrompt(model));
  return [byKey, needsFocus && h("p", { class: "unfocused" }, say(language, "readyClick"))];
}

/** @param {Model} model */
function keyPrompt({ language, keys, match }) {
  const isShared = (match?.ownSeats.length ?? 0) > 1;
  if (isShared || STEERING_ORDER.every((way) => keys[way].includes(DEFAULT_KEYS[way][0])))
    return say(language, "readyKeys");
  const labels = STEERING_ORDER.flatMap((way) => keys[way].slice(0, 1)).map((code) => keyLabel(code, language));
  return say(language, "readyOwnKeys", { keys: labels.join(" ") });
}
