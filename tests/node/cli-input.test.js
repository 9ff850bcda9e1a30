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
