// What the site keeps, and the parser of what it kept. `npm run fuzz` runs the property for longer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { MOST_STARS, totalStars } from "../../www/page/campaign/stars.js";
import { COURSE_NAMES } from "../../www/page/daily/courses.js";
import { medalFor } from "../../www/page/daily/medals.js";
import { byRules, withoutOldTryOuts } from "../../www/page/records/groups.js";
import { changesToImport, readBackup, writeBackup } from "../../www/page/store/backup.js";
import { isReadable, TABLES, valueAfter } from "../../www/page/store/formats.js";
import { entryFor } from "../../www/page/store/maze-list.js";
import { nameIn } from "../../www/page/store/mazes.js";
import { VALUE_NAMES } from "../../www/page/store/old-keys.js";
import { bests, betterDay, betterLevel, changesToRecord } from "../../www/page/store/results.js";
import { saveRow } from "../../www/page/store/saves.js";
import { rowsIn } from "../../www/page/store/version-1.js";
import { LATER_SAMPLE, memory, pinned, SAMPLE, Universe } from "./site-support.js";

/** The tables with no database under them. tests/browser/tabs.spec.js has the real one. */
class Tables {
  #tables = Object.fromEntries(Object.keys(TABLES).map((name) => [name, new Map()]));

  rows = (table) => this.#tables[table];
  read = (table) => TABLES[table].view([...this.rows(table)]);
  has = ({ table, id }) => this.rows(table).has(id);
  allRows = () =>
    Object.keys(TABLES).flatMap((table) => [...this.rows(table)].map(([id, value]) => ({ table, id, value })));
  backup = () => JSON.parse(writeBackup(this.allRows()));

  write(changes) {
    for (const change of changes) {
      const rows = this.rows(change.table);
      const value = valueAfter(rows.get(change.id), change);
      if (value === undefined) rows.delete(change.id);
      else rows.set(change.id, value);
    }
    return this;
  }

  async import(file) {
    return this.write(changesToImport(this, (await read(file)).rows));
  }
}

const ROWS_SAMPLE = JSON.parse(readFileSync("tests/data/backup-2.json", "utf8"));
const result = (at, changes) => ({ ...SAMPLE.records.data[0], at, score: 1, splits: [], ...changes });
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const read = (file) => readBackup(JSON.stringify(file));
const moments = (items) => items.map(({ at }) => at);

function recorded(results) {
  const tables = new Tables();
  for (const next of results) tables.write(changesToRecord(tables.read("records"), next));
  return tables.read("records");
}

test("every game that a person finished is kept, with its replay", () => {
  const replay = "x".repeat(60_000);
  const own = times(300, (n) => result(n, { replay, helps: n % 2 ? ["stepwise"] : [], score: 300 - n }));
  assert.deepEqual(recorded(own), own);
  assert.equal(bests(own).score.at, 0);
});

test("of the games that were only watched, the last twenty under each set of rules are kept", () => {
  const own = times(30, (n) => result(n, { helps: n % 2 ? ["pilot"] : [] }));
  const watched = times(60, (n) =>
    result(100 + n, { helps: ["pilot"], watched: true, ...(n % 2 && { key: "other" }) }),
  );
  assert.deepEqual(recorded([...own, ...watched]), [...own, ...watched.slice(20)]);
});

test("two games that end alike in one millisecond are two results", () => {
  assert.equal(recorded([result(1, { id: "a" }), result(1, { id: "b" }), result(1, { id: "b" })]).length, 2);
});

test("an unfinished game's result is kept only while it holds a best", () => {
  const paused = [result(1), result(2, { score: 3, unfinished: true }), result(3, { score: 5, unfinished: true })];
  assert.deepEqual(moments(recorded(paused)), [1, 3]);
  assert.deepEqual(moments(recorded([...paused, result(4, { score: 5 })])), [1, 4]);
});

test("Records shows only the last version of each draft", () => {
  const results = [
    result(1, { key: "a1", draft: "a" }),
    result(2, { key: "b1", draft: "b" }),
    result(3, { key: "saved since", draft: "a" }),
    result(4, { key: "saved since" }),
    result(5, { key: "a2", draft: "a" }),
  ];
  assert.deepEqual(moments(withoutOldTryOuts(byRules(results)).flat()), [2, 3, 4, 5]);
});

test("a result never gets worse, in whichever order two arrive", () => {
  const cleared = { cleared: true, score: 8, steps: 90 };
  const tried = { cleared: false, score: 3 };
  assert.deepEqual([betterLevel(cleared, tried), betterLevel(tried, cleared)], [cleared, cleared]);
  const helped = { score: 9, helped: true };
  for (const [own, kept] of [
    [{ score: 1, helped: false }, helped],
    [
      { score: 9, helped: false },
      { score: 9, helped: false },
    ],
  ])
    assert.deepEqual([betterDay(own, helped), betterDay(helped, own)], [kept, kept]);
});

test("two unfinished games of one thing both stay, and one position is there once", () => {
  const [save] = SAMPLE.saves.data;
  const other = { ...save, replay: pinned("torus"), at: save.at + 1 };
  assert.deepEqual(new Tables().write([save, other, save].map(saveRow)).read("saves"), [save, other]);
});

test("each maze in the list has a name of its own, and none is there twice", async () => {
  const [one, two, three] = ["#>..", ".>.#", ".>##"].map((row) => `${row}\n....\n....\n....\n`);
  const list = [];
  for (const text of [one, two, one, `name: Castle\n${three}`, `name: Castle\n${two}`, `name: Castle\n${two}`])
    list.push(...[entryFor(list, text) ?? []].flat());
  assert.deepEqual(list.map(nameIn), ["Maze", "Maze (2)", "Castle", "Castle (2)"]);
  const fileOf = (list) => ({ ...SAMPLE, mazes: { version: 1, data: { list } } });
  const tables = await new Tables().import(fileOf(list));
  for (let round = 0; round < 2; round++) {
    await tables.import(fileOf([`name: Castle\n${one}`]));
    assert.deepEqual(tables.read("mazes"), [...list, `name: Castle (3)\n${one}`]);
  }
});

for (const [name, file] of Object.entries({ "first keys": SAMPLE, "later keys": LATER_SAMPLE })) {
  test(`a backup of version 1 with the ${name} is read whole, and twice is as once`, async () => {
    const { skipped, badReplays } = await read(file);
    assert.deepEqual([skipped, badReplays], [0, 0]);
    const tables = await (await new Tables().import(file)).import(file);
    const both = (name) => [name, `${name}.2`].flatMap((key) => file[key]?.data ?? []);
    for (const name of ["saves", "records"])
      assert.deepEqual(
        tables.read(name),
        both(name).sort((a, b) => a.at - b.at),
      );
    for (const name of ["settings", "choices", "campaign", "stars", "tally", ...COURSE_NAMES])
      assert.deepEqual(tables.read(name), file[name]?.data ?? {}, name);
    assert.deepEqual(
      tables.read("mazes"),
      both("mazes").flatMap(({ list }) => list),
    );
    assert.deepEqual(
      [...tables.rows("drafts").keys()],
      both("mazes").flatMap(({ draft }) => draft ?? []),
    );
  });
}

test("a backup of version 2 has every table, and comes out as it went in", async () => {
  assert.deepEqual([...new Set(ROWS_SAMPLE.rows.map(({ table }) => table))], Object.keys(TABLES));
  const tables = new Tables();
  for (let round = 0; round < 2; round++) assert.deepEqual((await tables.import(ROWS_SAMPLE)).backup(), ROWS_SAMPLE);
});

test("a row that would remove something, or lies under the wrong id, is left out of an import", async () => {
  const rows = ROWS_SAMPLE.rows.filter(({ table }) => ["saves", "records", "drafts"].includes(table));
  const bad = rows.flatMap((row) => [
    { ...row, value: undefined },
    { ...row, id: "other" },
  ]);
  assert.deepEqual(await read({ ...ROWS_SAMPLE, rows: [...bad, ...rows] }), {
    rows,
    skipped: bad.length,
    badReplays: 0,
  });
});

test("a match counts once, however many tabs finish it and backups carry it", async () => {
  const match = (id, won) => ({ table: "tally", id, value: { rival: { won, lost: 1 - won } } });
  const old = { ...SAMPLE, tally: { version: 1, data: { rival: { won: 2, lost: 1 } } } };
  const [home, away] = [await new Tables().import(old), await new Tables().import(old)];
  home.write([match("a", 1), match("a", 0)]);
  away.write([match("b", 0)]);
  for (let round = 0; round < 2; round++) {
    await home.import(away.backup());
    await away.import(home.backup());
    for (const tables of [home, away]) assert.deepEqual(tables.read("tally"), { rival: { won: 3, lost: 2 } });
  }
});

test("a match that one tab gives up and another plays out counts as it was played, in either order", () => {
  const row = (tally) => ({ table: "tally", id: "a", value: { rival: tally } });
  const rows = [row({ won: 0, lost: 1, givenUp: true }), row({ won: 1, lost: 0 })];
  for (const order of [rows, rows.toReversed()]) {
    const tables = new Tables();
    tables.write(order);
    assert.deepEqual(tables.read("tally"), { rival: { won: 1, lost: 0 } });
  }
});

test("a damaged replay in a backup is reported, and the good backup repairs it", async () => {
  const damaged = structuredClone(SAMPLE);
  damaged.records.data[0].replay = damaged.records.data[0].replay.replace("CpFq", "CpFr");
  assert.equal((await read(damaged)).badReplays, 1);
  const imported = await new Tables().import(damaged);
  const [{ replay, score }] = imported.read("records");
  assert.deepEqual([replay, score], [undefined, 25]);
  // The first release stored it as it came.
  for (const tables of [imported, new Tables().write(rowsIn("records", damaged.records.data))]) {
    for (const file of [SAMPLE, damaged])
      assert.deepEqual((await tables.import(file)).read("records"), SAMPLE.records.data);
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
  const { rows, skipped } = await read(file);
  assert.deepEqual([skipped, rows], [6, (await read(SAMPLE)).rows]);
});

test("a file that is no backup, a newer one, or an empty one is refused", async () => {
  for (const text of ["", "[]", "null", JSON.stringify(SAMPLE).slice(0, 200), '{"app":"other","version":1}']) {
    await assert.rejects(readBackup(text), /not a backup/);
  }
  for (const file of [
    { ...SAMPLE, version: 3 },
    { ...SAMPLE, daily: { version: 2 } },
  ])
    await assert.rejects(read(file), /newer version/);
  for (const file of [{ app: SAMPLE.app, version: 1 }, new Tables().backup()])
    await assert.rejects(read(file), /nothing/);
});

function pathsIn(value, path = []) {
  const children = Object(value) === value ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

test("with anything put anywhere, what is read is safe to use, and what is not is set apart", async () => {
  const whole = { ...LATER_SAMPLE, settings: SAMPLE.settings, daily: SAMPLE.daily, rows: ROWS_SAMPLE.rows };
  const paths = pathsIn(whole).filter((path) => path[1] === "data" || (path[0] === "rows" && path.length > 1));
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(),
    fc.constantFrom(undefined, 1e300, -1, "__proto__", [], {}),
  );
  const verdicts = new Set();
  const edits = fc.array(fc.tuple(fc.constantFrom(...paths), value), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, fc.constantFrom(1, 2), async (edits, version) => {
    const edited = { ...structuredClone(whole), version };
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key], edited);
      if (Object(parent) === parent && !Array.isArray(parent) === Number.isNaN(Number(path.at(-1)))) {
        parent[path.at(-1)] = structuredClone(value);
      }
    }
    const file = JSON.parse(JSON.stringify(edited));
    for (const name of VALUE_NAMES.filter((name) => file[name] && !name.startsWith("mazes"))) {
      const rows = rowsIn(name, file[name].data);
      if (rows) assert.equal(rows.filter(isReadable).length, Object.keys(file[name].data).length);
    }

    const { rows, skipped } = await read(file);
    verdicts.add(skipped > 0);
    const tables = await new Tables().import(SAMPLE);
    tables.write(changesToImport(tables, rows));
    const own = Object.fromEntries(Object.keys(TABLES).map((name) => [name, tables.read(name)]));
    for (const table of Object.keys(TABLES)) {
      for (const [id, value] of tables.rows(table)) assert.ok(isReadable({ table, id, value }), table);
    }
    for (const { at } of [...own.records, ...own.saves]) new Date(at).toISOString();
    assert.ok(totalStars(own) >= 0 && totalStars(own) <= MOST_STARS);
    for (const course of COURSE_NAMES) {
      for (const [date, { score }] of Object.entries(own[course])) assert.ok("next" in medalFor(course, date, score));
    }
    for (const maze of own.mazes) assert.equal(Universe.read_level(maze), maze);
  });
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  await fc.assert(
    property,
    seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { seed: 1, numRuns: 1500 },
  );
  assert.equal(verdicts.size, 2);
  assert.ok(memory.buffer.byteLength < 8_000_000);
});
