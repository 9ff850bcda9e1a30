// What the command writes: its result, its messages and its replays.

import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { folderWith, PATIENT } from "./cli-support.js";
import { pinned } from "./site-support.js";

const MATCH = "match novice greedy --games 2 --width 8 --height 8";
const filesOf = ({ results }) => results.map(({ replay }) => replay);

test("a match never overwrites a replay, keeps its own together, and says where", async (t) => {
  const { cwd, json, read, run } = folderWith(t);
  const first = filesOf(await json(MATCH));
  const texts = first.map(read);
  const second = filesOf(await json(`${MATCH} --seed 2`));
  assert.deepEqual(first.map(read), texts);
  assert.deepEqual([...first, ...second].map(dirname), [
    "replays",
    "replays",
    ...Array(2).fill(join("replays", "run-2")),
  ]);
  assert.equal((await json(`verify ${second[0]}`)).seed, 2);

  rmSync(join(cwd, first[0]));
  assert.match((await run(`${MATCH} --seed 3`)).stdout, /Saved 2 replays in replays.run-3\./);
  assert.deepEqual([readdirSync(join(cwd, "replays/run-3")).length, read(first[1])], [2, texts[1]]);
  assert.deepEqual(filesOf(await json(MATCH.replace("greedy", "novice"))).map(dirname), ["replays", "replays"]);
});

test("matches that run at once each keep their replays", async (t) => {
  const { json } = folderWith(t);
  const runs = await Promise.all([1, 2, 3].map((seed) => json(`${MATCH} --seed ${seed}`)));
  assert.equal(new Set(runs.flatMap(filesOf)).size, 6);
});

describe("a result that cannot be written", { skip: !existsSync("/dev/full") && "needs Linux" }, () => {
  for (const line of [`${MATCH} --json`, `verify ${pinned("classic")}`, "--version"]) {
    test(`is an error for "${line.slice(0, 12)}" on a full device`, (t) => {
      const { status, stderr } = folderWith(t).inShell(`"$@" ${line} >/dev/full`);
      assert.equal(status, 1);
      assert.match(stderr, /^snake-universe: Cannot write the result \(.*ENOSPC.*\)\.\n$/);
    });
  }

  test("is an error when its file fills up half way", (t) => {
    const { inShell, read } = folderWith(t);
    assert.equal(inShell('"$@" --help >help.txt').status, 0);
    assert.match(read("help.txt"), /^Usage:.*first match\.\n$/s);
    const { status, stderr } = inShell('ulimit -f 1; "$@" --help >help.txt');
    assert.equal(status, 1);
    assert.match(stderr, /Cannot write the result \(.*EFBIG/);
  });
});

test("a closed stdout fails the run quietly, and the replays are saved", async (t) => {
  const { run, read } = folderWith(t);
  const { code, stderr } = await run(MATCH, "", (child) => child.stdout.destroy());
  assert.deepEqual([code, stderr], [1, ""]);
  assert.match(read("replays/2-greedy-vs-novice.txt"), /^snk/);
});

test("a closed stderr costs neither the table nor a replay", async (t) => {
  const { run, read } = folderWith(t, { "loud.mjs": 'export default () => { console.log("hm"); throw 1; };' });
  const line = `match loud.mjs novice --games 4 ${PATIENT}`;
  const { code, stdout } = await run(line, "", (child) => child.stderr.destroy());
  assert.equal(code, 0);
  assert.match(stdout, /^novice +4 .*Saved 4 replays/ms);
  assert.match(read("replays/4-novice-vs-loud.txt"), /^snk/);
});
