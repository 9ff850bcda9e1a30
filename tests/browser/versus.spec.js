// Matches, in the element and on the site.

import { chooseFile, clearStorage, downloaded, expectStored, newTab, playOnFrom, Universe } from "./site.js";
import { expect, hostPage, PHONE, test } from "./support.js";

const COUNTDOWN_MS = 2000;
const headings = async (game) => (await game.state()).snakes.map(({ heading }) => heading);
const wins = async (game) => (await game.state()).snakes.map(({ wins }) => wins);
const card = (game) => game.element.locator(".card");
const heard = (game) => game.element.locator(".live");

/** The first seat starts near the bottom wall, and this takes it there. */
async function loseRound(game, key = "ArrowDown") {
  await game.press(key);
  await game.finish();
  await game.wait(1000);
}

async function choose(game, name) {
  await game.button("Versus").click();
  await game.page.getByRole("button", { name }).click();
  await game.layOut();
}

test("two people play first to three on one keyboard, two clicks from opening the site", async ({ game }) => {
  await game.open();
  await choose(game, /^Two players/);
  await game.press("ArrowDown");
  await expect(card(game)).toHaveText("3");
  await expect(heard(game)).toHaveText("Get ready: Player 1 (↑ ← ↓ →), Player 2 (W A S D).");
  await game.press("w", "s");
  await game.wait(1000);
  await game.is({ status: "running", steps: 0 });
  await game.steps(1);
  expect(await headings(game)).toEqual(["down", "down"]);
  await game.finish();
  await expect(heard(game)).toHaveText("Player 2 wins the round. Player 1 hit the wall. Player 1: 0 · Player 2: 1");

  for (const round of [2, 3]) {
    await game.press("Space");
    await loseRound(game);
    expect(await wins(game)).toEqual([0, round]);
  }
  await expect(card(game)).toContainText("Player 2 wins the match");
  await game.is({ winner: 1 });
  await game.press("Space");
  expect(await wins(game)).toEqual([0, 0]);
  await expect(card(game)).toHaveText("3");
  expect(await game.stored("tally")).toBeUndefined();
});

test("four people have their own keys, and the keys beside them stop nobody's game", async ({ game }) => {
  await game.embed('players="person person person person"');
  const before = await headings(game);
  expect(before).toEqual(["right", "right", "left", "left"]);
  await game.press("ArrowUp", "s", "i", "Numpad5", "q", "Digit8");
  await game.steps(1);
  expect(await headings(game)).toEqual(["up", "down", "up", "down"]);
  await game.press("Space", "Space");
  const { steps } = await game.state();
  await game.wait(COUNTDOWN_MS - 200);
  await game.is({ status: "running", steps });
});

test("each gamepad takes a seat with its first press", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.pads = [0, 1].map((index) => ({ index, mapping: "standard", axes: [], buttons: Array(16).fill({}) }));
    navigator.getGamepads = () => window.pads;
  });
  const push = async (pad, button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([pad, button, pressed]) => window.pads[pad].buttons.splice(button, 1, { pressed }),
        [pad, button, pressed],
      );
      await game.wait(32);
    }
  };
  await game.embed('players="person rival person"');
  await push(1, 0);
  await push(0, 0);
  await game.is({ status: "ready" });
  await push(1, 12);
  await push(0, 13);
  await expect(heard(game)).toHaveText("Get ready: Player 1 (Gamepad), Rival, Player 2 (Gamepad).");
  await game.steps(1);
  expect((await headings(game)).toSpliced(1, 1)).toEqual(["up", "down"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each match's snakes and words stay inside its card", async ({ game, page }) => {
    await game.open();
    await game.button("Versus").tap();
    const cards = page.locator(".cards button");
    await expect(cards).toHaveCount(6);
    const overflows = await cards.evaluateAll((all) => all.map((card) => card.scrollWidth - card.clientWidth));
    expect(overflows).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("two people swipe at once, each on their half", async ({ game, page }) => {
    await game.open("?players=person+person");
    await game.is({ columns: 18, rows: 22 });
    const devtools = await page.context().newCDPSession(page);
    for (const [place, shift] of [0, 20, 45].entries()) {
      const touchPoints = [
        { id: 1, x: 200, y: 620 - shift },
        { id: 2, x: 200, y: 280 + shift },
      ];
      await devtools.send("Input.dispatchTouchEvent", { type: place ? "touchMove" : "touchStart", touchPoints });
    }
    await game.steps(1);
    expect(await headings(game)).toEqual(["up", "down"]);
  });

  test("an arena against three rivals is two taps away, and goes on after a crash to its last step", async ({
    game,
  }) => {
    await game.open();
    await game.button("Versus").tap();
    await game.page.getByRole("button", { name: /^Arena/ }).tap();
    await game.layOut();
    await expect(game.element.locator(".seats li")).toHaveText(["You 0", "Novice 0", "Rival 0", "Master 0"]);
    await (await game.drag([200, 400], [200, 440]))();
    await game.until(({ cause }) => cause);
    await game.is({ status: "running", cause: "wall" });
    await expect(heard(game)).toContainText("You hit the wall.");
    await game.until(({ cause }) => !cause);
    await expect(heard(game)).toContainText("Back in: You.");

    const late = Universe.from_replay(await game.run((game) => game.getReplay()));
    for (const seat of [1, 2, 3]) late.set_pilot_of(seat, "greedy");
    while (late.steps() < 897) late.tick();
    await game.run((game, replay) => game.load(replay), late.replay());
    await game.press("Space");
    await game.finish();
    await game.is({ steps: 900, status: "dead" });
    await expect(card(game)).toContainText("Time is up.");
    await expectStored(game, "tally", (tally) => Object.values(tally ?? {})).toEqual([{ won: 0, lost: 1 }]);
  });
});

test("a match outlasts reloads in and between its rounds, is tallied once, and sets no record", async ({
  game,
  page,
}) => {
  await game.open();
  await choose(game, /^Master/);
  await loseRound(game);
  await game.reload();
  expect(await wins(game)).toEqual([0, 1]);
  await game.press("ArrowUp");
  await game.steps(3);
  await game.press("Space");
  const { snakes, steps } = await game.state();
  await game.reload();
  await game.is({ status: "paused", steps, snakes });
  await game.press("Space");
  await game.finish();
  await game.press("Space");
  await loseRound(game);
  await expect(card(game)).toContainText("Master wins the match");
  await expect(page.locator(".strip strong")).toHaveText("Duel against Master · won 0, lost 1");
  await expectStored(game, "saves").toBeUndefined();
  expect(await game.stored("records")).toBeUndefined();

  const other = await newTab(game);
  await other.menu("Versus");
  await expect(other.page.getByRole("button", { name: /^Master/ })).toContainText("won 0, lost 1");
  await other.button("Back").click();
  await other.button("Records").click();
  const backup = await downloaded(other, "Export");
  for (const isAnotherBrowser of [false, true]) {
    if (isAnotherBrowser) {
      await clearStorage(other);
      await other.open();
      await other.menu("Records");
    }
    await chooseFile(other, "Import", backup);
    await expect(other.page.getByText("Backup imported.")).toBeVisible();
    await expectStored(other, "tally").toEqual({ master: { won: 0, lost: 1 } });
  }
});

test("a round is a link that is watched and scrubbed, and watching it costs the match nothing", async ({ game }) => {
  await game.open();
  await choose(game, /^Rival/);
  await loseRound(game);
  const { snakes, steps } = await game.state();
  const replay = await game.run((game) => game.getReplay());
  await game.button("Watch").click();
  await game.button("Leave").click();
  await expect(card(game)).toContainText("Rival wins the round");
  await game.reload();
  await game.is({ steps: 0 });
  expect(await wins(game)).toEqual([0, 1]);

  for (const kind of ["replay", "race"]) {
    const other = await newTab(game, `#${kind}=${replay}`);
    await other.page.getByRole("slider", { name: "Position" }).fill(String(steps));
    await other.is({ snakes, winner: 1 });
    await expect(card(other)).toContainText("Player hit the wall.");
    await expect(other.page.locator("[slot=result]")).toHaveText(["Share"]);
  }
});

test("T flies the person's snake in any seat, and that match does not count", async ({ game }) => {
  await game.open("?players=novice+person&columns=8&rows=8");
  await game.press("t");
  await game.steps(8);
  expect(await game.run((game) => game.piloted)).toBe(true);
  expect(Universe.from_replay(await game.run((game) => game.getReplay())).helps()).toEqual(["pilot"]);
  await game.press("ArrowUp");
  await game.finish();
  await expect(card(game)).toContainText("With help (autopilot), so it does not count.");
  await game.press("Space", "ArrowUp");
  await game.steps(1);
  expect((await headings(game))[1]).toBe("up");
});

test("an embed keeps its match under its storage key, and pilots alone play on by themselves", async ({ game }) => {
  await game.embed('players="person master" storage-key="duel"');
  await loseRound(game);
  await game.reload();
  expect(await wins(game)).toEqual([0, 1]);

  await game.embed('players="greedy master" columns="6" rows="6" autoplay rate="64"');
  await game.until(({ snakes }) => snakes[1].wins === 2);
  await expect(game.button("Autopilot")).toBeHidden();
});

test("mount plays a duel against a rival, and its state has every snake and the winner @checkout", async ({
  game,
  page,
}) => {
  await page.goto(game.server.add(hostPage('<canvas width="400" height="300"></canvas>')));
  await page.evaluate(async () => {
    const { mount } = await import("./www/game/canvas.js");
    window.mounted = mount(document.querySelector("canvas"), { snakes: 2, seed: 7 });
    await window.mounted.ready;
  });
  const state = () => page.evaluate(() => window.mounted.state);
  const twin = new Universe({ snakes: 2, seed: 7 });
  twin.set_pilot_of(1, "rival");
  const bodies = (snakes) => snakes.map(({ body }) => body);
  expect(await state()).toMatchObject({ status: "ready", winner: null });
  expect(bodies((await state()).snakes)).toEqual(bodies(twin.snakes()));

  await page.locator("canvas").focus();
  await game.layOut();
  await game.press("ArrowDown");
  await game.wait(COUNTDOWN_MS + 1500);
  twin.set_direction(2);
  while (!twin.is_over()) twin.tick();
  const end = await state();
  expect(end).toMatchObject({ status: "dead", cause: "wall", winner: 1, steps: twin.steps() });
  expect(end.snakes).toMatchObject([
    { seat: 0, status: "dead", cause: "wall", heading: "down", wins: 0 },
    { seat: 1, status: "won", cause: null, wins: 1 },
  ]);
  expect(bodies(end.snakes)).toEqual(bodies(twin.snakes()));
});

test("a turn from a countdown that was paused gives way to the one that starts it again", async ({ game }) => {
  await game.embed('players="person person"');
  await game.press("w", "p", "s");
  await game.steps(2);
  expect(await headings(game)).toEqual(["right", "down"]);
});

test("a match that is taken up between rounds offers a new one, and leaves no old one behind", async ({ game }) => {
  await game.open();
  await choose(game, /^Two players/);
  await expect(game.button("New match")).toBeHidden();
  await loseRound(game);
  await game.reload();
  expect(await wins(game)).toEqual([0, 1]);
  await game.button("New match").click();
  await game.is({ status: "ready", steps: 0 });
  expect(await wins(game)).toEqual([0, 0]);
  await expect(game.button("New match")).toBeHidden();
  await expect(game.board).toBeFocused();
  await expectStored(game, "saves", (saves = []) => saves).toEqual([]);
});

test("an element's own match can be begun anew between rounds, in Chinese too", async ({ game }) => {
  await game.embed('players="person person" lang="zh"');
  await loseRound(game);
  await game.press("Space", "p");
  await game.button("新的比赛").click();
  await game.is({ status: "ready", steps: 0 });
  expect(await wins(game)).toEqual([0, 0]);
});

test("R keeps the rounds won between rounds, and gives the match up only in a paused round", async ({ game }) => {
  await game.embed('players="person person"');
  await loseRound(game);
  await game.press("r");
  await expect(card(game)).toHaveText("3");
  await game.press("p", "r");
  expect(await wins(game)).toEqual([0, 1]);
  await game.press("Space");
  await game.steps(1);
  await game.press("p", "r");
  expect(await wins(game)).toEqual([0, 0]);
});

test("step by step, the next round waits for the player's first step", async ({ game }) => {
  await game.embed('players="person rival" stepwise');
  await game.press(...Array(5).fill("ArrowDown"));
  await game.seeResult();
  await game.press("Space");
  await game.is({ status: "ready", steps: 0 });
  expect(await wins(game)).toEqual([0, 1]);
  await expect(heard(game)).toContainText("Heading right.");
});

test("a screen reader is warned before a duel's ring turns to stone", async ({ game }) => {
  const duel = new Universe({ snakes: 2, seed: 7, edges: "wrap", twists: ["peace"] });
  while (duel.steps() < 583) duel.tick();
  await game.embed('players="person person"');
  await game.run((game, replay) => game.load(replay), duel.replay());
  await game.press("Space");
  await game.steps(1);
  await expect(heard(game)).not.toContainText("walls");
  await game.steps(1);
  await expect(heard(game)).toHaveText("The walls close in by one cell in 15 steps.");
});

test("a bad player, count or contest is named", async ({ game }) => {
  for (const [attributes, message] of [
    [
      'players="person mastr"',
      'players must be one of person, bot, greedy, champion, novice, rival, master, grazer, hunter, coward, giant, not "mastr"',
    ],
    [`players="${"rival ".repeat(9)}"`, "players: snakes must be a whole number from 1 to 8, not 9"],
    ['players="person rival rival" columns="4" rows="4"', "players: only 2 snakes fit on this board, not 3"],
    ['players="person rival" contest="brawl"', 'contest must be one of duel, arena, meadow, not "brawl"'],
  ]) {
    await game.embed(attributes);
    await expect(game.page.getByRole("alert")).toHaveText(message);
  }
});

test("a match of the player's own is remembered, and plays in a maze", async ({ game, page }) => {
  await game.open();
  await game.button("Versus").click();
  await game.button("Add a snake").click();
  await page.getByRole("group", { name: "Snake 2" }).getByRole("radio", { name: "Player" }).check();
  await page.getByRole("radio", { name: "Moon gates" }).check();
  await game.reload();
  await game.button("Versus").click();
  await game.button("Play this match").click();
  await expect(game.element.locator(".seats span")).toHaveText(["Player 1", "Player 2", "Rival 1", "Rival 2"]);
  expect(Universe.from_replay(await game.run((game) => game.getReplay())).rules()).toMatchObject({
    contest: "arena",
    goal: 0,
    level_name: expect.stringMatching(/./),
  });
});

test("a crowded arena's card gives your place and the three leaders", async ({ game }) => {
  await game.open(`?seed=7&contest=arena&players=person${"+novice".repeat(7)}`);
  const arena = Universe.from_replay(await game.run((game) => game.getReplay()));
  while (arena.steps() < arena.rules().time_limit - 1) arena.tick();
  await playOnFrom(game, arena);
  await game.finish();
  const scores = (await game.state()).snakes.map(({ score }) => score);
  const ranked = scores.toSorted((a, b) => b - a);
  const [place, ...leaders] = (await card(game).locator(".detail").textContent()).split(" · ");
  expect(place).toBe(`You are number ${ranked.indexOf(scores[0]) + 1} of 8`);
  expect(leaders.map((line) => Number(line.split(":")[1]))).toEqual(ranked.slice(0, 3));
});
