// Checking a replay against the game that a server issued.

import assert from "node:assert/strict";
import { test } from "node:test";
import { verify } from "../../www/game/engine.js";
import { Universe } from "./site-support.js";

function played(options, mostSteps = 5000) {
  const game = new Universe(options);
  game.set_pilot("greedy");
  while (!game.is_over() && game.steps() < mostSteps) game.tick();
  return game;
}

for (const issued of [
  { seed: 7 },
  { seed: 0, mode: "feast", speed: "fast", goal: 5 },
  { seed: 2 ** 32 - 1, twists: ["walls", "keys"], width: 12, height: 12 },
  { seed: 3, level: "name: Yard\n......\n.>..#.\n......\n......" },
]) {
  test(`a game on ${Object.keys(issued).join(", ")} comes back with its own figures`, async () => {
    const game = played(issued);
    assert.deepEqual(await verify(game.replay(), issued), {
      score: game.score(),
      eaten: game.eaten(),
      steps: game.steps(),
      time: game.played_ms(),
      helps: ["pilot"],
      ending: game.ending() ?? null,
    });
  });
}

test("a game that stops short has no ending", async () => {
  const { steps, time, ending } = await verify(played({ seed: 7, speed: 100 }, 10).replay(), { seed: 7, speed: 100 });
  assert.deepEqual({ steps, time, ending }, { steps: 10, time: 1000, ending: null });
});

test("any other seed or rule is a mismatch, even one that shares a record's key", async () => {
  const reject = (options, option) =>
    assert.rejects(verify(played({ seed: 7, ...options }, 9).replay(), { seed: 7 }), {
      code: "replay_mismatch",
      option,
    });
  await reject({ seed: 8 }, "seed");
  for (const rules of [
    { speed: "slow" },
    { foods: 2 },
    { edges: "wrap" },
    { mode: "feast" },
    { twists: ["peace"] },
    { snakes: 2 },
    { width: 16, height: 20 },
  ]) {
    await reject(rules, "rules");
  }
});

test("a damaged replay, a missing seed and a match each say what is wrong", async () => {
  const replay = played({ seed: 7 }).replay();
  await assert.rejects(verify(replay.slice(0, -5), { seed: 7 }), { code: "replay_cut_short" });
  await assert.rejects(verify(null, { seed: 7 }), { option: "replay" });
  await assert.rejects(verify(replay), { code: "bad_value", option: "seed" });
  await assert.rejects(verify(replay, { seed: 7, snakes: 2 }), { code: "bad_value", option: "snakes" });
});

// It claims ten million steps under seven twists.
const DEAR = "snk200004chkAAATEtIRgingkQQCoC1jSkIwgJeAl5mCEAt0vKNY2jqO48iginMhCApA90313424";

test("another deal is refused before its steps are looked at, and its own by the limit on work", async () => {
  await assert.rejects(verify(DEAR, { mode: "classic", seed: 99 }), { code: "replay_mismatch", option: "seed" });
  await assert.rejects(verify(DEAR, { mode: "classic", seed: 1 }), { code: "replay_mismatch", option: "rules" });
  const issued = { seed: 1, twists: "wings mice walls mines shields arrows peace".split(" ") };
  await assert.rejects(verify(DEAR, issued), { code: "replay_too_costly" });
});
