// Who has won or lost a match, what its card says of that, and what is tallied.

import { Game } from "../../www/game/engine/game.js";
import { expectStored, newTab, store, Universe, winRound } from "./site.js";
import { expect, test } from "./support.js";

const card = (game) => game.element.locator(".card");
const replayOf = (game) => game.run((game) => game.getReplay());
const DUEL_OF_EIGHT = `?players=person${"+rival".repeat(7)}&seed=3`;

/** The first seat starts near the bottom wall, and this takes it there. */
async function loseRound(game) {
  await game.press("ArrowDown");
  await game.finish();
}

/** A way through that round to one step short of a draw, which going straight on then gives. */
function beforeDraw(replay) {
  for (let attempt = 1; attempt < 20_000; attempt++) {
    const universe = Universe.from_replay(replay);
    let chance = attempt;
    let before;
    while (!universe.is_over()) {
      chance = (chance * 48271) % 0x7fffffff;
      const way = chance % 9;
      const turns = way < 4 && !(universe.danger(way)?.distance === 1) && universe.set_direction(way);
      before = !turns && universe.replay();
      universe.tick();
    }
    const isDrawn = universe.winner() === undefined;
    universe.free();
    if (isDrawn && before) return before;
  }
  throw new Error("No game was drawn.");
}

test("T does nothing among several people, and nothing offers it", async ({ game }) => {
  await game.open("?players=person+person");
  await game.press("t");
  await game.is({ status: "ready" });
  await game.press("ArrowUp");
  await game.steps(1);
  await game.press("t");
  await game.steps(1);
  await game.press("p");
  expect(await game.run((game) => game.piloted)).toBe(false);
  await expect(game.element.getByRole("button", { name: "Autopilot" })).toHaveCount(0);
  const played = Universe.from_replay(await replayOf(game));
  expect([played.players(), played.helps()]).toEqual([["person", "person"], []]);
});

test("a seat keeps its owner through T and a reload", async ({ game }) => {
  await game.open("?players=novice+person");
  await game.press("t");
  await game.steps(2);
  await game.press("p");
  await game.reload();
  await expect(game.element.locator(".seats li span")).toHaveText(["Novice", "You"]);
  expect(Universe.from_replay(await replayOf(game)).players()).toEqual(["novice", "person"]);
});

test("an arena that is won against two kinds of rival is one win", async ({ game, page }) => {
  await game.open("?players=person+novice+greedy&contest=arena&goal=5&seed=1");
  await winRound(game, "master");
  await expect(card(game)).toContainText("You win the match!");
  await expectStored(game, "tally").toEqual({ novice: { won: 1, lost: 0 }, greedy: { won: 1, lost: 0 } });
  await game.open();
  await expect(page.getByText("Won 1", { exact: true })).toBeVisible();
});

test("a match that is given up from behind is one loss, and one that is level is none", async ({ game }) => {
  await game.open("?players=person+master");
  await game.press("ArrowUp");
  await game.steps(2);
  await game.press("p");
  await game.button("Restart").click();
  await game.is({ status: "ready" });

  await loseRound(game);
  await game.press("Space");
  await loseRound(game);
  await game.reload();
  expect(await game.stored("tally")).toBeUndefined();
  await game.button("New match").click();
  await expectStored(game, "tally").toEqual({ master: { won: 0, lost: 1 } });

  await loseRound(game);
  const other = await newTab(game, "?seed=1");
  await game.page.close();
  await other.menu();
  await other.page.getByRole("button", { name: /^Discard/ }).click();
  await other.button("Discard").click();
  await expectStored(other, "tally").toEqual({ master: { won: 0, lost: 2 } });
});

for (const way of ["key", "button"]) {
  test(`the first to crash in a duel of eight is last, is told why, and skips the rest by ${way}`, async ({ game }) => {
    await game.open(DUEL_OF_EIGHT);
    await game.press("ArrowDown");
    await game.until(({ cause }) => cause);
    await expect(card(game)).toHaveText("You hit the wall.Skip to the result");
    const twin = Universe.from_replay(await replayOf(game));
    while (!twin.is_over()) twin.tick();
    expect(twin.steps()).toBeGreaterThan(300);

    await game.press("t");
    await game.button("Pause").click();
    await expect(game.button("Autopilot")).toBeHidden();
    await game.press("t");
    await game.is({ status: "paused" });
    await game.press("Space");
    await (way === "key" ? game.press("Space") : game.button("Skip to the result").click());
    await game.wait(200);
    await game.is({ steps: twin.steps(), winner: twin.winner() });
    await expect(card(game).locator(".detail")).toContainText("You are number 8 of 8");
    await expect(card(game).locator(".reason")).toHaveText("You hit the wall.");
    await expect(card(game).locator(".note")).toHaveCount(0);
  });
}

test("the steps of a drawn first round count toward a duel's par, across a reload too", async ({ game }) => {
  const campaign = Object.fromEntries(
    Array.from({ length: 17 }, (_, at) => [at + 1, { cleared: true, score: 1, steps: 1 }]),
  );
  await store(game, { campaign });
  await game.open();
  await game.menu("Campaign", "Level 18");
  await game.run((game, replay) => game.load(replay), beforeDraw(await replayOf(game)));
  await game.press("Space");
  await game.finish();
  await expect(card(game)).toContainText("A draw");
  const { steps } = await game.state();
  await game.press("Space", "p");
  const gauge = game.element.locator(".gauge.own");
  await expect(gauge).toContainText(`${steps}/140`);
  await game.reload();
  await expect(gauge).toContainText(`${steps}/140`);
});

test("the replay of a forfeit says who forfeited and who won", async ({ game }) => {
  const played = Game.deal({ snakes: 2, seed: 1 });
  played.seatBot(0, "slow.mjs");
  played.seatPilot(1, "novice");
  played.tick();
  played.forfeit([0]);
  await game.open(`#replay=${played.replay()}`);
  await game.press("Space");
  await game.finish();
  await expect(card(game)).toContainText("Novice wins the round");
  await expect(card(game).locator(".reason")).toHaveText("slow.mjs forfeited.");
});
