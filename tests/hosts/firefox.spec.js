import puppeteer from "puppeteer-core";
import { expect, test } from "./support.js";

// Playwright drives only its own patched Firefox; Puppeteer drives the real one.
test("the main play-through in Firefox", async ({ server }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(() => {
      let [frames, id, now] = [new Map(), 0, 0];
      window.requestAnimationFrame = (callback) => frames.set(++id, callback) && id;
      window.cancelAnimationFrame = (id) => frames.delete(id);
      window.playUntil = (steps) => {
        const game = document.querySelector("snake-game");
        do {
          const due = frames;
          frames = new Map();
          now += 16;
          for (const callback of due.values()) callback(now);
        } while (game.state.status === "running" && game.state.steps < steps);
        return game.state;
      };
    });
    const playUntil = (steps) => page.evaluate((steps) => window.playUntil?.(steps), steps);
    const open = async () => {
      await page.goto(`${server.url}?seed=7`);
      await page.evaluate(() => document.querySelector("snake-game").ready);
    };
    const inShadow = (selector, property) =>
      page.$eval(`snake-game >>> ${selector}`, (node, property) => node[property], property);

    const { Universe } = await (await import("../../dist/npm/engine.js")).load();
    const guide = new Universe({ seed: 7 });
    guide.set_pilot("greedy");
    await open();
    while (guide.score() < 3) {
      guide.tick();
      await page.keyboard.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][guide.heading()]);
      await playUntil(guide.steps());
    }
    const state = await playUntil(0);
    expect(state).toMatchObject({ status: "running", score: 3, length: 7 });
    const jade = await page.$eval("snake-game >>> canvas", (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.join().includes("31,163,121,255"),
    );
    expect(jade).toBe(true);

    await page.keyboard.press("p");
    await open();
    expect(await playUntil(0)).toEqual({ ...state, status: "paused" });
    await page.keyboard.press(" ");
    expect(await playUntil(1000)).toMatchObject({ status: "dead", cause: "wall" });
    expect(await inShadow(".title", "textContent")).toBe("Hit the wall");
    await page.keyboard.press("Enter");
    expect(await playUntil(0)).toMatchObject({ status: "ready", score: 0 });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
