// A tab of the first release may share storage with this one. It sets a whole list aside for one item that it does not
// know, so such items go under keys that it never reads.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Store } from "../../www/game/storage/store.js";
import { LEVELS } from "../../www/page/content/levels.js";
import { mergeBackup, readBackup, writeBackup } from "../../www/page/store/backup.js";
import { FORMATS } from "../../www/page/store/formats.js";
import { pinned, SAMPLE, Universe } from "./site-support.js";

const { app: _, version: __, ...RELEASED } = SAMPLE;
const TWO_STARTS = "name: Two\n>...\n....\n....\n...<\n";
const [{ at }] = SAMPLE.saves.data;
const SAVES = [
  { activity: { kind: "versus", attributes: { players: "person rival" } }, replay: pinned("duel") },
  { activity: { kind: "free", attributes: {} }, replay: pinned("arena") },
  {
    activity: { kind: "maze", attributes: { level: TWO_STARTS } },
    replay: new Universe({ level: TWO_STARTS }).replay(),
  },
].map((save, place) => ({ ...save, address: "", at: at + 1e9 + place }));
const LATER = {
  "saves.2": { version: 1, data: SAVES },
  "mazes.2": { version: 1, data: { list: [TWO_STARTS] } },
  tally: { version: 1, data: { rival: { won: 2, lost: 1 } } },
  choices: { version: 1, data: { contest: "duel" } },
};

let stored;
const newTab = () => new Store("", FORMATS);

beforeEach(() => {
  stored = structuredClone(RELEASED);
  const value = {
    getItem: (key) => (key in stored ? JSON.stringify(stored[key]) : null),
    setItem: (key, text) => Object.assign(stored, { [key]: JSON.parse(text) }),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
});

test("matches, tallies and mazes with several starts leave the first release's keys as they were", async () => {
  const edit = (parts) => {
    parts.saves.push(...SAVES);
    parts.mazes.list.push(TWO_STARTS);
    Object.assign(parts, { tally: LATER.tally.data, choices: LATER.choices.data });
  };
  assert.equal(await newTab().commit({ edit }), "saved");
  assert.deepEqual(stored, { ...RELEASED, ...LATER });
  assert.deepEqual(newTab().read("saves"), [...RELEASED.saves.data, ...SAVES]);
  assert.deepEqual(newTab().read("mazes").list, [...RELEASED.mazes.data.list, TWO_STARTS]);
});

test("what the first release can read stays where it looks", async () => {
  const oneStart = "name: Hive v>^<\nedges: wrap\ngoal: 3\nlength: 2\n#@..\n....\n....\n....\n";
  const mazes = [oneStart, ...LEVELS.slice(0, 12).map(({ maze }) => Universe.read_level(maze))];
  const save = { ...SAVES[2], activity: { kind: "maze", attributes: { level: oneStart } } };
  await newTab().commit({ edit: (parts) => Object.assign(parts, { saves: [save], mazes: { list: mazes } }) });
  assert.deepEqual(stored, {
    ...RELEASED,
    saves: { version: 1, data: [save] },
    mazes: { version: 1, data: { list: mazes } },
  });
});

test("games, results and mazes with twists or warps leave the first release's keys as they were", async () => {
  const { replay: _, ...result } = RELEASED.records.data[0];
  const replay = new Universe({ twists: ["dark"] }).replay();
  const save = { ...SAVES[0], activity: { kind: "twists", attributes: { twists: "dark" } }, replay };
  const results = [
    { ...result, key: "twisted", rules: { ...result.rules, twists: ["dark"] } },
    { ...result, key: "warped", replay },
  ];
  const list = ["twists: dark\n>...\n....\n....\n....\n", "warps: on\n.1..\n....\n....\n...1\n"];
  const edit = (parts) => {
    parts.saves.push(save);
    parts.records.push(...results);
    parts.mazes.list.push(...list);
  };
  await newTab().commit({ edit });
  assert.deepEqual(stored, {
    ...RELEASED,
    "saves.2": { version: 1, data: [save] },
    "records.2": { version: 1, data: results },
    "mazes.2": { version: 1, data: { list } },
  });
});

test("a draft changes keys with its second start, and outlasts a draft that the first release then stores", async () => {
  const { list } = RELEASED.mazes.data;
  await newTab().commit({ edit: (parts) => Object.assign(parts, { mazes: { list, draft: TWO_STARTS } }) });
  assert.deepEqual([stored.mazes.data, stored["mazes.2"].data], [{ list }, { list: [], draft: TWO_STARTS }]);

  const draft = "#>..\n....\n....\n....\n";
  stored.mazes.data.draft = draft;
  assert.deepEqual(newTab().read("mazes"), { list: [...list, TWO_STARTS], draft });
});

test("a backup is split in the same way, and comes back whole", async () => {
  Object.assign(stored, LATER);
  const file = writeBackup((name) => newTab().read(name));
  assert.deepEqual(JSON.parse(file), { ...SAMPLE, ...LATER });

  stored = {};
  const { parts, skipped } = await readBackup(file);
  await newTab().commit({ edit: (own) => mergeBackup(own, parts) });
  assert.deepEqual([stored, skipped], [{ ...RELEASED, ...LATER }, 0]);
});
