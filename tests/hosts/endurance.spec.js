import { store } from "../browser/site.js";
import { dice, expect, expectItPlays, test, watchMemories } from "./support.js";

test.beforeEach(({ page }) => page.addInitScript(watchMemories));

async function footprint(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => window.heard.splice(0).length);
  for (let round = 0; round < 3; round++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners, heap, wasm: await page.evaluate(() => window.memories[0].buffer.byteLength) };
}

function expectFlat(before, after) {
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(after.listeners - before.listeners).toBeLessThan(60);
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
}

test("500 rounds of adding and removing the element leave memory flat", async ({ game, page }) => {
  await game.host("<snake-game hidden></snake-game>");
  const churn = async (rounds) => {
    await page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const game = Object.assign(document.createElement("snake-game"), { columns: 64, rows: 64 });
        document.body.append(game);
        await game.ready;
        game.start();
        game.remove();
      }
    }, rounds);
    await game.layOut();
  };
  await churn(20);
  const before = await footprint(page);
  await churn(500);
  expectFlat(before, await footprint(page));
  expect(await game.wakeUps()).toBe(0);
});

test("a pilot plays 1,000 games on the site with flat memory", async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?pilot=champion&columns=6&rows=6&rate=100000");
  // Frames by hand: through the test's clock, a thousand games would take minutes.
  const play = (games) =>
    game.run((game, games) => {
      let [frame, wins] = [undefined, 0];
      window.requestAnimationFrame = (callback) => {
        frame = callback;
        return 1;
      };
      for (let round = 0; round < games; round++) {
        const second = Date.now() + 1000;
        Date.now = () => second;
        game.restart();
        game.start();
        for (let now = 0; game.state.status === "running"; now += 16) frame(now);
        wins += Number(game.state.status === "won");
        window.heard.length = 0;
      }
      return wins;
    }, games);
  // Each result waits its turn for the store's lock, with a timer beside it.
  const letWritesFinish = async () => {
    await page.evaluate(() => navigator.locks.request("snake-universe:write", () => {}));
    await game.wait(4000);
  };
  await play(100);
  await letWritesFinish();
  const before = await footprint(page);
  expect(await play(1000)).toBe(1000);
  await letWritesFinish();
  expectFlat(before, await footprint(page));
  expect(await game.stored("records")).toHaveLength(20);
});

const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight w a s d Space Enter p r t m x Escape Escape Tab".split(" ");
const CLEARED = { cleared: true, score: 1, steps: 1 };
const ATTRIBUTES = {
  mode: ["feast", "torus", "terminal", "bad"],
  columns: ["4", "200", "-1"],
  theme: ["console", "contrast", "bad"],
  pilot: ["champion", "greedy", "bad"],
  level: ["....\n.>..\n....\n....", "?"],
  players: ["person person", "person master", "novice rival person", "rival greedy", "person bot", "person bad"],
  contest: ["arena", "duel", "bad"],
  twists: ["portals flip", "mirror dark", "crates mines peace", "keys crates", "bad"],
  replay: ["snk1"],
  skin: ["koi", "dragon", "bad"],
  board: ["summer", "winter"],
  buttons: ["pause", "bad"],
  rate: ["50", "0"],
  controls: ["full", "none"],
  lang: ["zh"],
  autoplay: [""],
  stepwise: [""],
};

for (const seed of [1, 2, 3]) {
  test(`storm ${seed} of keys, swipes, clicks, resizes, attributes and hiding leaves the site playable`, async ({
    game,
    page,
  }) => {
    const { below, pick } = dice(seed);
    const point = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
    const setAttribute = (name, value) =>
      game.run(
        (game, [name, value]) => (value === null ? game.removeAttribute(name) : game.setAttribute(name, value)),
        [name, value],
      );
    const key = () => game.press(pick(KEYS));
    const visited = new Set();
    let visits = seed;
    // Chance alone would seldom get as far as each screen.
    const visit = async () => {
      await page.evaluate((place) => {
        const doors = document.querySelectorAll(".front button");
        if (!document.querySelector("dialog.question")) doors[place % doors.length].click();
      }, visits++);
      visited.add(await page.evaluate(() => document.querySelector("dialog[open] h2")?.textContent));
    };
    const gusts = [
      ...Array(6).fill(key),
      () => game.wait(below(600)),
      () => game.wait(below(60)),
      () => page.mouse.click(...point()),
      () =>
        page.evaluate((place) => {
          // A question lies over its panel, and nobody can reach what is under it.
          const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
          const controls = [...scope.querySelectorAll("button, [type=radio], [type=checkbox]")];
          controls[place % controls.length]?.click();
        }, below(1000)),
      async () => {
        await page.mouse.move(...point());
        await page.mouse.down();
        await page.mouse.move(...point(), { steps: 3 });
        await page.mouse.up();
      },
      () => page.setViewportSize({ width: 60 + below(800), height: 60 + below(800) }),
      () => game.setHidden(below(3) === 0),
      () => {
        const [name, values] = pick(Object.entries(ATTRIBUTES));
        return setAttribute(name, below(3) ? null : pick(values));
      },
    ];
    page.on("filechooser", () => {});
    // Playwright cannot resize a window that is in full screen.
    await page.addInitScript(() => Object.assign(Element.prototype, { requestFullscreen: async () => {} }));
    // With stars, so that later levels and the wardrobe are open to it.
    await store(game, { campaign: Object.fromEntries(Array.from({ length: 30 }, (_, at) => [at + 1, CLEARED])) });
    await game.open(`?seed=${seed}`);
    for (let gust = 0; gust < 900; gust++) await (gust % 15 ? pick(gusts) : visit)();
    expect([...visited].filter(Boolean).length).toBeGreaterThanOrEqual(10);
    expect((await game.events()).filter(({ code }) => code === "crashed")).toEqual([]);

    await game.setHidden(false);
    // A panel that the last gust asked for may still be on its way, and closing one puts the settings back. A question
    // that is left open would keep every key from the game.
    await expect(async () => {
      await page.evaluate(() => {
        for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      });
      await expect(page.locator(".panel > *")).toHaveCount(0);
      await game.layOut();
      await game.run((game) => {
        for (const name of game.getAttributeNames()) game.removeAttribute(name);
        game.keys = undefined;
        game.load(game.getReplay(), { step: 0 });
      });
      await expectItPlays(game);
    }).toPass({ timeout: 40_000 });
  });
}
