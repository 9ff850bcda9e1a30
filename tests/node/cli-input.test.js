// What the command reads: its options and its files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith } from "./cli-support.js";
import { pinned } from "./site-support.js";

const MATCH = "match novice greedy --games 1 --max-steps 5";
const MAZE = "name: Café 迷宫\r\n......\r\n..#...\r\n......\r\n......\r\n";

for (const [encoding, encode] of Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
})) {
  test(`a maze and a replay are read in ${encoding} with a byte-order mark`, async (t) => {
    const { json, run } = folderWith(t, { "maze.txt": encode(`\ufeff${MAZE}`) });
    assert.equal((await json(`${MATCH} --level maze.txt`)).rules.level_name, "Café 迷宫");
    assert.match((await run("verify -", encode(`\ufeff${pinned("classic")}\r\n`))).stdout, /seed 7/);
  });
}

test("a file that does not decode is refused, with what to do", async (t) => {
  const { run } = folderWith(t, { "ansi.txt": Buffer.from(MAZE, "latin1") });
  for (const line of [`${MATCH} --level ansi.txt`, "verify ansi.txt"]) {
    const { code, stderr } = await run(line);
    assert.equal(code, 1);
    assert.match(stderr, /Save it as UTF-8/);
  }
});

test("--twists may be repeated, and all of them count", async (t) => {
  const { json, run } = folderWith(t);
  const { rules, results } = await json(`${MATCH} --twists walls --twists=portals,mice --twists walls`);
  assert.deepEqual(rules.twists, ["walls", "portals", "mice"]);
  assert.equal((await run(`verify ${results[0].replay} --twists mice --twists walls,portals`)).code, 0);
  assert.match((await run(`${MATCH} --twists mirror --twists portals`)).stderr, /portals.*mirror|mirror.*portals/);
});

test("any other option may be repeated only with the same value", async (t) => {
  const { json, run } = folderWith(t);
  assert.equal((await json(`${MATCH} --seed 4 --seed=4 --json`)).seed, 4);
  for (const [line, message] of [
    [`${MATCH} --games 2`, /--games takes one value, but was given "1" and "2"/],
    ["bench novice --mode torus --mode feast", /--mode .* "torus" and "feast"/],
    [`verify ${pinned("classic")} --seed 8 --seed 7`, /--seed .* "8" and "7"/],
  ]) {
    const { code, stderr } = await run(line);
    assert.equal(code, 1);
    assert.match(stderr, message);
  }
});
