// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** Progress goes to stderr, since `npm pack --json` reads stdout. @param {string} text */
export const announce = (text) => console.error(`\n▸ ${text}`);

/** On Windows npm is a batch file, which only a shell can start. @param {string} program */
const needsShell = (program) => process.platform === "win32" && program === "npm";

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export const attempt = (program, args, options) =>
  spawnSync(program, args, { cwd: ROOT, stdio: "inherit", shell: needsShell(program), ...options }).status === 0;

/** Ends this script if the program fails. @param {Parameters<typeof attempt>} call */
export function run(...call) {
  if (!attempt(...call)) fail(`Failed: ${call[0]} ${call[1].join(" ")}`);
}

/** What a program prints, or undefined if it is missing or fails. @param {string} program @param {string[]} args */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", shell: needsShell(program) });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The arguments that make Node run a package's command.
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function tool(name, command, args) {
  const { bin } = JSON.parse(readFileSync(fromRoot("node_modules", name, "package.json"), "utf8"));
  return [process.execPath, [fromRoot("node_modules", name, bin[command] ?? bin), ...args]];
}
