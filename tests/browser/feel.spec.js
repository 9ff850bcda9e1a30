import { addPadSupport } from "./site.js";
import { expect, PHONE, recordNotes, test } from "./support.js";

for (const ratio of [1.25, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });
    test("the canvas has one pixel per device pixel", async ({ game }) => {
      await game.open();
      const [pixels, box] = await Promise.all([game.board.evaluate(({ width }) => width), game.board.boundingBox()]);
      expect(Math.abs(pixels - box.width * ratio)).toBeLessThanOrEqual(1);
    });
  });
}

test("zooming makes the canvas sharp again", async ({ game, page }) => {
  await game.embed('style="width:400px"');
  const before = await game.board.evaluate(({ width }) => width);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 1000,
    height: 800,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(() => game.board.evaluate(({ width }) => Math.round(width / 2))).toBe(before);
});

test("a key shows on the next frame, before its step", async ({ game }) => {
  const nextFrame = async (keys) => {
    await game.embed("seed=1 speed=1000");
    await game.press("x");
    await game.wait(320);
    await game.press(...keys);
    await game.wait(16);
    await game.is({ steps: 1 });
    return game.pixels();
  };
  const plain = await nextFrame([]);
  expect(await nextFrame([])).toBe(plain);
  expect(await nextFrame(["ArrowUp"])).not.toBe(plain);
});

for (const [theme, slides] of Object.entries({
  jade: true,
  contrast: true,
  terminal: false,
  lattice: false,
  console: false,
})) {
  test(`${theme} moves ${slides ? "smoothly" : "in whole cells"}`, async ({ game }) => {
    await game.embed(`theme=${theme} speed=1000`);
    await game.press("x");
    await game.wait(400);
    const before = await game.pixels();
    await game.wait(100);
    expect((await game.pixels()) !== before).toBe(slides);
  });
}

test("jade follows the system's dark setting", async ({ game, page }) => {
  await game.embed();
  const light = await game.pixels();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.element.locator(".frame")).toHaveCSS("background-color", "rgb(18, 13, 12)");
  await game.wait(16);
  expect(await game.pixels()).not.toBe(light);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a death ${moves ? "shakes" : "is still"} with motion set to ${reducedMotion}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.embed("seed=1");
    await game.press("ArrowUp");
    await game.runOut();
    await game.wait(64);
    const before = await game.pixels();
    await game.wait(64);
    expect((await game.pixels()) !== before).toBe(moves);
  });
}

test("a last-moment turn saves the snake", async ({ game }) => {
  await game.embed("seed=1");
  await game.press("ArrowUp");
  await game.wait(7 * 135 + 135 + 40);
  await game.is({ status: "running", head: { x: 5, y: 0 } });
  await game.press("ArrowRight");
  await game.wait(16);
  await game.is({ status: "running", head: { x: 6, y: 0 } });
});

test("sound waits for a gesture, climbs the scale, obeys mute, and ends with the element", async ({ game, page }) => {
  await page.addInitScript(recordNotes);
  const notes = () => page.evaluate(() => window.notes.splice(0));
  await game.host("<snake-game seed=7 pilot=greedy autoplay music></snake-game>");
  await game.until(({ score }) => score > 1);
  expect(await notes()).toEqual([]);

  await game.embed("seed=7 theme=console");
  await game.eat(3);
  expect((await notes()).filter((hertz) => hertz > 290 && hertz < 500)).toEqual([294, 330, 370]);
  await game.run((game) => game.setAttribute("music", ""));
  await game.wait(32);
  expect(await notes()).toEqual([587, 147]);
  await game.press("m");
  await game.finish();
  expect(await notes()).toEqual([]);
  await game.run((game) => game.remove());
  await expect.poll(() => page.evaluate(() => window.contexts[0].state)).toBe("closed");
});

test("missing audio, gamepads and full screen cost only themselves", async ({ game, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.assign(window, { AudioContext: undefined });
    Object.assign(Element.prototype, { requestFullscreen: undefined });
    Object.assign(navigator, { getGamepads: refuse });
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
  });
  await game.open("?seed=7&music");
  await game.press("f");
  await game.eat(1);
  await expect(game.button("Full screen")).toHaveCount(0);
});

test("the panel's buttons do all that the keys do", async ({ game, page }) => {
  await game.open("?controls=full");
  await game.button("Up").click();
  await game.is({ status: "running", heading: "up" });
  await game.button("Pause").click();
  await game.element.locator(".card").getByText("Restart").click();
  await game.is({ status: "ready" });
  await game.button("Start").click();
  await game.button("Mute").click();
  await expect.poll(() => game.stored("settings")).toEqual({ muted: true });
  await game.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("html");
  await game.button("Menu").click();
  await game.button("Classic").click();
  await page.getByRole("radio", { name: "Torus" }).check();
  await game.is({ rows: 20 });
});

test("an odd gamepad steers, and a standard one works the menu @checkout", async ({ game, page }) => {
  await game.open();
  await addPadSupport(game);
  const hold = async (pad) => {
    for (const held of [pad, {}]) {
      await page.evaluate(({ axes = [], button, mapping = "" }) => {
        const buttons = Array.from({ length: (button ?? 1) + 1 }, (_, place) => ({ pressed: place === button }));
        navigator.getGamepads = () => [null, { axes, buttons, mapping }, null];
        dispatchEvent(new Event("gamepadconnected"));
      }, held);
      await game.wait(16);
    }
  };
  await hold({ axes: [0, 0, 0, 0, 0, 0, 0, 0] });
  await hold({ axes: [0, 0, 0, 0, 0, 0, 0, -1] });
  await game.is({ status: "running", heading: "up" });
  await hold({ button: 1 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await hold({ button: 0 });
  await expect(page.getByRole("radio", { name: "Classic" })).toBeFocused();
  for (const button of [13, 0]) await hold({ button, mapping: "standard" });
  await game.is({ status: "ready", columns: 15 });
  await hold({ button: 1 });
  await expect(page.getByRole("heading", { name: "Menu" })).toBeVisible();
  await hold({ button: 1 });
  await expect(page.getByRole("dialog")).toBeHidden();
  await hold({ button: 0 });
  await game.is({ status: "running" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe down at the top turns, and one drag turns twice before the finger lifts", async ({ game, page }) => {
    await game.open();
    await game.is({ columns: 16, rows: 20 });
    await game.drag([200, 10], [200, 30], [200, 50], [180, 50], [160, 50]);
    await game.layOut();
    await game.is({ status: "running", heading: "down" });
    await game.steps(1);
    await game.is({ heading: "left" });
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  test("a given seed keeps its board, and buttons are at least 44 px", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.is({ columns: 20, rows: 16 });
    await game.board.tap();
    await game.button("Left").tap();
    await game.steps(2);
    // The board is turned, so its top is on the left.
    await game.is({ heading: "up" });
    // The tiles fade in the browser's own time, and would leave the list while it is being measured.
    await expect(page.locator(".front")).toBeHidden();
    for (const button of await page.getByRole("button").all()) {
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });

  test("an embedded game that is not being played lets its host scroll", async ({ game, page }) => {
    await game.host('<snake-game></snake-game><div style="height:5000px"></div>');
    const lift = await game.drag([200, 300], [200, 280], [200, 250], [200, 200], [200, 150]);
    await lift();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await game.is({ status: "ready" });
  });
});
