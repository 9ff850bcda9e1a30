// Play starts what is shown, and an unfinished game waits until it is finished, restarted or discarded.

import { crash, expectStored, paintCell } from "./site.js";
import { expect, test } from "./support.js";

const count = (items) => items?.length;
const listed = (page) => page.getByRole("button", { name: /^Continue: / });

async function choose(game, panel, ...options) {
  await game.menu(panel);
  for (const name of options) await game.page.getByRole("radio", { name }).check();
}

async function pauseAfterAStep(game) {
  await game.element.focus();
  await game.press("ArrowUp", "p");
  await game.is({ status: "paused", steps: 1 });
  return game.state();
}

async function playStones(game, ...options) {
  await choose(game, "Twists", ...options);
  await game.page.getByRole("button", { name: /^Stones/ }).click();
  await game.button("Play").click();
  expect(await game.run((game) => game.twists)).toBe("walls");
}

const rulesOf = (game) =>
  game.run(({ mode, speed, twists, state }) => ({ mode, speed, twists: twists || "", columns: state.columns }));

test("fourteen paused games are fourteen in the list, and the first comes back", async ({ game, page }) => {
  const states = [];
  for (let seed = 1; seed <= 14; seed++) {
    await game.open(`?mode=torus&seed=${seed}`);
    states.push(await pauseAfterAStep(game));
  }
  await game.open("?mode=console");
  await game.menu();
  await expect(listed(page)).toHaveCount(14);
  await game.open("?mode=torus&seed=1");
  await game.is(states[0]);
});

test("a try-out takes the place of that draft's last, in the list and in Records", async ({ game, page }) => {
  await game.open();
  const own = await pauseAfterAStep(game);
  await game.menu("Maze editor");
  for (let round = 0; round < 13; round++) {
    await paintCell(game, "ArrowRight");
    await game.button("Play").click();
    await game.press("ArrowDown");
    if (round % 2) await game.finish();
    await game.button("Edit").click();
  }
  await game.button("Close").click();
  await game.button("Leave").click();
  await game.is(own);
  await expectStored(game, "saves", count).toBe(2);
  await game.menu("Records");
  await expect(page.locator(".record")).toHaveCount(1);
});

test("Classic's Play starts what it shows, and the paused game is found again by its rules", async ({ game, page }) => {
  await game.open();
  const old = await pauseAfterAStep(game);
  await playStones(game);
  await choose(game, "Classic", "Torus", "Fast", "Small");
  await game.button("Play").click();
  await game.is({ status: "ready" });
  expect(await rulesOf(game)).toEqual({ mode: "torus", speed: "fast", twists: "", columns: 10 });
  await game.menu();
  await expect(listed(page)).toHaveCount(1);
  await game.button("Close").click();
  await choose(game, "Classic", /^Classic/, "Normal", "Standard");
  await game.button("Play").click();
  await game.is(old);
});

test("a change of rules keeps the game that was on the board in the list", async ({ game }) => {
  await game.open();
  const old = await pauseAfterAStep(game);
  await choose(game, "Classic", "Torus");
  await game.reload();
  await game.is({ status: "ready", rows: 20 });
  await game.menu("Continue: Classic");
  await game.is(old);
});

test("during a twist game, Classic's preview and its Play agree, and closing it brings the twists back", async ({
  game,
}) => {
  await game.open();
  await playStones(game);
  const twisted = await pauseAfterAStep(game);
  await choose(game, "Classic", "Slow");
  const preview = await rulesOf(game);
  expect(preview).toMatchObject({ speed: "slow", twists: "" });
  await game.button("Play").click();
  expect(await rulesOf(game)).toEqual(preview);

  await game.menu();
  await listed(game.page).click();
  await game.is(twisted);
  await choose(game, "Classic", "Fast");
  await game.button("Close").click();
  expect(await rulesOf(game)).toMatchObject({ speed: "fast", twists: "walls" });
});

test("Twists sets the speed and the board itself", async ({ game }) => {
  await game.open();
  await playStones(game, "Slow", "Small");
  expect(await rulesOf(game)).toEqual({ mode: "classic", speed: "slow", twists: "walls", columns: 10 });
});

test("a game is one game, whether a link or the menu leads to its rules", async ({ game }) => {
  await game.open("?mode=torus");
  const linked = await pauseAfterAStep(game);
  await game.open("?mode=console");
  await choose(game, "Classic", "Torus");
  await game.button("Play").click();
  await game.is(linked);
  await game.press("r");
  await expectStored(game, "saves").toBeUndefined();
});

test("a result comes back after its replay is watched", async ({ game }) => {
  await game.open();
  await crash(game);
  const card = game.element.locator(".card");
  const words = await card.textContent();
  for (const name of ["Watch", "Leave"]) await game.button(name).click();
  await expect(card).toHaveText(words);
  await expectStored(game, "records", count).toBe(1);
});
