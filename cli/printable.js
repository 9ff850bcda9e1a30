// Mazes, replays, file names and bots bring anyone's text, in which control characters would be commands to a terminal.

import { stripVTControlCharacters } from "node:util";

/** Marks of direction are among them, since they would turn a table's figures round. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** On one line. @param {string} text */
export const printable = (text) => text.replace(CONTROLS, "\ufffd");

/** A bot's own words keep their lines and tabs, and lose their colours. @param {string} text */
export const printableLines = (text) =>
  stripVTControlCharacters(text)
    .replaceAll("\r\n", "\n")
    .replace(/[^\n\t]+/g, printable);

/** It parses back to the same value. `JSON.stringify` escapes only the first 32 controls. @param {unknown} value */
export const printableJson = (value) =>
  JSON.stringify(value, null, 2).replace(CONTROLS, (control) =>
    control === "\n" ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
