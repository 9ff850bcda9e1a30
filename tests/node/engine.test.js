// The optimised wasm, as the package ships it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { load } from "snake-universe/engine";

const { Universe, Direction, Cell, Status, memory } = await load();

/** A wasm instance of its own from pkg/, with the names that only this package's scripts use. */
async function loadGlue(name) {
  const glue = await import(`../../pkg/snake_universe_bg.js?${name}`);
  const bytes = readFileSync("pkg/snake_universe_bg.wasm");
  const { instance } = await WebAssembly.instantiate(bytes, { "./snake_universe_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return { ...glue, memory: instance.exports.memory };
}

/** A snake that runs straight round the largest board. */
function straightReplay(steps, seed = 1) {
  const game = new Universe({ mode: "torus", width: 256, height: 256, seed });
  for (let step = 0; step < steps; step++) game.tick();
  return game.replay();
}

/** A right frame round any payload. */
function seal(payload) {
  const hex = (number, digits) => number.toString(16).padStart(digits, "0");
  const zipped = gzipSync(`snk1${payload}`);
  // A gzip file ends with the CRC-32 of its contents and their length.
  return `snk1${hex(payload.length + 18, 6)}${payload}${hex(zipped.readUInt32LE(zipped.length - 8), 8)}`;
}

const pinned = (name) =>
  readFileSync(`tests/data/replays/${name}`, "utf8")
    .replaceAll("\r", "")
    .trimEnd()
    .split(/\n(.*)/s);

test("pinned replays end as they do natively", () => {
  const names = readdirSync("tests/data/replays");
  assert.equal(names.length, 14);
  for (const [replay, outcome] of names.map(pinned)) {
    const game = Universe.from_replay(replay);
    const facts = `key ${game.rules().key} steps ${game.steps()} score ${game.score()} length ${game.length()}`;
    assert.equal(`${facts}\n${game.text()}`, outcome);
  }
});

test("pinned replays have the checksums that they have natively, at every step", async () => {
  const { Universe, checksum_of } = await loadGlue("checksums");
  const lines = readFileSync("tests/support/checksums.txt", "utf8").trim().split(/\r?\n/);
  assert.equal(lines.length, 14);
  for (const [name, expected] of lines.map((line) => line.split(" "))) {
    const game = Universe.watch(pinned(name)[0]);
    let everyStep = 0n;
    while (game.steps() < game.last_step()) {
      game.tick();
      everyStep ^= checksum_of(game);
    }
    assert.equal(everyStep.toString(16), expected, name);
  }
});

test("pinned matches keep their players, their winner and their standing", async () => {
  const { Universe, position_of, next_round } = await loadGlue("matches");
  const [duel, arena] = ["duel.txt", "arena.txt"].map((name) => Universe.from_replay(pinned(name)[0]));
  const scores = (game) => game.snakes().map(({ score }) => score);
  assert.deepEqual([duel.players(), scores(duel), duel.winner()], [["rival", "rival"], [27, 31], 1]);
  assert.deepEqual(
    [arena.players(), scores(arena), arena.winner()],
    [["rival", "novice", "greedy", "novice"], [292, 110, 134, 121], 0],
  );
  // The second seat has won twice, and wins the match when the first, now a person's, runs into the wall.
  const third = next_round(duel);
  third.set_pilot_of(1, "greedy");
  while (!third.is_over()) third.tick();
  assert.deepEqual([position_of(duel).hasNextRound, third.winner(), position_of(third).hasNextRound], [true, 1, false]);
});

test("a step's events are tagged objects", async () => {
  const { Universe, position_of } = await loadGlue("events");
  const game = new Universe({ level: "####\n..>.\n####\n####", edges: "wrap", start_length: 1, seed: 1 });
  const next = () => {
    game.tick();
    return position_of(game).events;
  };
  assert.deepEqual(position_of(game).events, [{ type: "appeared", cell: 4, kind: Cell.Food }]);
  assert.deepEqual(next(), [
    { type: "vacated", seat: 0, cell: 6 },
    { type: "moved", seat: 0, cell: 7, through: "floor" },
  ]);
  assert.deepEqual(next().slice(0, 2), [
    { type: "moved", seat: 0, cell: 4, through: "edge" },
    { type: "ate", seat: 0, cell: 4, kind: Cell.Food, byTwin: false },
  ]);
  game.set_direction(Direction.Up);
  assert.deepEqual(next(), [
    { type: "died", seat: 0, cell: 4, crash: { cause: "stone", by: undefined, isMeeting: false } },
  ]);
});

test("the same options, seed and turns give the games that are pinned natively", () => {
  for (const { name } of Universe.modes()) {
    const game = new Universe({ mode: name, seed: 7 });
    game.set_pilot("greedy");
    while (game.status() === Status.Running) game.tick();
    assert.equal(game.replay(), pinned(`${name}.txt`)[0]);
  }
});

test("a game can be read in every form", () => {
  const game = new Universe({ width: 6, height: 4, start_length: 2, seed: 1 });
  assert.deepEqual(
    [Direction.Left, Direction.Up, Direction.Up].map((way) => game.set_direction(way)),
    [false, true, false],
  );
  assert.deepEqual([game.heading(), game.next_heading()], [Direction.Right, Direction.Up]);
  assert.deepEqual([game.advance(100), game.advance(62), game.progress()], [0, 1, 0.2]);
  assert.deepEqual(
    [[...game.body()], [...game.runs()]],
    [
      [7, 13],
      [7, 13],
    ],
  );
  assert.deepEqual(new Uint8Array(memory.buffer, game.cells_ptr(), 24), game.cells());
  assert.deepEqual(
    [7, 13, ...game.foods()].map((cell) => game.cells()[cell]),
    [Cell.Head, Cell.Body, Cell.Food],
  );
  assert.equal(game.text().replace("O", " "), "********\n*      *\n* H    *\n* X    *\n*      *\n********");
  for (let tick = 0; tick < 9; tick++) game.tick();
  assert.deepEqual(
    [game.status(), game.cause(), game.steps(), game.set_direction(Direction.Left)],
    [Status.Dead, "wall", 3, false],
  );
  assert.notEqual(new Universe().seed(), new Universe().seed());
});

test("a game says why it ended", () => {
  const room = { level: "####\n#>.#\n#..#\n####", start_length: 2, foods: 3 };
  const { Up, Right, Down, Left } = Direction;
  for (const [options, ways, ending] of [
    [{ level: ">...\n".padEnd(20, "....\n") }, [Up], "wall"],
    [room, [Up], "stone"],
    [{ start_length: 5 }, [Up, Left, Down], "body"],
    [{ ...room, goal: 1 }, [Right], "goal"],
    [room, [Right, Down, Left], "full"],
    [{ ...room, goal: 4 }, [Right, Down, Left], "full"],
    [{ ...room, goal: 3 }, [Right, Down, Left], "goal"],
  ]) {
    const game = new Universe({ ...options, seed: 1 });
    for (const way of ways) {
      assert.equal(game.ending(), undefined);
      game.set_direction(way);
      game.tick();
    }
    assert.deepEqual([game.ending(), Universe.from_replay(game.replay()).ending()], [ending, ending]);
  }
});

test("text after a replay is ignored, however long", () => {
  const [replay] = pinned("classic.txt");
  for (const after of [")", "。", " and more".repeat(1_000_000)]) {
    assert.equal(Universe.from_replay(replay + after).replay(), replay);
  }
  assert.throws(() => Universe.watch(`${replay.slice(0, 60)})`), { code: "replay_cut_short" });
  assert.throws(() => Universe.watch("snk1".padEnd(4_000_001, "A")), { code: "replay_too_large" });
});

test("a replay is checked in parts, and not again while a game watches it", async () => {
  const { ReplayCheck, Universe } = await loadGlue("parts");
  const text = straightReplay(10_000);
  const isKnown = () => {
    const check = new ReplayCheck(text);
    const isDone = check.advance(0);
    check.free();
    return isDone;
  };
  const check = new ReplayCheck(text);
  assert.deepEqual(
    [check.advance(6000), check.advance(3999), check.advance(1), isKnown()],
    [false, false, true, false],
  );
  const first = check.finish();
  assert.deepEqual([first.steps(), first.last_step(), isKnown()], [0, 10_000, true]);

  const second = Universe.watch(text);
  const resumed = Universe.from_replay(text, 5000);
  first.free();
  assert.deepEqual([resumed.steps(), resumed.last_step(), isKnown()], [5000, undefined, true]);
  second.free();
  assert.equal(isKnown(), false);
  assert.equal(new ReplayCheck(text).finish().last_step(), 10_000);
});

test("a check refuses a bad frame at once, and bad turns when it reaches them", async () => {
  const { ReplayCheck } = await loadGlue("faults");
  const text = straightReplay(10_000);
  assert.throws(() => new ReplayCheck(text.slice(0, -1)), { code: "replay_cut_short" });
  assert.throws(() => new ReplayCheck(7), { code: "bad_value" });

  const check = new ReplayCheck(seal(`${text.slice(10, -8)}gg`));
  assert.throws(() => check.advance(-1), { code: "bad_value", option: "steps" });
  assert.equal(check.advance(9999), false);
  for (const call of [() => check.advance(1), () => check.advance(1), () => check.finish()]) {
    assert.throws(call, { code: "replay_altered" });
  }
});

test("watchers share one replay's copies, and freeing them gives the memory back", async () => {
  const { Universe, memory } = await loadGlue("memory");
  const grownBy = (work) => {
    const before = memory.buffer.byteLength;
    work();
    return memory.buffer.byteLength - before;
  };
  const texts = [1, 2, 3].map((seed) => straightReplay(500_000, seed));
  const games = [];
  const copies = grownBy(() => games.push(Universe.watch(texts[0])));
  assert.ok(copies > 6e6 && copies < 20e6, `${copies} bytes`);
  assert.ok(grownBy(() => games.push(Universe.watch(texts[0]), Universe.from_replay(texts[0]))) < 3e6);
  for (const game of games) game.free();
  for (const text of texts) assert.ok(grownBy(() => Universe.watch(text).free()) < 1e6);
});

test("a bad option names itself, its value and what is allowed", () => {
  for (const [options, message, details] of [
    [{ width: -1 }, "width must be a whole number from 4 to 256, not -1", { option: "width", min: 4, max: 256 }],
    [{ height: "8" }, 'height must be a whole number from 4 to 256, not "8"'],
    [{ seed: 2 ** 32 }, "seed must be a whole number from 0 to 4294967295, not 4294967296"],
    [{ goal: Number.NaN }, "goal must be a whole number from 0 to 4294967295, not NaN"],
    [{ start_length: 2.5, width: 4, height: 4 }, "start_length must be a whole number from 1 to 8, not 2.5"],
    [{ tail: null }, "tail must be one of free, solid, not null", { code: "bad_value", choices: ["free", "solid"] }],
    [{ level: 7 }, "level must be text, not 7"],
    [{ colour: "red" }, /^colour \(given "red"\) is not an option; the options are mode, /, { code: "unknown_option" }],
    [{ width: 8, level: "....\n".repeat(4) }, /^width 8 cannot be given beside level/, { code: "size_beside_level" }],
    [
      { level: "....\n..?." },
      /unknown character "\?"/,
      { code: "level_character", option: "level", line: 2, column: 3 },
    ],
    [{ level: "#".repeat(1_000_001) }, /over 1 MB/],
    ["torus", 'options must be a plain object, not "torus"'],
  ]) {
    assert.throws(() => new Universe(options), { name: "Error", message, ...details });
  }
});

test("no value makes Rust panic or locks a game", () => {
  const anything = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true, withTypedArray: true }),
    fc.nat(300),
    fc.constant(Symbol("s")),
  );
  const names = "mode width height edges tail start_length foods goal speed seed level snakes contest";
  const option = fc.constantFrom(...names.split(" "));
  const game = new Universe({ mode: "torus" });
  const property = fc.property(fc.dictionary(option, anything, { maxKeys: 3 }), anything, (options, value) => {
    const methods = ["set_direction", "set_pilot", "advance", "seek", "danger", "note_help"].map(
      (name) => () => game[name](value),
    );
    for (const name of ["set_direction_of", "set_pilot_of"]) {
      methods.push(
        () => game[name](value, value),
        () => game[name](0, value),
      );
    }
    const statics = ["from_replay", "watch", "read_level"].map((name) => () => Universe[name](value));
    for (const call of [() => new Universe(options).free(), () => new Universe(value).free(), ...methods, ...statics]) {
      try {
        call();
      } catch (error) {
        assert.equal(typeof error.code, "string", error.stack);
      }
    }
    assert.equal(game.width(), 20);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the element's entry imports with no DOM, and the headless example wins", async () => {
  assert.equal(typeof (await import("snake-universe")).SnakeGame, "function");
  assert.equal(typeof (await import("snake-universe/canvas")).mount, "function");
  assert.match(
    execFileSync(process.execPath, ["www/examples/headless.js"], { encoding: "utf8" }),
    /^Won after \d+ steps$/m,
  );
});

test("the playing time follows a changing pace, and a seek finds it again", () => {
  const watched = Universe.watch(pinned("terminal.txt")[0]);
  const times = [0];
  while (watched.steps() < 100) {
    times.push(times.at(-1) + watched.interval());
    watched.tick();
  }
  assert.ok(times[100] < 100 * times[1]);
  for (const step of [100, 40, 0]) {
    watched.seek(step);
    assert.equal(watched.played_ms(), times[step]);
  }
});
