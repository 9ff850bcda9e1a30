// Why a link, a file or a pasted maze did not open. A maze with a slip in it can be mended here.

import { explain, h } from "../../game/site-api.js";
import { closePanel, openPanel, refreshPanel } from "../shell/dialog/dialog.js";
import { showPanel } from "../shell/navigation.js";
import { button } from "../shell/site.js";
import { hasText, language, t } from "../text/later/text.js";
import { chooseFile } from "./files.js";
import { slipIn } from "./maze-slip.js";

/**
 * @typedef {import("../../game/site-api.js").GameError} GameError
 *
 * @typedef {object} Unreadable
 * @property {"link" | "file" | "paste"} source
 * @property {Pick<GameError, "message" | "code" | "value" | "line" | "column">} error
 * @property {{ text: string, name?: string }} [maze] The text that was taken for a maze, and its file's name.
 */

const ROWS_SHOWN = 10;

/** @param {Unreadable} unreadable */
export function open({ source, error, maze }) {
  if (maze && error.code !== "level_too_long") return offerMending(source, error, maze);
  const foot = () => [
    h("p"),
    source === "file" && button(t("openAnotherFile"), chooseAnother),
    button(t(source === "link" ? "playAnyway" : "carryOn"), closePanel, { class: "main" }),
  ];
  openPanel({ title: () => t(`${source}Unreadable`), render: () => [reasonFor(error)], foot });
}

function chooseAnother() {
  closePanel();
  chooseFile();
}

/** The engine's own messages are for programmers, and name its options. @param {Unreadable["error"]} error */
function reasonFor(error) {
  const phrase = `${error.code}Reason`;
  const reason = hasText(phrase) ? t(phrase, error) : explain(error, language());
  return h("p", { role: "alert" }, error.line ? t("reasonAt", { ...error, reason }) : reason);
}

/** @param {Unreadable["source"]} source @param {Unreadable["error"]} firstError @param {NonNullable<Unreadable["maze"]>} maze */
function offerMending(source, firstError, { text, name }) {
  let error = firstError;
  const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const field = h("textarea", { class: "maze-text", rows: ROWS_SHOWN, "aria-label": t("mazeText"), ...plain }, text);
  const tryAgain = () => {
    const slip = slipIn(field.value);
    if (slip) {
      error = slip;
      refreshPanel();
      return selectSlip(field, error);
    }
    closePanel();
    showPanel("editor", { text: field.value, name });
  };
  openPanel({
    title: () => t(`${source}Unreadable`),
    render: () => [reasonFor(error), field],
    foot: () => [h("p", {}, h("small", {}, t("mendHere"))), button(t("openMended"), tryAgain, { class: "main" })],
  });
  selectSlip(field, error);
}

/** @param {HTMLTextAreaElement} field @param {Unreadable["error"]} error */
function selectSlip(field, { line, column = 1 }) {
  if (!line) return;
  const lines = field.value.split("\n");
  // The engine counts characters, and a selection counts UTF-16 units.
  const characters = [...(lines[line - 1] ?? "")];
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
  field.focus();
  field.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  // Setting a selection does not scroll to it.
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  const left = (field.scrollWidth * column) / widest - field.clientWidth / 2;
  field.scrollTo(left, (field.scrollHeight * line) / lines.length - field.clientHeight / 2);
}
