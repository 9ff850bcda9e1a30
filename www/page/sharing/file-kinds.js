// Tells from its content what a file that the player brings is.

import { findLink, unpackMaze } from "./links.js";
import { slipIn } from "./maze-slip.js";

/** @typedef {{ kind: "backup" | "replay" | "race" | "maze" | "badMaze" | "foreign", text: string, name?: string }} Found */

/** An archive, or UTF-16 with no byte-order mark, is full of control characters, where a text has at most a stray one. @param {string} text */
const isBinary = (text) => (text.slice(0, 2000).match(/[^\P{Cc}\s]/gu) ?? []).length > 3;

/** @param {string} text Its beginning is enough. @param {string} fileName */
export const mayBeBackup = (text, fileName) => /^\s*{/.test(text) || /\.json$/i.test(fileName);

/**
 * Text that is none of them is a "badMaze", since the maze reader can say what is wrong and on which line.
 * @param {string} text
 * @param {string} fileName
 * @returns {Found}
 */
export function identify(text, fileName) {
  if (isBinary(text)) return { kind: "foreign", text };
  // A maze's title may be anything, even a link.
  if (!slipIn(text)) return { kind: "maze", text };
  if (mayBeBackup(text, fileName)) return { kind: "backup", text };
  const link = findLink(text);
  if (link)
    return {
      kind: link.kind,
      text: link.kind === "maze" ? unpackMaze(link.value) : link.value,
      ...(link.name && { name: link.name }),
    };
  const start = text.search(/snk\w[0-9a-f]{6}|^\s*snk\d/m);
  return start < 0 ? { kind: "badMaze", text } : { kind: "replay", text: text.slice(start).trim() };
}

/** A file's name as a maze's. @param {string} fileName */
export const stemOf = (fileName) => fileName.replace(/(?<=.)\.\w+$/, "");
