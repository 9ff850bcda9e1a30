// The daily courses.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { load } from "snake-universe/engine";
import { optionsOf } from "../../www/game/element/attributes.js";
import { challengeOf, dateOf, duelOf, mixOf, streakOf } from "../../www/page/daily/courses.js";
import { medalFor } from "../../www/page/daily/medals.js";
import { bridgedDayRows } from "../../www/page/store/version-1.js";
import { GUIDES, stepsToClear } from "./course-player.js";

const { Universe } = await load();

const datesFrom = (year, length) =>
  Array.from({ length }, (_, day) => new Date(Date.UTC(year, 0, 1 + day)).toISOString().slice(0, 10));
const digestOf = (texts) => createHash("sha256").update(texts.join()).digest("hex").slice(0, 16);

test("ten years of daily challenges are varied, and never change", () => {
  const games = datesFrom(2026, 3650).map((date) => {
    const attributes = challengeOf(date);
    const game = new Universe(optionsOf((name) => attributes[name]));
    const facts = { replay: game.replay(), key: game.rules().key, seed: game.seed() };
    game.free();
    return facts;
  });
  assert.equal(new Set(games.map(({ seed }) => seed)).size, 3650);
  assert.ok(new Set(games.slice(0, 60).map(({ key }) => key)).size > 50);
  // A replay holds the full rules, so this also fails if a mode that the daily builds on is changed.
  assert.equal(digestOf(games.map(({ replay }) => replay)), "67c19fff362f2ed6");
});

for (const [attributesOf, kinds, digest] of [
  [mixOf, 80, "e5b390df836d4039"],
  [duelOf, 20, "6663b47b96d5077d"],
]) {
  test(`ten years of ${attributesOf.name} can be dealt, are varied, and never change`, () => {
    const games = datesFrom(2026, 3650).map((date) => {
      const attributes = attributesOf(date);
      const game = new Universe(optionsOf((name) => attributes[name]));
      const facts = { text: game.replay() + attributes.players, kind: game.rules().key + attributes.players };
      game.free();
      return facts;
    });
    assert.ok(new Set(games.map(({ kind }) => kind)).size >= kinds);
    assert.equal(digestOf(games.map(({ text }) => text)), digest);
  });
}

test("gold can be won on each of a month's mixes, and on a week's duels", () => {
  const courses = [...datesFrom(2027, 31).map(mixOf), ...datesFrom(2027, 7).map(duelOf)];
  const unwon = courses.filter((attributes) => !GUIDES.some((guide) => stepsToClear(attributes, guide)));
  assert.deepEqual(unwon, []);
});

test("a medal comes at its score, and names the next", () => {
  const at = (score) => medalFor("dailyMix", "2027-01-01", score);
  assert.deepEqual(at(4), { medal: undefined, next: { medal: "bronze", target: 5 } });
  assert.deepEqual(at(10), { medal: "silver", next: { medal: "gold", target: 15 } });
  assert.deepEqual(at(15), { medal: "gold", next: undefined });
});

test("a streak runs to today, or to yesterday while today is unplayed", () => {
  const days = { "2032-02-26": 1, "2032-02-28": 1, "2032-02-29": 1, "2032-03-01": 1 };
  const streaks = ["2032-03-01T23:59", "2032-03-02T00:00", "2032-03-03T00:00"].map((now) =>
    streakOf(days, Date.parse(now)),
  );
  assert.deepEqual(streaks, [3, 3, 0]);
});

test("the day is the player's own, in any time zone and across a change of the clocks", (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ));
  process.env.TZ = "America/Los_Angeles";
  const [monday, tuesday] = ["2030-03-04T15:00-08:00", "2030-03-05T17:00-08:00"].map(Date.parse);
  assert.deepEqual([dateOf(0, monday), dateOf(0, tuesday)], ["2030-03-04", "2030-03-05"]);
  assert.equal(
    streakOf({ "2030-03-09": 1, "2030-03-10": 1, "2030-03-11": 1 }, Date.parse("2030-03-11T00:30-07:00")),
    3,
  );
  process.env.TZ = "Asia/Shanghai";
  assert.equal(dateOf(0, Date.parse("2030-03-04T16:00Z")), "2030-03-05");

  // The first release filed the mornings of the 15th and the 16th under the 14th and the 15th.
  const morning = (day) => Date.parse(`2030-03-${day}T07:30+08:00`);
  const days = { "2030-03-14": 1, "2030-03-15": 1 };
  const bridgedBy = (...mornings) => {
    const rows = [
      ...Object.keys(days).map((id) => ({ table: "daily", id })),
      ...mornings.map((day) => ({ table: "records", value: { at: morning(day) } })),
    ];
    return Object.fromEntries(bridgedDayRows(rows).map(({ id, value }) => [id, value]));
  };
  assert.equal(streakOf(days, morning(17), bridgedBy(15, 16)), 2);
  assert.equal(streakOf({ ...days, "2030-03-17": 1 }, morning(17), bridgedBy(15, 16)), 3);
  assert.equal(streakOf(days, morning(18), bridgedBy(15, 16)), 0);
  assert.equal(streakOf(days, morning(17), bridgedBy(15)), 0);
});
