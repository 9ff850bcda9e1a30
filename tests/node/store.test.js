// What the site keeps, and the parser of what it kept. `npm run fuzz` runs the property for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { COURSE_NAMES, medalFor } from "../../www/page/progress/medals.js";
import { MOST_STARS, totalStars } from "../../www/page/progress/stars.js";
import { mergeBackup, readBackup, writeBackup } from "../../www/page/store/backup.js";
import { FORMATS } from "../../www/page/store/formats.js";
import { addMaze, mergeMazes, nameIn } from "../../www/page/store/mazes.js";
import {
  bests,
  betterDay,
  betterLevel,
  mergeResults,
  replayCharacters,
  shedReplays,
} from "../../www/page/store/results.js";
import { mergeSaves } from "../../www/page/store/saves.js";
import { LATER_SAMPLE, memory, pinned, SAMPLE, Universe } from "./site-support.js";

const result = (at, changes) => ({ ...SAMPLE.records.data[0], at, score: 1, splits: [], ...changes });
const oneByOne = (results, own = []) => results.reduce((all, next) => mergeResults(all, [next]), own);
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const nothing = () => Object.fromEntries(Object.entries(FORMATS).map(([name, { shape }]) => [name, shape.empty()]));
const read = (file) => readBackup(JSON.stringify(file));

test("records stay bounded, lose old replays first, and never lose a best", () => {
  const replay = "x".repeat(60_000);
  const later = times(197, (n) => result(n + 3, { replay, ...(n % 2 && { score: 99, helps: ["rewind"] }) }));
  const results = oneByOne([result(1, { score: 50, replay }), result(2, { splits: [900], replay }), ...later]);
  const { score, splits } = bests(results);
  assert.deepEqual([score.at, score.replay, splits[0].at, results.length], [1, replay, 2, 42]);
  assert.deepEqual([results[2].replay, results.at(-1).replay], [undefined, replay]);
  assert.ok(replayCharacters(results) <= 1_000_000);
});

test("a pilot's games push out neither a person's games nor their replays", () => {
  const own = times(40, (n) => result(n, { helps: n % 2 ? ["stepwise"] : [] }));
  const long = times(7, (n) => result(100 + n, { helps: ["pilot"], replay: "x".repeat(400_000) }));
  const many = times(1200, (n) => result(200 + n, { helps: ["pilot"], key: `rules ${n % 100}`, replay: "x" }));
  for (const pilots of [long, many]) assert.deepEqual(mergeResults(own, pilots).slice(0, 40), own);
  assert.deepEqual(oneByOne(long, own).slice(0, 40), own);
});

test("making room takes the pilot's replays first, a best's last, and never a score", () => {
  const parts = { records: [result(1, { score: 9 }), result(2), result(3, { helps: ["pilot"] })] };
  const left = [];
  while (shedReplays(parts)) left.push(parts.records.filter(({ replay }) => replay).map(({ at }) => at));
  assert.deepEqual([left, parts.records.length], [[[1, 2], [1], []], 3]);
});

test("two games that end alike in one millisecond are two results", () => {
  assert.equal(oneByOne([result(1, { id: "a" }), result(1, { id: "b" }), result(1, { id: "b" })]).length, 2);
});

test("an unfinished game is kept only while it holds a best", () => {
  const paused = oneByOne([
    result(1),
    result(2, { score: 3, unfinished: true }),
    result(3, { score: 5, unfinished: true }),
  ]);
  assert.deepEqual(
    paused.map(({ at }) => at),
    [1, 3],
  );
  assert.deepEqual(
    mergeResults(paused, [result(4, { score: 5 })]).map(({ at }) => at),
    [1, 4],
  );
});

test("merging keeps the better of two results", () => {
  const cleared = { cleared: true, score: 8, steps: 90 };
  const tried = { cleared: false, score: 3 };
  assert.deepEqual([betterLevel(cleared, tried), betterLevel(tried, cleared)], [cleared, cleared]);
  const own = { score: 3, helped: false };
  const helped = { score: 9, helped: true };
  assert.deepEqual([betterDay(own, helped), betterDay(helped, own)], [own, own]);
});

test("two unfinished games of one thing both stay, and many of one kind push out no other", () => {
  const [save] = SAMPLE.saves.data;
  const other = { ...save, replay: pinned("torus"), at: save.at + 1 };
  assert.deepEqual(mergeSaves([save], [other, { ...save, at: 1 }]), [save, other]);
  const links = times(30, (n) => ({ ...other, address: `seed=${n}` }));
  assert.deepEqual(mergeSaves([save], links), [save, ...links.slice(-12)]);
});

test("each maze in the list has a name of its own, and none is there twice", () => {
  const [one, two, three] = ["#>..", ".>.#", ".>##"].map((row) => `${row}\n....\n....\n....\n`);
  const mazes = { list: [] };
  for (const text of [one, two, one, `name: Castle\n${three}`, `name: Castle\n${two}`, `name: Castle\n${two}`])
    addMaze(mazes, text);
  assert.deepEqual(mazes.list.map(nameIn), ["Maze", "Maze (2)", "Castle", "Castle (2)"]);
  const other = { list: [`name: Castle\n${one}`] };
  const merged = mergeMazes(mazes, other);
  assert.deepEqual(merged.list, [...mazes.list, `name: Castle (3)\n${one}`]);
  assert.deepEqual(mergeMazes(merged, other), merged);
});

test("a released backup comes out as it went in, and twice is as once", async () => {
  const own = nothing();
  for (let round = 0; round < 2; round++) {
    const { parts, skipped, badReplays } = await read(SAMPLE);
    mergeBackup(own, parts);
    assert.deepEqual([JSON.parse(writeBackup((name) => own[name])), skipped, badReplays], [SAMPLE, 0, 0]);
  }
});

test("a damaged replay in a backup is reported, and the good backup repairs it", async () => {
  const damaged = structuredClone(SAMPLE);
  damaged.records.data[0].replay = damaged.records.data[0].replay.replace("CpFq", "CpFr");
  const first = await read(damaged);
  assert.deepEqual([first.badReplays, first.parts.records[0].replay, first.parts.records[0].score], [1, undefined, 25]);
  // The first release stored it as it came.
  for (const records of [first.parts.records, damaged.records.data]) {
    const own = { ...nothing(), records };
    mergeBackup(own, (await read(SAMPLE)).parts);
    assert.deepEqual(own.records, SAMPLE.records.data);
    mergeBackup(own, first.parts);
    assert.deepEqual(own.records, SAMPLE.records.data);
  }
});

test("bad items in a backup are counted, and cost no other", async () => {
  const file = structuredClone(SAMPLE);
  file.records.data.push({ score: "many" });
  file.saves.data.push(
    { ...file.saves.data[0], replay: "snk1" },
    { ...file.saves.data[0], activity: { kind: "duel" } },
  );
  file.mazes.data.list.push("?", 7);
  file.settings.data.skin = "koi";
  const { parts, skipped } = await read(file);
  assert.deepEqual([skipped, parts], [6, (await read(SAMPLE)).parts]);
});

test("a file that is no backup, or a newer one, is refused", async () => {
  for (const text of ["", "[]", "null", JSON.stringify(SAMPLE).slice(0, 200), '{"app":"other","version":1}']) {
    await assert.rejects(readBackup(text), /not a backup/);
  }
  for (const file of [
    { ...SAMPLE, version: 2 },
    { ...SAMPLE, daily: { version: 2 } },
  ])
    await assert.rejects(read(file), /newer version/);
});

function pathsIn(value, path = []) {
  const children = typeof value === "object" ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

test("a backup with the later keys is read whole, and written back the same", async () => {
  const { parts, skipped, badReplays } = await read(LATER_SAMPLE);
  assert.deepEqual([skipped, badReplays], [0, 0]);
  assert.deepEqual(JSON.parse(writeBackup((name) => parts[name])), LATER_SAMPLE);
});

test("with anything put anywhere, what is read is safe to use, and what is not is kept", async () => {
  const whole = { ...LATER_SAMPLE, settings: SAMPLE.settings, daily: SAMPLE.daily };
  const paths = pathsIn(whole).filter((path) => path[1] === "data");
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(),
    fc.constantFrom(undefined, 1e300, -1, "__proto__", [], {}),
  );
  const sorted = (data) => (Array.isArray(data) ? data.map((item) => JSON.stringify(item)).sort() : data);
  const verdicts = new Set();
  const edits = fc.array(fc.tuple(fc.constantFrom(...paths), value), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, async (edits) => {
    const edited = structuredClone(whole);
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key], edited);
      if (Object(parent) === parent && !Array.isArray(parent) === Number.isNaN(Number(path.at(-1)))) {
        parent[path.at(-1)] = structuredClone(value);
      }
    }
    const file = JSON.parse(JSON.stringify(edited));
    for (const key of Object.keys(whole).filter((key) => whole[key].data && !key.startsWith("mazes"))) {
      const sifted = FORMATS[key.split(".")[0]].shape.sift(file[key].data);
      if (sifted) assert.deepEqual(sorted(sifted.withUnreadable(sifted.known)), sorted(file[key].data));
    }

    const { parts, skipped } = await read(file);
    verdicts.add(skipped > 0);
    const own = (await read(SAMPLE)).parts;
    mergeBackup(own, parts);
    for (const [name, { shape }] of Object.entries(FORMATS)) {
      assert.equal(shape.sift(JSON.parse(JSON.stringify(own[name]))).unreadable, 0, name);
    }
    for (const { at } of [...own.records, ...own.saves]) new Date(at).toISOString();
    assert.ok(totalStars(own) >= 0 && totalStars(own) <= MOST_STARS);
    for (const course of COURSE_NAMES) {
      for (const [date, { score }] of Object.entries(own[course])) assert.ok("next" in medalFor(course, date, score));
    }
    for (const maze of own.mazes.list) assert.equal(Universe.read_level(maze), maze);
  });
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  await fc.assert(
    property,
    seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { seed: 1, numRuns: 1500 },
  );
  assert.equal(verdicts.size, 2);
  assert.ok(memory.buffer.byteLength < 8_000_000);
});
