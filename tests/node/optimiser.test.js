// Node 20 aborts if optimised code is thrown away during a call that returns an object from wasm.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

/** The setter runs inside `rules()`, as it builds its answer, and throws its caller's optimised code away. */
const PROGRAM = `
  import { load } from "snake-universe/engine";
  const game = new (await load()).Universe({ seed: 1 });
  const read = () => game.rules();
  let isArmed = false;
  Object.defineProperty(Object.prototype, "level_name", { set() { if (isArmed) %DeoptimizeFunction(read); } });
  for (const each of [read, game.rules]) %PrepareFunctionForOptimization(each);
  read();
  read();
  %OptimizeFunctionOnNextCall(read);
  read();
  isArmed = true;
  console.log(read().width);`;

test("a call that returns an object survives the loss of its caller's optimised code", () => {
  const args = ["--allow-natives-syntax", "--input-type=module", "--eval", PROGRAM];
  const { status, signal, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.deepEqual({ status, signal, stdout }, { status: 0, signal: null, stdout: "20\n" });
});
