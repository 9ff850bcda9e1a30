// One press is one action: double clicks and taps, held keys, and keys that come as a game ends.

import { Universe } from "./site.js";
import { expect, hostPage, PHONE, test } from "./support.js";

async function middleOf(button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The clicks that get through to the page from now on. */
const listenForClicks = ({ page }) =>
  page.evaluate(() => {
    window.clicks = 0;
    document.body.addEventListener("click", () => window.clicks++, true);
  });
const clicks = ({ page }) => page.evaluate(() => window.clicks);

const DEVICES = {
  click: [
    {},
    async ({ mouse }, [x, y], clickCount) => {
      await mouse.move(x, y);
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
    },
  ],
  tap: [PHONE, ({ touchscreen }, [x, y]) => touchscreen.tap(x, y)],
};

for (const [name, [device, press]] of Object.entries(DEVICES)) {
  test.describe(`a double ${name}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("on a panel's Play or X does nothing to what lies behind, and a later press does", async ({ game, page }) => {
      await game.open();
      for (const [panel, button] of [
        ["Classic", "Play"],
        ["Daily", "Play"],
        ["Wardrobe", "Close"],
      ]) {
        await game.menu(panel);
        await expect(page.locator("dialog h2")).toContainText(panel);
        const point = await middleOf(game.button(button));
        await game.wait(600);
        await press(page, point, 1);
        await expect(page.getByRole("dialog")).toBeHidden();
        await listenForClicks(game);
        await game.wait(200);
        await press(page, point, 2);
        expect(await clicks(game), panel).toBe(0);
        await game.is({ status: "ready" });
        await expect(game.board).toBeFocused();
        if (panel !== "Wardrobe") continue;
        await game.wait(600);
        await press(page, point, 1);
        expect(await clicks(game)).toBeGreaterThan(0);
      }
    });

    test("on a tile chooses nothing in the panel that opens under it", async ({ game, page }) => {
      await game.open();
      const point = await middleOf(game.button("Versus"));
      await press(page, point, 1);
      await expect(page.getByRole("dialog")).toBeVisible();
      await listenForClicks(game);
      await press(page, point, 2);
      expect(await clicks(game)).toBe(0);
      await expect(page.locator("dialog h2")).toHaveText("Versus");
    });

    test("on Pause pauses, and on a stepper counts twice", async ({ game, page }) => {
      await game.open();
      await game.press("x");
      const pause = await middleOf(game.button("Pause"));
      for (const count of [1, 2]) await press(page, pause, count);
      await game.is({ status: "paused" });

      await game.menu("Classic");
      const more = await middleOf(game.button("More"));
      for (const count of [1, 2, 3]) await press(page, more, count);
      await expect(page.getByLabel("Foods")).toHaveValue("4");
    });
  });
}

/** Goes on holding it, as the system's repeats do. */
async function hold({ page }, key, afterFirst) {
  await page.keyboard.down(key);
  await afterFirst();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a held key opens or shuts one panel, and presses nothing in it", async ({ game, page }) => {
  const [dialog, title] = [page.getByRole("dialog"), page.locator("dialog h2")];
  await game.open();
  await hold(game, "Escape", () => expect(dialog).toBeVisible());
  await game.layOut();
  await expect(title).toHaveText("Menu");
  await hold(game, "Escape", () => expect(dialog).toBeHidden());
  await game.layOut();
  await expect(dialog).toBeHidden();

  await game.button("Versus").focus();
  await hold(game, "Enter", () => expect(dialog).toBeVisible());
  await expect(title).toHaveText("Versus");
});

test("a held key still types", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings");
  await page.getByRole("textbox").fill("a");
  await hold(game, "Space", () => {});
  await expect(page.getByRole("textbox")).toHaveValue("a    ");
});

test("no key, and not the bar's button, dismisses a match's result before it has shown", async ({ game }) => {
  await game.embed('players="person person"');
  for (const round of [1, 2, 3]) {
    await game.press("ArrowDown");
    await game.runOut();
    const result = await game.state();
    expect(result.snakes[1].wins).toBe(round);
    await game.wait(800);
    await game.press("Space", "Enter", "r");
    await game.element.locator(".bar .pause").click();
    await game.is(result);
    await game.wait(400);
    await game.press("Space");
    await game.is({ status: "running", steps: 0 });
  }
});

test("a key that comes before the result brings that up, and the next one plays again", async ({ game }) => {
  await game.embed();
  await game.press("ArrowUp");
  // The card's own delay runs on the real clock.
  await game.run((game) => {
    const hold = () => game.shadowRoot.querySelector(".card").getAnimations()[0].pause();
    game.addEventListener("snake-end", hold);
  });
  await game.runOut();
  await expect(game.element.locator(".card")).toBeHidden();
  await game.press("Space");
  await expect(game.element.locator(".card")).toBeVisible();
  await game.is({ status: "dead" });
  await game.wait(500);
  await game.press("Space");
  await game.is({ status: "ready" });
});

test("the card's own button never waits", async ({ game }) => {
  await game.embed();
  await game.press("ArrowUp");
  await game.runOut();
  await game.element.locator(".card .main").click();
  await game.is({ status: "ready" });
});

test("Space as a replay ends does not wind it back", async ({ game }) => {
  const played = new Universe({ seed: 1 });
  while (!played.is_over()) played.tick();
  await game.embed(`replay="${played.replay()}"`);
  await game.press("Space");
  await game.runOut();
  await game.press("Space");
  await game.is({ status: "dead" });
  await game.seeResult();
  await game.press("Space");
  await game.is({ status: "running" });
});

test("on a bare canvas too the end is seen before a key or a tap deals again @checkout", async ({ game, page }) => {
  await page.goto(game.server.add(hostPage('<canvas width="400" height="300"></canvas>')));
  await page.evaluate(async () => {
    const { mount } = await import("./www/game/canvas.js");
    window.mounted = mount(document.querySelector("canvas"), { width: 6, height: 6 });
    await window.mounted.ready;
  });
  const status = () => page.evaluate(() => window.mounted.state.status);
  await game.layOut();
  await page.locator("canvas").click();
  while ((await status()) === "running") await game.wait(48);
  await game.press("Space");
  await page.locator("canvas").click();
  expect(await status()).toBe("dead");
  await game.wait(500);
  await game.press("Space");
  expect(await status()).toBe("ready");
});

test.describe("a thumb that drums on", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("presses nothing that has come to lie under it, until it has rested", async ({ game, page }) => {
    await game.open();
    await game.menu("Classic");
    const point = await middleOf(game.button("Play"));
    await game.wait(600);
    await page.touchscreen.tap(...point);
    await expect(page.getByRole("dialog")).toBeHidden();
    await listenForClicks(game);
    for (const restMs of [300, 300, 300, 300, 600]) {
      expect(await clicks(game)).toBe(0);
      await game.wait(restMs);
      await page.touchscreen.tap(...point);
    }
    expect(await clicks(game)).toBe(1);
  });
});
