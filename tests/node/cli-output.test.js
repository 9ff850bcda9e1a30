// What the command writes: its result, its messages and its replays.

import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { folderWith } from "./cli-support.js";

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
