// Builds the wasm that dist/ ships, and its glue. It is made for size, where the one in pkg/ is made for debugging.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { SHIPPED_GLUE } from "../bundle.js";
import { ask, fromRoot, run } from "../run.js";
import { TO_STDERR, WASM_TARGET } from "../setup.js";
import { dropUnusedExports, keepObjectCallsApart, shortenNames } from "./boundary.js";
import { groupSimilarFunctions } from "./order.js";
import { eraseLocations, trapOnPanic } from "./panics.js";

/** LLVM's hidden options. Each saves half a KB or more after gzip; `npm run bench` shows what a change costs in speed. */
const LLVM_OPTIONS = [
  // Below these the pilots slow down sharply, as their iterators become calls.
  "inline-threshold=35",
  "inlinehint-threshold=80",
  // These passes save a processor's instructions by adding locals, which in wasm cost bytes.
  "disable-lsr",
  "enable-pre=false",
  "enable-load-pre=false",
  // A longer copy is one instruction.
  "max-store-memcpy=2",
];

/** They vary with the version of Rust, and one that LLVM does not know would stop the build. */
function knownLlvmOptions() {
  const known = new Set(ask("rustc", ["-Cllvm-args=--help-list-hidden"])?.match(/(?<=^ +--)[\w-]+/gm));
  return LLVM_OPTIONS.filter((option) => known.has(option.split("=")[0]));
}

function compile() {
  // Cargo passes over link-time optimisation for a library that is also an rlib, as it is for wasm-pack.
  const what = ["--lib", "--crate-type", "cdylib", "--profile", "shipped", "--target", WASM_TARGET];
  const flags = knownLlvmOptions().map((option) => `-Cllvm-args=-${option}`);
  run("cargo", ["rustc", "--quiet", ...what, "--target-dir", "target", "--", ...flags], TO_STDERR);
  const folder = fromRoot("target", WASM_TARGET, "shipped");
  run("wasm-bindgen", ["--no-typescript", "--out-dir", `${folder}/bound`, `${folder}/snake_universe.wasm`], TO_STDERR);
  return {
    bytes: readFileSync(`${folder}/bound/snake_universe_bg.wasm`),
    glue: readFileSync(`${folder}/bound/snake_universe_bg.js`, "utf8"),
  };
}

/** @param {binaryen.Module} module */
function optimise(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Inlining long functions makes the file compress worse.
  binaryen.setOneCallerInlineMaxSize(20);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  module.optimize();
  // Building the control flow anew finds more to fold.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers"]);
}

/** Writes the glue. @returns {Promise<Uint8Array>} The wasm. */
export async function buildShippedWasm() {
  const { bytes, glue } = compile();
  const module = binaryen.readBinary(eraseLocations(bytes));
  trapOnPanic(module);
  const usedGlue = await dropUnusedExports(module, glue);
  optimise(module);
  writeFileSync(SHIPPED_GLUE, shortenNames(module, keepObjectCallsApart(module, usedGlue)));
  if (!module.validate()) throw new Error("The shipped wasm is not valid.");
  return groupSimilarFunctions(module);
}
