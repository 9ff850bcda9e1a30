// What released versions offer to programs. Names may be added; none of these may go or change.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load, verify } from "snake-universe/engine";
import "../../www/game/text/languages.js";
import { checkStrings } from "../../www/game/text/wording.js";
import { LEVELS, levelAttributes } from "../../www/page/campaign/levels.js";
import { duelOf } from "../../www/page/daily/courses.js";
import { duelOn, standingOf } from "./released-games.js";

const engine = await load();
const { Universe } = engine;
const words = (text) => text.trim().split(/\s+/);
const missing = (names, has) => words(names).filter((name) => !has(name));
const linesOf = (name) => readFileSync(`tests/data/released/${name}`, "utf8").trim().split("\n");
const rowsOf = (name) => linesOf(name).map((line) => JSON.parse(line));

test("the package keeps its entries and commands", async () => {
  for (const [entry, name] of [
    ["snake-universe", "SnakeGame"],
    ["snake-universe/engine", "load"],
    ["snake-universe/canvas", "mount"],
  ]) {
    assert.equal(typeof (await import(entry))[name], "function", entry);
  }
  for (const entry of ["react", "dist/snake-game.js", "package.json"]) {
    assert.ok(existsSync(new URL(import.meta.resolve(`snake-universe/${entry}`))), entry);
  }
  const { scripts, bin } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.ok(existsSync(bin["snake-universe"]));
  assert.deepEqual(
    missing("start build test test:hosts bench fuzz demo", (name) => name in scripts),
    [],
  );
});

test("the element keeps its attributes, properties and methods", async () => {
  const { SnakeGame } = await import("snake-universe");
  const attributes = `mode columns rows edges tail start-length foods goal speed seed level replay theme lang pilot rate
    controls muted music autoplay stepwise food-image storage-key players contest twists board skin food buttons`;
  const settable = `mode columns rows edges tail startLength foods goal speed seed level replay theme pilot rate controls
    muted music autoplay stepwise foodImage storageKey steer keys best players contest twists board skin food buttons bots
    strings`;
  const member = (name) => Object.getOwnPropertyDescriptor(SnakeGame.prototype, name) ?? {};
  assert.deepEqual(
    [
      ...missing(attributes, (name) => SnakeGame.observedAttributes.includes(name)),
      ...missing(settable, (name) => member(name).get && member(name).set),
      ...missing("ready state piloted", (name) => member(name).get),
      ...missing("start pause resume restart turn getReplay load", (name) => member(name).value),
    ],
    [],
  );
});

test("the engine keeps its members, numbers and fields", () => {
  const methods = `advance body cause cells cells_ptr danger dye eaten elapse foods free head heading height helps interval
    last_step length meal next_heading note_help plan progress replay rules runs score seed seek set_direction set_pilot
    special splits status steps text tick tick_if_due vacated width ending is_over played_ms players set_direction_of
    set_pilot_of snakes things winner`;
  const ruleFields = `mode level_name key theme edges tail width height start_length foods goal interval snakes twists
    best_pilot`;
  const feastFields = "lifetime red_cut red_points gold_points colour_points dyed_food_points dyed_step_percent";
  const modes = Universe.modes();
  assert.deepEqual(
    [
      ...missing(methods, (name) => typeof Universe.prototype[name] === "function"),
      ...missing("from_replay modes read_level twists watch", (name) => typeof Universe[name] === "function"),
      ...missing(ruleFields, (name) => name in new Universe().rules()),
      ...missing(`${ruleFields} name turns_upright demo_pilot`, (name) => name in modes[1]),
      ...missing("contest rounds_to_win", (name) => name in new Universe({ snakes: 2 }).rules()),
      ...missing("contest time_limit", (name) => name in new Universe({ snakes: 2, contest: "arena" }).rules()),
      ...missing("seat status cause score length heading body", (name) => name in new Universe().snakes()[0]),
      ...missing("name conflicts", (name) => name in Universe.twists()[0]),
      ...missing(feastFields, (name) => name in modes[4].feast),
    ],
    [],
  );
  assert.deepEqual(
    modes.slice(0, 5).map(({ name }) => name),
    words("classic terminal torus console feast"),
  );
  for (const [kind, names] of Object.entries({
    Direction: "Up Right Down Left",
    Status: "Running Dead Won",
    Cell: "Empty Stone Body Head Food Red Gold Colour Warp Toadstool Key Chest Crate Mark Statue Mine Arrow",
  })) {
    for (const [number, name] of words(names).entries()) assert.equal(engine[kind][name], number, name);
  }
  assert.ok(engine.memory instanceof WebAssembly.Memory);
});

test("methods that take one value ignore what forEach adds", () => {
  const game = new Universe({ seed: 1 });
  [engine.Direction.Up, engine.Direction.Left].forEach(game.set_direction, game);
  game.tick();
  game.tick();
  assert.equal(game.heading(), engine.Direction.Left);
  [undefined, "greedy"].forEach(game.set_pilot, game);
  game.tick();
  assert.deepEqual(game.helps(), ["pilot"]);
});

test("every pinned set of rules keeps its record key, and its first 40 steps their replay", () => {
  const rows = rowsOf("keys.jsonl");
  assert.equal(rows.length, 157);
  for (const { key, options, replay } of rows) {
    const game = new Universe({ ...options, seed: 7 });
    game.set_pilot("greedy");
    for (let step = 0; step < 40; step++) game.tick();
    assert.deepEqual({ key: game.rules().key, options, replay: game.replay() }, { key, options, replay });
    assert.equal(Universe.from_replay(replay).rules().key, key);
    game.free();
  }
});

test("games with twists, warps or several snakes keep their record key and their deal, and their replays their end", () => {
  const rows = rowsOf("games-2.jsonl");
  assert.equal(rows.length, 210);
  for (const { replay, ...row } of rows) {
    const { options } = row;
    const [fresh, played] = [new Universe({ ...options, seed: 7 }), Universe.from_replay(replay)];
    assert.deepEqual({ key: fresh.rules().key, options, dealt: standingOf(fresh).board, end: standingOf(played) }, row);
    assert.equal(played.rules().key, row.key);
    for (const game of [fresh, played]) game.free();
  }
});

test("the campaign's levels keep their record keys", () => {
  const released = linesOf("level-keys-2.txt");
  assert.deepEqual(
    LEVELS.slice(0, released.length).map(({ maze }) => new Universe({ level: maze }).rules().key),
    released,
  );
});

// Medals, stars and pars were earned against exactly this play.
test("the rivals of the daily duel and of the campaign play as they did", () => {
  const rows = rowsOf("duels-2.jsonl");
  assert.equal(rows.length, 46);
  for (const { date, level, end } of rows) {
    const attributes = date ? duelOf(date) : levelAttributes(level);
    assert.deepEqual({ date, level, end: duelOn(attributes, "novice") }, { date, level, end });
  }
});

test("verify keeps its result and its refusals", async () => {
  const { options, replay, end } = rowsOf("games-2.jsonl")[0];
  const result = await verify(replay, { ...options, seed: 7 });
  assert.deepEqual([result.score, result.steps, result.helps], [end.scores[0], end.steps, ["pilot"]]);
  assert.deepEqual(
    missing("eaten time ending", (name) => name in result),
    [],
  );
  await assert.rejects(verify(replay, { ...options, seed: 8 }), { code: "replay_mismatch", option: "seed" });
  await assert.rejects(verify(replay, { seed: 7 }), { code: "replay_mismatch", option: "rules" });
});

test("a host's strings may have each key, with each name in braces", () => {
  const lines = linesOf("strings-2.txt");
  assert.equal(lines.length, 195);
  for (const line of lines) assert.doesNotThrow(() => checkStrings({ [words(line)[0]]: line }), line);
});
