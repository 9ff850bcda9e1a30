import { expect, pinned, test } from "./support.js";

const SMALL = 'style="width:300px"';

test("it takes no focus, hears no keys without it, and does not trap Tab", async ({ game, page }) => {
  await game.host(`<input id=field><snake-game ${SMALL}></snake-game><a href=#end>end</a>`);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await game.press("ArrowUp");
  await page.locator("#field").pressSequentially("wasd ");
  await expect(page.locator("#field")).toHaveValue("wasd ");
  await game.is({ status: "ready" });
  await game.press("Tab");
  await expect(game.board).toBeFocused();
  await expect(game.board).toHaveCSS("outline-width", "2px");
  await game.press(...Array(5).fill("Tab"));
  await expect(page.getByRole("link")).toBeFocused();
});

test("arrows and Space do not scroll a tall page while it has focus", async ({ game, page }) => {
  await game.embed(SMALL, '<div style="height:5000px"></div>');
  await page.evaluate(() =>
    addEventListener("keydown", (event) => window.heard.push({ prevented: event.defaultPrevented })),
  );
  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowDown");
  await game.press("Space");
  expect((await game.events()).filter((event) => event.prevented)).toHaveLength(3);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a host's own buttons steer without pausing it", async ({ game }) => {
  await game.embed(SMALL, `<button onclick="document.querySelector('snake-game').turn('up')">North</button>`);
  await game.press("x");
  await game.button("North").click();
  await game.steps(1);
  await game.is({ status: "running", heading: "up" });
});

test("styles stay on their own side, and hosts restyle through properties and parts", async ({ game, page }) => {
  await game.embed(
    "seed=1",
    "<style>body { letter-spacing: 9px; color: red } button, canvas { display: none !important }</style><p>Host",
  );
  await expect(game.button("Menu")).toBeVisible();
  await expect(game.element.locator(".score b")).toHaveCSS("letter-spacing", "normal");
  await expect(page.getByText("Host")).toHaveCSS("margin-top", "16px");
  await page.addStyleTag({
    content: "snake-game { --snake-board: rgb(1, 2, 3) } snake-game::part(bar) { opacity: 0.5 }",
  });
  await expect(game.element.locator(".bar")).toHaveCSS("opacity", "0.5");
  const floor = () =>
    game.board.evaluate((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.join().includes("1,2,3,255"),
    );
  await expect.poll(() => game.layOut().then(floor)).toBe(true);
});

test("it fits its container, and has a sensible size without one", async ({ game, page }) => {
  const boxes = ["", "width:300px", "width:900px;height:200px", "display:inline-block", "display:flex"];
  await game.host(boxes.map((style) => `<div style="${style}"><snake-game></snake-game></div>`).join(""));
  for (const element of await page.locator("snake-game").all()) {
    const [outer, board] = await Promise.all([
      element.locator("..").boundingBox(),
      element.locator("canvas").boundingBox(),
    ]);
    expect(board.height).toBeGreaterThan(130);
    expect(board.height).toBeLessThan(700);
    expect(board.x + board.width).toBeLessThanOrEqual(outer.x + outer.width);
    expect(board.y + board.height).toBeLessThanOrEqual(outer.y + outer.height);
  }
});

test("rule attributes deal one new game, and the others apply live", async ({ game }) => {
  await game.embed("seed=1");
  await game.press("x");
  const before = await game.pixels();
  await game.run((game) => Object.assign(game, { theme: "console", muted: true, lang: "zh" }));
  await game.wait(16);
  await game.is({ status: "running", steps: 1 });
  expect(await game.pixels()).not.toBe(before);
  const deals = await game.run(async (game) => {
    let deals = 0;
    game.addEventListener("snake-ready", () => deals++);
    Object.assign(game, { mode: "torus", columns: 9, rows: 7, startLength: 3 });
    await game.ready;
    return deals;
  });
  expect(deals).toBe(1);
  await game.is({ status: "ready", columns: 9, rows: 7, length: 3, seed: 1 });
});

test("methods: start, turn, restart, getReplay and load", async ({ game }) => {
  await game.embed();
  const facts = await game.run((game, replay) => {
    const thrown = (work) => {
      try {
        work();
      } catch (error) {
        return error.code;
      }
    };
    game.start();
    game.start();
    const started = game.state;
    game.restart();
    const isFresh = game.state.seed !== started.seed;
    game.load(replay, { step: 20 });
    const codes = [() => game.turn("north"), () => game.load("junk"), () => game.load(replay, { step: -1 })].map(
      thrown,
    );
    return { steps: started.steps, isFresh, codes };
  }, pinned("torus"));
  expect(facts).toEqual({ steps: 1, isFresh: true, codes: ["bad_value", "replay_unknown", "bad_value"] });
  await game.is({ status: "paused", steps: 20, rows: 20, seed: 7 });
  await game.run((game) => game.resume());
  await game.steps(1);
  await game.run((game, replay) => game.load(replay), pinned("torus"));
  await game.is({ status: "dead", cause: "body" });
  expect(await game.run((game) => game.getReplay())).toBe(pinned("torus"));
});

test("a listener may restart or remove the game from inside any event", async ({ game, page }) => {
  await game.embed();
  for (const name of ["start", "step", "eat", "end"]) {
    for (const removes of [false, true]) {
      await page.evaluate(
        ([name, removes]) => {
          const game = Object.assign(document.createElement("snake-game"), { pilot: "greedy", rate: 1000, seed: 7 });
          game.addEventListener(`snake-${name}`, () => (removes ? game.remove() : game.restart()));
          document.body.replaceChildren(game);
          game.start();
          window.subject = game;
        },
        [name, removes],
      );
      await game.wait(200);
      expect(await page.evaluate(() => (window.subject.isConnected ? window.subject.state.status : "removed"))).toBe(
        removes ? "removed" : "ready",
      );
    }
  }
  expect((await game.events()).filter(({ name }) => name === "error")).toEqual([]);
});

test("properties set before the element is defined still count", async ({ game }) => {
  await game.host(
    `<snake-game></snake-game><script>Object.assign(document.querySelector("snake-game"), { mode: "torus", keys: { up: ["KeyI"] } })</script>`,
  );
  await game.element.focus();
  await game.press("i");
  await game.is({ rows: 20, heading: "up" });
});

test("a moved or re-added element keeps its game, paused; a removed one leaves nothing running", async ({
  game,
  page,
}) => {
  await game.embed("seed=1", "<div></div>");
  await game.press("ArrowUp");
  await game.run((game) => document.querySelector("div").append(game));
  await game.is({ status: "paused", steps: 1 });
  await game.run((game) => {
    game.resume();
    game.remove();
    window.kept = game;
  });
  expect(await game.wakeUps()).toBe(0);
  await page.evaluate(() => document.body.append(window.kept));
  await game.is({ status: "paused", steps: 1, heading: "up" });
  await game.run((game) => game.resume());
  await game.steps(1);
});

test("controls=none leaves the bare board", async ({ game }) => {
  await game.embed("controls=none");
  await expect(game.element.getByRole("button")).toHaveCount(0);
  await expect(game.element.locator(".card")).toBeHidden();
  await game.press("ArrowUp");
  await game.is({ status: "running" });
});

test("food-image draws the host's image, and falls back to our own @checkout", async ({ game }) => {
  await game.embed("seed=1");
  const own = await game.pixels();
  const show = async (source) => {
    await game.run((game, source) => game.setAttribute("food-image", source), source);
    return expect.poll(() => game.layOut().then(game.pixels));
  };
  await (await show("www/page/icons/icon.svg")).not.toBe(own);
  await (await show("missing.png")).toBe(own);
});

test("it stores nothing without storage-key, and its best and its game with one", async ({ game, page }) => {
  await game.embed("seed=7");
  await game.eat(1);
  await game.press("p");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)).toBe(0);
  await game.run((game) => game.restart());
  await game.is({ score: 0 });
  await expect(game.element.locator(".best b")).toHaveText("1");
  await game.embed("seed=7 storage-key=mine");
  await game.eat(2);
  const state = await game.state();
  await game.reload();
  await game.is({ ...state, status: "paused" });
  await game.run((game) => game.restart());
  await expect(game.element.locator(".best b")).toHaveText("2");
});

test("the replay attribute is a viewer with play, steps, a scrub bar and speed", async ({ game, page }) => {
  await game.embed(`mode=torus replay=${pinned("classic")}`);
  await game.button("Start").click();
  await game.steps(3);
  await page.getByRole("slider").fill("100");
  await game.is({ status: "paused", steps: 100, rows: 16 });
  await game.button("Step back").click();
  await game.press("ArrowLeft", "ArrowUp");
  await game.is({ steps: 98 });
  await game.button("Step forward").click();
  await game.button("Playback speed 1×").click();
  await game.button("Resume").click();
  await game.wait(1360);
  await game.is({ steps: 119 });
  await game.run((game) => game.setAttribute("rate", 1000));
  await game.finish();
  expect(await game.run((game) => game.getReplay())).toBe(pinned("classic"));
  await game.press("Space");
  await game.is({ status: "running", steps: 1 });
});
