// Tells whether dist/ is what a build would make now. It goes by content, since a checkout or a copy upsets files' times.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** All else in the project's root counts as a source, so that a new one cannot be forgotten. */
const NOT_SOURCES =
  /^(\.git|node_modules|target|pkg|dist|tests|test-results|benches|fuzz|server|snake-data|load|docs|.*\.md|.*\.tgz)$/;
const OUTPUTS = ["dist", "pkg/shipped"];
const STAMP = "target/dist-stamp";

/** @param {string} root @param {string} path @returns {string[]} */
function filesUnder(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesUnder(root, `${path}/${name}`));
}

/** Of the files' names and contents. @param {string} root @param {string[]} paths */
function hashOfFiles(root, paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(root, path)).sort()) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

/**
 * Builds, unless the sources, the settings and the outputs are all as the last build left them.
 * @param {string} root
 * @param {unknown} settings Whatever else a build depends on, such as its tools' versions.
 * @param {() => Promise<unknown>} build
 * @returns {Promise<boolean>} Whether it built.
 */
export async function buildIfStale(root, settings, build) {
  // The sources are read first, so that an edit during the build leaves it stale.
  const names = readdirSync(root).filter((name) => !NOT_SOURCES.test(name));
  const sources = hashOfFiles(root, names);
  const stampNow = () => JSON.stringify({ sources, settings, outputs: hashOfFiles(root, OUTPUTS) });
  const stamp = join(root, STAMP);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === stampNow()) return false;
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, stampNow());
  return true;
}
