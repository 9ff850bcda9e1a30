// The command's two streams. A result that cannot be written is an error; a message that cannot is only lost.

import { fstatSync, writeFileSync } from "node:fs";
import { InputError, messageOf } from "./input-error.js";

// An error that nobody listens for would end the run. `printResult` hears of its own.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** @param {string} text */
export async function printResult(text) {
  try {
    await writeWhole(`${text}\n`);
  } catch (error) {
    // A reader that has left, as `head` does, wants no message.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EPIPE") process.exitCode = 1;
    else throw new InputError(`Cannot write the result (${messageOf(error)}).`);
  }
}

/** @param {string} text @returns {Promise<void> | void} */
function writeWhole(text) {
  const { stdout } = process;
  // The stream takes a file that fills up half way for a success.
  if (fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
  return new Promise((resolve, reject) => stdout.write(text, (error) => (error ? reject(error) : resolve())));
}
