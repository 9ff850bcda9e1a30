// Finds the programs that docs/hosting.md uses, and installs them where that is possible. Tests start them themselves.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installFromDebian, onPath } from "./browsers.js";
import { fail } from "./run.js";

/** Each with its Debian package. */
const PROGRAMS = {
  initdb: "postgresql",
  caddy: "caddy",
  rsync: "rsync",
  sqlite3: "sqlite3",
  "systemd-analyze": "systemd",
};
/** Debian keeps each version's programs here, off `PATH`. */
const POSTGRES = "/usr/lib/postgresql";

function missingPackages() {
  const newest = existsSync(POSTGRES) && readdirSync(POSTGRES).sort().at(-1);
  if (newest && !onPath(["initdb"])) process.env.PATH += delimiter + join(POSTGRES, newest, "bin");
  return Object.entries(PROGRAMS).flatMap(([program, name]) => (onPath([program]) ? [] : [name]));
}

export function ensureServices() {
  if (process.platform !== "linux") fail("The hosting tests need Linux.");
  if (missingPackages().length > 0) installFromDebian(...missingPackages());
  const missing = missingPackages().join(" ");
  if (missing) fail(`The hosting tests lack some programs. On Debian: sudo apt-get install ${missing}`);
}

/** The arguments that run server/tests/hosting. @param {string[]} args The test program's. @returns {[string, string[]]} */
export const testHosting = (args) => [
  "cargo",
  ["test", "--locked", "--workspace", "--features", "snake-server/hosting-tests", "--test", "hosting", "--", ...args],
];
