// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** Progress goes to stderr, since `npm pack --json` reads stdout. @param {string} text */
export const announce = (text) => console.error(`\n▸ ${text}`);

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
  spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;

/** Ends this script if the program fails. @param {Parameters<typeof attempt>} call */
export function run(...call) {
  if (!attempt(...call)) fail(`Failed: ${call[0]} ${call[1].join(" ")}`);
}

/** What a program prints, or undefined if it is missing or fails. @param {string} program @param {string[]} args */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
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

/**
 * The arguments that run npm. On Windows `npm` is a batch file, which only a shell can start, and a shell would split
 * a path at its spaces. So Node runs npm's own script: the one that started us, or the one that came with Node.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npm(args) {
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const scripts = [process.env.npm_execpath ?? "", besideNode];
  const script = scripts.find((path) => basename(path) === "npm-cli.js" && existsSync(path));
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}
