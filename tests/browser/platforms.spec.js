// Rules of Safari, iOS and other platforms that no browser here has, each simulated as it is documented.

import { crash, SAMPLE } from "./site.js";
import { expect, PHONE, pinned, test } from "./support.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("swiping alone is heard, where sound unlocks only as a touch ends", async ({ game, page }) => {
    await page.addInitScript(() => {
      let isTouchEnd = false;
      for (const type of ["touchstart", "pointermove", "touchend"]) {
        addEventListener(type, () => Object.assign(window, { lastTouch: type }), true);
      }
      addEventListener(
        "touchend",
        () => {
          isTouchEnd = true;
        },
        true,
      );
      addEventListener("touchend", () => {
        isTouchEnd = false;
      });
      window.AudioContext = class extends AudioContext {
        get state() {
          return window.isUnlocked ? "running" : "suspended";
        }
        async resume() {
          window.isUnlocked ||= isTouchEnd;
        }
      };
    });
    await game.open();
    const lift = await game.drag([200, 300], [200, 260], [200, 220]);
    await expect.poll(async () => (await game.state()).heading).toBe("up");
    expect(await page.evaluate(() => !!window.isUnlocked)).toBe(false);
    await lift();
    await expect.poll(() => page.evaluate(() => window.isUnlocked)).toBe(true);
  });

  test("a link goes to the share sheet during the tap itself, and cancelling that copies nothing", async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => {
        window.heard.push({ shared: url, during: window.event?.type });
        throw new DOMException("cancelled", "AbortError");
      };
      navigator.clipboard.writeText = async (copied) => window.heard.push({ copied });
    });
    await game.open();
    await crash(game);
    await game.events();
    await game.button("Share").tap();
    await game.button("Copy link").tap();
    expect(await game.events()).toEqual([{ shared: expect.stringContaining("#replay=snk1"), during: "click" }]);
  });

  test("a swipe may begin in an empty corner of the steering pad", async ({ game }) => {
    await game.open();
    await game.board.tap();
    const { x, y } = await game.element.locator(".pad").boundingBox();
    await game.drag([x + 20, y + 20], [x + 20, y + 50], [x + 20, y + 80]);
    await game.steps(1);
    await game.is({ heading: "down" });
  });
});

test("a file opens where only an input in the document is told of it", async ({ game, page }) => {
  await game.open();
  await game.menu("Records");
  const waiting = page.waitForEvent("filechooser");
  await game.button("Import").click();
  const chooser = await waiting;
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(SAMPLE) });
  await expect(page.getByText("Backup imported.")).toBeVisible();
});

test("where a clicked button gets no focus, a key is rebound and a typed size is saved", async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault(), true),
  );
  await game.open();
  await game.menu("Help");
  await page.getByRole("button", { name: /^Left/ }).click();
  await game.press("j");
  expect(await game.run(({ keys }) => [keys.up[0], keys.left])).toEqual(["ArrowUp", ["KeyJ"]]);
  await game.button("Back").click();
  await game.button("Maze editor").click();
  await page.getByLabel("Columns").fill("9");
  await game.button("Save").click();
  await expect.poll(async () => (await game.stored("mazes"))?.list[0]).toMatch(/^\.{9}$/m);
});

test("persistence is asked for once there is something to lose, and Records tells of Export", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator.storage, { persist: async () => window.heard.push({ name: "persist" }) }),
  );
  const asked = async () => (await game.events()).filter(({ name }) => name === "persist").length;
  await game.open();
  expect(await asked()).toBe(0);
  await crash(game);
  expect(await asked()).toBe(1);
  await game.menu("Records");
  await expect(page.getByText(/seven days.*Export.*Home Screen/)).toBeVisible();
});

test("sideways, every panel is clear of the notch", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await game.open();
  await game.menu();
  for (const name of ["Campaign", "Daily", "Maze editor", "Records", "Help"]) {
    for (const button of [name, "Back"]) {
      const { x, y, width, height } = await page.locator(".panel").boundingBox();
      expect([x >= 47, x + width <= 844 - 47, y + height <= 390 - 21], button).toEqual([true, true, true]);
      await game.button(button).click();
      await expect(page.locator(".head button")).toHaveCount(button === "Back" ? 1 : 2);
    }
  }
});

test("on AZERTY the keys are named as they are printed, and one with no code still steers", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator.keyboard, {
      getLayoutMap: async () =>
        new Map([
          ["KeyW", "z"],
          ["Digit8", "_"],
        ]),
    }),
  );
  await game.open();
  await game.menu("Help");
  await expect(page.getByRole("button", { name: /^Up/ }).locator("kbd")).toHaveText(["↑", "Z", "8"]);
  await game.button("Close").click();
  for (const key of ["s", " "]) await game.board.dispatchEvent("keydown", { key, code: "" });
  await game.is({ status: "paused", heading: "down" });
});

test("an element that is moved to another document is styled, and plays there", async ({ game, page }) => {
  await game.embed("seed=1", '<iframe width=600 height=600 srcdoc="<input>"></iframe>');
  const frame = page.frameLocator("iframe");
  await frame.locator("input").waitFor();
  await game.run((game) => document.querySelector("iframe").contentDocument.body.append(game));
  const moved = frame.locator("snake-game");
  await expect(moved.locator(".frame")).toHaveCSS("position", "absolute");
  await moved.locator("canvas").click();
  await game.wait(400);
  await frame.getByRole("textbox").focus();
  const { status, steps } = await moved.evaluate((game) => game.state);
  expect([status, steps > 1]).toEqual(["paused", true]);
});

test("the screen is kept on while a game, a replay or the pilot runs, and no longer", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.held = 0;
    navigator.wakeLock.request = async () => {
      window.held++;
      return { release: () => window.held-- };
    };
  });
  const expectHeld = (count) => expect.poll(() => page.evaluate(() => window.held)).toBe(count);
  await game.open();
  for (const [key, held] of [
    ["t", 1],
    ["p", 0],
    ["p", 1],
  ]) {
    await game.press(key);
    await expectHeld(held);
  }
  for (const isHidden of [true, false]) {
    await game.setHidden(isHidden);
    await expectHeld(isHidden ? 0 : 1);
  }
  await game.open(`?rate=100#replay=${pinned("maze")}`);
  await game.press("Space");
  await expectHeld(1);
  await game.press("ArrowLeft");
  await expectHeld(0);
});

// WebKit does this on a few loads in a hundred. Here it is forced.
for (const [name, open] of [
  ["the site", (game) => game.open()],
  ["an embed", (game) => game.embed('mode="terminal"')],
]) {
  test(`${name} starts with no error where the wasm arrives during a resize callback`, async ({ game, page }) => {
    await page.addInitScript(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        const result = await instantiate(...given);
        const canvas = document.querySelector("snake-game").shadowRoot.querySelector("canvas");
        await new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
        return result;
      };
    });
    await open(game);
    await game.is({ status: "ready" });
    expect(await page.evaluate(() => window.errors)).toEqual([]);
  });
}
