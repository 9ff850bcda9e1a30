import { expect, test } from "./support.js";

test("a whole game on the site: one key to start, a meal, a death, and again", async ({ game, page }) => {
  await game.open("?seed=7");
  await expect(page.getByText("Press an arrow key to start")).toBeVisible();
  await game.wait(2000);
  await game.is({ status: "ready", steps: 0, length: 4, head: { x: 5, y: 8 }, columns: 20, rows: 16, seed: 7 });
  await game.eat(2);
  await expect(game.element.locator(".score b")).toHaveText("2");
  await game.finish();
  await game.is({ status: "dead", cause: "wall" });
  await expect(game.element.locator(".reason")).toHaveText("Hit the wall");
  const names = (await game.events()).map(({ name }) => name);
  expect(names.filter((name) => name !== "step")).toEqual(["start", "eat", "eat", "end"]);
  expect(names.filter((name) => name === "step")).toHaveLength((await game.state()).steps);
  await game.press("Space");
  await game.is({ status: "ready", score: 0, seed: 7 });
  await expect(game.element.locator(".best b")).toHaveText("2");
});

test("filling the last empty cell wins", async ({ game, page }) => {
  await game.embed('level="####\n#>.#\n#..#\n####" start-length=1 stepwise');
  for (let lap = 0; lap < 3; lap++) await game.press("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp");
  await game.is({ status: "won", length: 4 });
  await expect(page.getByText("You win!", { exact: true })).toBeVisible();
});

test("two turns inside one step both happen, and a snake of 4 circles a square", async ({ game }) => {
  await game.embed("seed=1");
  await game.press("x", "ArrowDown", "ArrowLeft");
  await game.steps(2);
  await game.is({ status: "running", heading: "left", head: { x: 5, y: 9 } });
  for (const keys of [
    ["w", "d"],
    ["s", "a"],
    ["w", "d"],
  ]) {
    await game.press(...keys);
    await game.steps(2);
  }
  await game.is({ status: "running", length: 4, head: { x: 6, y: 8 } });
});

test("mashed keys cause no reversal and no backlog", async ({ game }) => {
  await game.embed("seed=1");
  await game.press("x", ..."awsdwasdwasdwasdwasw");
  await game.events();
  await game.steps(5);
  expect((await game.events()).map(({ heading }) => heading)).toEqual(["up", "right", "right", "right", "right"]);
});

test("a held key's repeats are ignored", async ({ game, page }) => {
  await game.embed("seed=1");
  await page.keyboard.down("ArrowUp");
  await game.press("ArrowRight");
  await game.steps(1);
  await page.keyboard.down("ArrowUp");
  await game.steps(2);
  await game.is({ heading: "right" });
});

for (const [heading, keys] of Object.entries({
  up: ["ArrowUp", "w", "Digit8", "Numpad8"],
  down: ["ArrowDown", "s", "Digit2", "Numpad2"],
  right: ["ArrowRight", "d", "Digit6", "Numpad6"],
  left: ["ArrowLeft", "a", "Digit4", "Numpad4"],
})) {
  test(`every key for ${heading} starts and steers`, async ({ game }) => {
    await game.embed("start-length=1");
    for (const key of keys) {
      await game.press(key);
      await game.is({ status: "running", steps: 1, heading });
      await game.press("p", "r");
    }
  });
}

test("Caps Lock, AZERTY and an input method all steer by the key's place", async ({ game, page }) => {
  await game.embed();
  const devtools = await page.context().newCDPSession(page);
  for (const key of ["W", "z", "Process"]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: "KeyW" });
    await game.is({ heading: "up" });
    await game.run((game) => game.restart());
  }
});

test("pausing, restarting and the menu key", async ({ game }) => {
  await game.embed("seed=1");
  await game.press("Control+b", "Shift", "p", "r");
  await game.is({ status: "ready" });
  await game.press("ArrowLeft", "r");
  await game.is({ status: "running", heading: "right", steps: 1 });
  for (const key of ["Space", "Enter", "p"]) {
    await game.press(key, "ArrowUp");
    await game.wait(1000);
    await game.is({ status: "paused", steps: 1 });
    await game.press(key);
  }
  await game.steps(1);
  await game.is({ heading: "right" });
  await game.events();
  await game.press("q");
  expect((await game.events()).map(({ name }) => name)).toEqual(["pause", "menu"]);
  await expect(game.element.getByText("Keys")).toBeVisible();
  await game.press("r");
  await game.is({ status: "ready", steps: 0 });
});

test("Space on a focused button presses only that button", async ({ game }) => {
  await game.embed();
  await game.button("Mute").focus();
  await game.press("Space");
  await expect(game.element).toHaveAttribute("muted");
  await game.is({ status: "ready" });
});

test("the frame rate does not change the speed, and one long frame plays no unseen steps", async ({ game, page }) => {
  await game.embed("mode=torus");
  const counts = await page.evaluate(() => {
    const game = document.querySelector("snake-game");
    let [next, now] = [undefined, 0];
    window.requestAnimationFrame = (callback) => {
      next = callback;
      return 1;
    };
    const stepsIn = (frames, ms) => {
      game.restart();
      game.start();
      for (let frame = 0; frame < frames; frame++) {
        now += ms;
        next(now);
      }
      return game.state.steps - 1;
    };
    return [...[30, 60, 144].map((hertz) => stepsIn(10 * hertz, 1000 / hertz)), stepsIn(2, 60_000)];
  });
  expect(counts).toEqual([66, 66, 66, 0]);
});

for (const [name, leave, comeBack] of [
  ["the tab is hidden", (game) => game.setHidden(true), (game) => game.setHidden(false)],
  ["the window loses focus", (game) => game.page.evaluate(() => dispatchEvent(new Event("blur")))],
  [
    "it leaves the view",
    (game) => game.page.evaluate(() => scrollTo(0, 3000)),
    (game) => game.page.evaluate(() => scrollTo(0, 0)),
  ],
  ["focus moves to a text field", (game) => game.page.locator("#field").focus()],
  ["focus moves to another game", (game) => game.page.locator("#other").focus()],
]) {
  test(`a person's game pauses when ${name}, and stays paused`, async ({ game }) => {
    await game.embed(
      'style="width:300px"',
      '<input id=field><snake-game id=other style="width:200px"></snake-game><div style="height:5000px"></div>',
    );
    await game.press("x");
    await leave(game);
    await game.layOut();
    await game.wait(5000);
    await comeBack?.(game);
    await game.layOut();
    await game.wait(1000);
    await game.is({ status: "paused", steps: 1 });
    await game.run((game) => game.resume());
    await game.wait(160);
    await game.is({ status: "running", steps: 2 });
  });
}

test("no frames and no timers once a ready, paused or finished game has settled", async ({ game }) => {
  await game.open("?music");
  await game.wait(500);
  expect(await game.wakeUps()).toBe(0);
  await game.press("ArrowUp", "p");
  // The first key fetches the parts round a game, which come in real time and draw it once more.
  await expect(game.page.locator(".strip")).toBeAttached();
  await game.wait(500);
  expect(await game.wakeUps()).toBe(0);
  await game.press("p");
  expect(await game.wakeUps()).toBeGreaterThan(50);
  await game.is({ status: "dead" });
  expect(await game.wakeUps()).toBe(0);
});

test("the bare-canvas example plays, and stop() gives the canvas back @checkout", async ({ game, page }) => {
  await page.goto(`${game.server.url}www/examples/bare-canvas.html`);
  const canvas = page.locator("canvas");
  await expect(canvas).toHaveCSS("touch-action", "pan-y");
  await game.layOut();
  const before = await canvas.evaluate((canvas) => canvas.toDataURL());
  await game.press("ArrowUp");
  await game.wait(300);
  expect(await canvas.evaluate((canvas) => canvas.toDataURL())).not.toBe(before);
  await game.wait(3000);

  await page.evaluate(async () => {
    const { mount } = await import("../game/canvas.js");
    const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { id: "own" }));
    const refused = mount(document.createElement("canvas"), { width: 2 });
    window.refusal = await refused.ready.catch((error) => error.message);
    window.mounted = mount(canvas, { mode: "torus" });
    await window.mounted.ready;
    canvas.focus();
  });
  await game.press("ArrowDown");
  expect(await page.evaluate(() => [window.mounted.state.heading, window.refusal])).toEqual([
    "down",
    "width must be a whole number from 4 to 256, not 2",
  ]);
  // The first game lost the focus, and draws its new caption.
  await game.wait(32);
  await page.evaluate(() => window.mounted.stop());
  expect(await game.wakeUps()).toBe(0);
  await expect(page.locator("#own")).not.toHaveAttribute("tabindex");
});
