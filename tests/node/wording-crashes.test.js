// The words for a crash name what is drawn there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { obstaclePhrase } from "../../www/game/element/crash-words.js";
import { describeExit } from "../../www/game/element/match-details.js";
import { newsOf } from "../../www/game/element/narrator.js";
import "../../www/game/paint/all.js";
import { resolveTheme } from "../../www/game/paint/themes.js";
import { say } from "../../www/game/text/strings.js";
import { Cell, Direction, positionOf, Universe } from "./site-support.js";

const { Up, Right, Down, Left } = Direction;
const LONE = ".....\n.>.#.\n.....\n.....";
const ROW = ".....\n.>.#.\n...#.\n.....";

const tellingOf = (looks, language = "en") => ({
  language,
  stoneNames: resolveTheme(looks, false, { getPropertyValue: () => "" }).season?.stoneNames,
});

/** Takes these turns, one a step, and then runs straight on. */
function crashed(options, ...turns) {
  const universe = new Universe({ seed: 1, ...options });
  while (!universe.is_over()) {
    if (turns.length) universe.set_direction(turns.shift());
    universe.tick();
  }
  return universe;
}

const reasonOf = (universe, telling) =>
  say(telling.language, obstaclePhrase(positionOf(universe), { cause: universe.ending() }, "alone", telling));

function deathsIn(universe, telling, you) {
  const match = { labels: [{ name: "Ann" }, { name: "Bo" }], you };
  const position = positionOf(universe);
  return position.events
    .filter(({ type }) => type === "died")
    .map(({ seat }) => describeExit(position, seat, match, telling));
}

test("a stone is called what its board draws, alone and in a row", () => {
  const games = [LONE, ROW].map((level) => crashed({ level }));
  for (const [looks, language, ...words] of [
    [{ board: "spring" }, "en", "Hit a bush", "Hit a hedge"],
    [{ board: "spring" }, "zh", "撞到灌木了", "撞到树篱了"],
    [{ board: "summer" }, "en", "Hit a stone", "Hit a stone"],
    [{ board: "winter" }, "en", "Hit a lantern", "Hit a garden wall"],
    [{ board: "spring", theme: "contrast" }, "en", "Hit a stone", "Hit a stone"],
  ]) {
    assert.deepEqual(
      games.map((game) => reasonOf(game, tellingOf(looks, language))),
      words,
    );
  }
});

test("a stone across an edge that wraps is found", () => {
  const universe = crashed({ level: "edges: wrap\n.....\n#..>.\n.....\n....." });
  assert.equal(reasonOf(universe, tellingOf({ board: "spring" })), "Hit a bush");
});

test("the narrator warns of it by the same name", () => {
  const model = { state: {}, ...tellingOf({ board: "spring" }) };
  assert.match(newsOf(model, "step", positionOf(new Universe({ level: LONE, seed: 1 }))), /Bush 2 right\./);
});

test("a twin is told from the snake's own body", () => {
  const level = "........\n........\n.>......\n........\n........";
  const atTwin = crashed({ level, twists: ["mirror"] });
  assert.equal(reasonOf(atTwin, tellingOf({})), "Ran into its twin");
  assert.equal(reasonOf(atTwin, tellingOf({}, "zh")), "撞到分身了");
  const atItself = crashed({ twists: ["mirror"], start_length: 6 }, Right, Up, Left, Down);
  assert.equal(reasonOf(atItself, tellingOf({})), "Ran into itself");
});

test("in a match a twin is the player's own or a named snake's", () => {
  const universe = crashed({
    level: "........\n>.......\n.>......\n........\n........",
    snakes: 2,
    twists: ["mirror"],
  });
  assert.deepEqual(deathsIn(universe, tellingOf({}), 1), ["You ran into your twin."]);
  assert.deepEqual(deathsIn(universe, tellingOf({})), ["Bo ran into its twin."]);
});

test("a duel's closing wall is told from the stones of its maze", () => {
  const spring = tellingOf({ board: "spring" });
  const early = crashed({ level: ".......\n.>.#...\n.......\n.>.....\n.......", snakes: 2 });
  assert.deepEqual(deathsIn(early, spring), ["Ann hit a bush."]);

  const late = new Universe({ seed: 1, snakes: 2 });
  for (const seat of [0, 1]) late.set_pilot_of(seat, "master");
  const corner = () => late.cells()[0];
  while (!late.is_over() && corner() !== Cell.Stone) late.tick();
  late.set_pilot(undefined);
  while (!late.is_over()) late.tick();
  assert.deepEqual(deathsIn(late, spring), ["Ann hit the closing wall."]);
});

test("a host's word for a stone or a body stands for its kinds, until the host words those too", () => {
  const universe = crashed({ level: LONE });
  const german = (strings) => tellingOf({ board: "spring" }, { code: "en", tag: "de", strings });
  assert.equal(reasonOf(universe, german({ stone: "Stein" })), "Stein");
  assert.equal(reasonOf(universe, german({ stone: "Stein", bush: "Busch" })), "Busch");
  assert.equal(reasonOf(universe, german({ score: "Punkte" })), "Hit a bush");
});
