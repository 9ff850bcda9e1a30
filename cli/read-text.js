// The files that the command is given.

import { readFileSync } from "node:fs";
import { InputError, messageOf } from "./input-error.js";

/** By byte-order mark. Windows PowerShell's `>` writes the first. @type {Record<string, string>} */
const MARKED_ENCODINGS = { fffe: "utf-16le", feff: "utf-16be" };

/** @param {string | number} file A path, or a descriptor. @param {string} what */
export function readText(file, what) {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(MARKED_ENCODINGS[bytes.toString("hex", 0, 2)] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    const isUndecoded = /** @type {NodeJS.ErrnoException} */ (error).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw new InputError(
      `Cannot read ${what}: ${isUndecoded ? "it is not UTF-8 text. Save it as UTF-8." : messageOf(error)}`,
    );
  }
}
