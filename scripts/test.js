// npm test

import { readdirSync } from "node:fs";
import { ensureChromium } from "./lib/browsers.js";
import { announce, fromRoot, run, tool } from "./lib/run.js";
import { buildWasm, ensureLinters } from "./lib/setup.js";

await import("./build.js");
ensureLinters();
await ensureChromium();

announce("Formatting, lints and types");
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];
for (const crate of [[], FUZZ]) run("cargo", ["fmt", "--check", ...crate]);
for (const target of [["--all-targets"], ["--lib", "--all-features", "--target", "wasm32-unknown-unknown"], FUZZ]) {
  run("cargo", ["clippy", "--locked", ...target, "--", "--deny", "warnings"]);
}
run(...tool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]));
for (const project of [".", "www/worker", "scripts"]) run(...tool("typescript", "tsc", ["--project", project]));

announce("Rust tests");
run("cargo", ["test", "--locked"]);

announce("Node tests");
const nodeTests = readdirSync(fromRoot("tests/node")).filter((name) => name.endsWith(".test.js"));
run(process.execPath, ["--test", ...nodeTests.map((name) => `tests/node/${name}`)]);

announce("Browser tests");
buildWasm(["--dev", "--out-dir", "target/pkg-panic", "--features", "test-panic"]);
run(...tool("@playwright/test", "playwright", ["test", "--project", "browser"]));
