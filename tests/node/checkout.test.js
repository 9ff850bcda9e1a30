// What a checkout needs on machines unlike the one that runs these tests.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot, npm, ROOT } from "../../scripts/lib/run.js";

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "snake checkout "));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("Git with Windows's settings checks out the same bytes", (context) => {
  const folder = scratchFolder(context);
  const git = (...args) =>
    execFileSync("git", ["-c", "core.autocrlf=true", "-c", "core.safecrlf=false", ...args], { cwd: folder });
  const names = ["index.html", "src/lib.rs", ".ci/run", "tests/data/replays/classic.txt", "docs/demo.gif"];
  git("init", "--quiet");
  git("--work-tree", ROOT, "add", ".gitattributes", ...names);
  git("checkout-index", "--all");
  for (const name of names) assert.ok(readFileSync(join(folder, name)).equals(readFileSync(fromRoot(name))), name);
});

test("npm starts with no shell and no PATH, and a path with spaces reaches it whole", (context) => {
  if (!process.env.npm_execpath) return context.skip("needs `npm test`, which says where npm is");
  const folder = scratchFolder(context);
  const printed = execFileSync(...npm(["prefix", "--prefix", folder]), { encoding: "utf8", env: { PATH: "" } });
  assert.equal(printed.trim(), folder);
});

test("nothing starts npm or npx by name, which Windows cannot do", () => {
  const sources = ["scripts", "tests", "benches"]
    .flatMap((folder) => readdirSync(fromRoot(folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".js"));
  const offenders = sources.filter((path) => /"np[mx]",\s*\[/.test(readFileSync(fromRoot(path), "utf8")));
  assert.deepEqual(offenders, []);
});

test("the README's test commands are the ones that .ci/run calls", () => {
  const commands = (text) => text.match(/^npm test[^#\n]*/gm).map((line) => line.trim());
  const section = readFileSync(fromRoot("README.md"), "utf8").split("\n## Tests\n")[1];
  assert.deepEqual(commands(readFileSync(fromRoot(".ci/run"), "utf8")), commands(section));
});

test("a misspelt part, or a filter that matches no file, fails and says so", () => {
  const runTests = (...args) =>
    execFileSync(process.execPath, ["scripts/test.js", ...args], { cwd: ROOT, stdio: "pipe" });
  assert.throws(() => runTests("safari"), /no part called “safari”.*webkit/);
  assert.throws(() => runTests("node", "nothing-has-this-name"), /No file in tests\/node/);
});

test("with too old a Rust, npm start names the version that both READMEs ask for", (context) => {
  if (process.platform === "win32") return context.skip("the pretended rustc is a shell script");
  const folder = scratchFolder(context);
  mkdirSync(join(folder, "lib/rustlib/wasm32-unknown-unknown"), { recursive: true });
  const rustc = `#!/bin/sh\nif [ "$1" = --version ]; then echo "rustc 1.90.0"; else echo "${folder}"; fi\n`;
  writeFileSync(join(folder, "rustc"), rustc, { mode: 0o755 });
  const env = { PATH: folder, CARGO_HOME: folder, XDG_CACHE_HOME: folder };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/start.js"], { cwd: ROOT, env, encoding: "utf8" });
  assert.equal(status, 1);
  const [, needed] = stderr.match(/needs (Rust [\d.]+) or later, and this is 1\.90\.0/);
  for (const name of ["README.md", "README.zh-CN.md"])
    assert.ok(readFileSync(fromRoot(name), "utf8").includes(needed), name);
});

test("where WebKitGTK cannot be installed, its tests fail and say what is missing", (context) => {
  const env = { PATH: scratchFolder(context) };
  const args = ["scripts/test.js", "webkit"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, process.platform === "linux" ? /lack WebKitWebDriver.*apt-get install/ : /needs Linux/);
});

test("the copies of libraries that a bare checkout plays with are the installed packages' own", () => {
  for (const [copy, original] of [
    ["idb/index.js", "idb/build/index.js"],
    ["idb/LICENSE", "idb/LICENSE"],
    ["lean-qr/index.js", "lean-qr/index.mjs"],
    ["lean-qr/LICENSE", "lean-qr/LICENSE"],
    ["partysocket/index.js", "partysocket/dist/ws.js"],
    ["partysocket/LICENSE", "partysocket/LICENSE.txt"],
  ]) {
    const read = (...path) => readFileSync(fromRoot(...path), "utf8");
    assert.equal(read("www/vendor", copy), read("node_modules", original), copy);
  }
});
