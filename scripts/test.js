// npm test [-- part [filter]]: the everyday checks, or one part alone. docs/testing.md lists the parts.

import { readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  ensureChromium,
  ensureFirefox,
  ensureHeadlessShell,
  ensureWebKit,
  installFromDebian,
  onPath,
} from "./lib/browsers.js";
import { announce, fail, fromRoot, npm, run, tool } from "./lib/run.js";
import { ensureServices, testHosting } from "./lib/services.js";
import { buildServer, buildWasm, ensureLinters, ensurePackages, ensureRust, preparePkg } from "./lib/setup.js";

const EVERYDAY = ["lint", "rust", "node", "browser"];
/** About a minute in all. Inputs are counted and not timed, so that a faster machine tries no others. */
const FUZZ_RUNS = { level: 10_000, replay: 80_000, game: 9_000, room: 6_000 };

/** Each is given what followed its name. @type {Record<string, (args: string[]) => unknown>} */
const PARTS = {
  lint,
  rust,
  node,
  browser,
  engines: (args) => engines(["webkit", "firefox", "chromium"], args),
  room,
  webkit: (args) => engines(["webkit"], args),
  firefox: (args) => engines(["firefox"], args),
  chromium: (args) => engines(["chromium"], args),
  hosts,
  hosting,
  fuzz: fuzzBriefly,
  size,
};

/** @param {string[]} projects @param {string[]} args */
function playwright(projects, args) {
  const chosen = projects.map((project) => `--project=${project}`);
  run(...tool("@playwright/test", "playwright", ["test", ...chosen, ...args]));
}

function lint() {
  preparePkg();
  ensureLinters();
  announce("Formatting, lints and types");
  const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
  const wasm = ["--lib", "--target", "wasm32-unknown-unknown"];
  for (const crate of [["--all"], fuzz]) run("cargo", ["fmt", "--check", ...crate]);
  for (const target of [
    ["--workspace", "--all-targets", "--features", "snake-server/hosting-tests"],
    [...wasm, "--all-features"],
    ...["", "site", "api"].map((feature) => [...wasm, "--no-default-features", `--features=${feature}`]),
    fuzz,
  ]) {
    run("cargo", ["clippy", "--locked", ...target, "--", "--deny", "warnings"]);
  }
  run(...tool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]));
  for (const project of [".", "www/worker", "scripts"]) run(...tool("typescript", "tsc", ["--project", project]));
}

/** @param {string[]} args */
function rust(args) {
  announce("Rust tests");
  run("cargo", ["test", "--locked", "--workspace", ...args]);
}

/** @param {string[]} args */
async function node([filter = ""]) {
  const files = readdirSync(fromRoot("tests/node"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.js") && name.includes(filter))
    .map((name) => `tests/node/${name}`);
  if (files.length === 0) fail(`No file in tests/node has “${filter}” in its name.`);
  // For the example bot.
  if (!onPath(["python3", "python"])) installFromDebian("python3");
  await import("./build.js");
  announce("Node tests");
  // By default Node leaves one core idle, which is half of a small machine.
  run(process.execPath, ["--test", `--test-concurrency=${availableParallelism()}`, ...files]);
}

/** @param {string[]} args */
async function browser(args) {
  await import("./build.js");
  buildWasm(["--dev", "--out-dir", "target/pkg-panic", "--features", "test-panic"]);
  buildServer();
  await ensureHeadlessShell();
  announce("Browser tests");
  playwright(["browser"], args);
}

/** @param {string[]} names @param {string[]} args */
async function engines(names, args) {
  ensurePackages();
  if (names.includes("webkit")) ensureWebKit();
  if (names.includes("firefox")) ensureFirefox();
  // The other two are measured against it.
  await ensureChromium();
  await import("./build.js");
  announce(`Journeys in ${names.join(", ")}`);
  playwright(names, args);
}

/** It is a part of its own, since its four browsers must keep up with a real clock. */
async function room() {
  ensurePackages();
  ensureWebKit();
  ensureFirefox();
  await ensureChromium();
  await import("./build.js");
  buildServer();
  announce("One room in three engines");
  playwright(["room"], []);
}

/** @param {string[]} args */
async function hosts(args) {
  ensureRust();
  ensurePackages();
  await ensureChromium();
  await ensureHeadlessShell();
  announce("Packing, which brings dist/ up to date");
  run(...npm(["pack", "--loglevel", "warn", "--ignore-scripts=false", "--pack-destination", "target"]));
  run("cargo", ["package", "--allow-dirty", "--locked", "--quiet"]);
  buildServer();
  announce("Host tests");
  playwright(["hosts"], args);
}

async function hosting() {
  ensureServices();
  await import("./build.js");
  buildServer();
  await ensureHeadlessShell();
  announce("Restarts and several nodes");
  run(...testHosting([]));
  announce("The hosting guide, in a browser");
  playwright(["hosting"], []);
}

async function fuzzBriefly() {
  const { fuzz, fuzzApi } = await import("./lib/fuzzers.js");
  ensureRust();
  for (const [name, runs] of Object.entries(FUZZ_RUNS)) {
    announce(`Fuzzing ${name}`);
    const corpus = fromRoot("target/fuzz-corpus", name);
    rmSync(corpus, { recursive: true, force: true });
    fuzz(name, corpus, ["-seed=1", `-runs=${runs}`, "-reload=0"]);
  }
  announce("Fuzzing api");
  fuzzApi();
}

async function size() {
  await import("./build.js");
  announce("Download sizes");
  run(process.execPath, ["benches/browser.js", "sizes"]);
}

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(PARTS, chosen))
  fail(`There is no part called “${chosen}”. The parts are: ${Object.keys(PARTS).join(", ")}.`);
for (const name of chosen ? [chosen] : EVERYDAY) {
  const start = performance.now();
  await PARTS[name](args);
  announce(`The part “${name}” took ${Math.round((performance.now() - start) / 1000)} s`);
}
