// The loop goes by what its source says, and by nothing that only a local game has.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "../../www/game/engine/game.js";
import { Loop } from "../../www/game/play/loop.js";
import "./site-support.js";

/** Seat 0 runs into the wall on the first step, and seat 1 is this device's. Steps are final when the test says so. */
function remoteDuel() {
  const game = Game.deal({ level: "....>\n.>...\n.....\n.....", snakes: 2, seed: 1 });
  const source = { game, finalPosition: game.position, ownSeats: [1], canPause: false, isAutomatic: false };
  const window = { document: {}, requestAnimationFrame: () => 1, cancelAnimationFrame() {} };
  const heard = [];
  const loop = new Loop(
    { window, begin() {}, forgetMotion() {} },
    { happened: (event) => heard.push(event), crashed: assert.ifError },
  );
  loop.open(Object.assign(source, { connect() {}, prepareStep: () => true }), "ready");
  loop.start();
  return { loop, source, heard };
}

test("a source that cannot pause goes on running", () => {
  const { loop, heard } = remoteDuel();
  loop.pause();
  assert.deepEqual([loop.status, heard], ["running", ["start"]]);
});

test("a result waits until its step is final, and a win is that of this device's seat", () => {
  const { loop, source, heard } = remoteDuel();
  loop.step();
  assert.deepEqual(
    [loop.position.isOver, loop.isFinished, loop.isVictory, heard],
    [true, false, false, ["start", "step"]],
  );
  source.finalPosition = source.game.position;
  assert.deepEqual([loop.isFinished, loop.isVictory], [true, true]);
});

test("only the engine's folders hold a Universe", () => {
  const files = ["www/game", "www/page", "cli"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  );
  const takesEngine = /import \{[^}]*\b(engine|internalExports)\b[^}]*\}|\{[^}]*\bUniverse\b[^}]*\} = /;
  const holders = files.filter((file) => file.endsWith(".js") && takesEngine.test(readFileSync(file, "utf8")));
  assert.ok(holders.includes("www/game/engine/game.js"));
  assert.deepEqual(
    holders.filter((file) => !/^www\/game\/(online\/)?engine\//.test(file)),
    [],
  );
});
