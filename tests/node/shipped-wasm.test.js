// The wasm in dist/ keeps its panics' places, which must tell nothing of the machine that built it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fromRoot, ROOT } from "../../scripts/lib/run.js";

const names = readdirSync(fromRoot("dist")).filter((name) => name.endsWith(".wasm"));
const text = names.map((name) => readFileSync(fromRoot("dist", name), "latin1")).join("");

test("the shipped wasm names no folder of this machine, and no registry", () => {
  const folders = [ROOT, homedir(), process.env.CARGO_HOME, process.env.RUSTUP_HOME].filter((path) => path?.length > 1);
  const named = [...folders, ".cargo", ".rustup", "registry", "crates.io"].filter((part) => text.includes(part));
  assert.deepEqual(named, []);
});

test("a dependency's file is named from its crate", () => {
  // The standard library's own dependencies were compiled with it, and are named from /rust/deps.
  const starts = [...text.replaceAll("/rust/deps/", " ").matchAll(/(.)[a-z][\w-]*-\d+\.\d+\.\d+[/\\]src[/\\]/gs)].map(
    ([, before]) => before,
  );
  assert.notEqual(starts.length, 0);
  assert.deepEqual(
    starts.filter((before) => "/\\".includes(before)),
    [],
  );
});
