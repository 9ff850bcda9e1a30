import { pathToFileURL } from "node:url";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, pinned, test } from "./support.js";

for (const [name, bad, good, message] of [
  ["mode", "snek", "torus", 'mode must be one of classic, terminal, torus, console, feast, not "snek"'],
  ["columns", "2.5", "8", "columns: width must be a whole number from 4 to 256, not 2.5"],
  ["seed", "-1", "1", "seed must be a whole number from 0 to 4294967295, not -1"],
  ["speed", "<b>", "200", 'speed must be one of slow, normal, fast or a whole number from 16 to 2000, not "<b>"'],
  ["level", "####\n#>?#\n#..#\n####", "####\n#>.#\n#..#\n####", 'level, line 2, column 3: unknown character "?"'],
  ["replay", pinned("classic").slice(0, 50), pinned("classic"), "cut short"],
  ["theme", "pink", "jade", 'theme must be one of jade, contrast, terminal, lattice, console, not "pink"'],
  [
    "pilot",
    "ace",
    "greedy",
    'pilot must be one of greedy, champion, novice, rival, master, grazer, hunter, coward, giant, not "ace"',
  ],
  ["rate", "0", "2", 'rate must be a number above 0, up to 100000, not "0"'],
  ["controls", "some", "none", 'controls must be one of auto, full, bar, none, not "some"'],
]) {
  test(`a bad ${name} is shown and reported once, and correcting it recovers`, async ({ game, page }) => {
    // The site has words of its own for a maze or a replay.
    if (name === "level" || name === "replay") await game.embed(`${name}="${bad}"`);
    else await game.open(`?${new URLSearchParams({ [name]: bad })}`);
    await expect(game.element.getByRole("alert")).toContainText(message);
    expect(await game.events()).toEqual([
      expect.objectContaining({ name: "error", message: expect.stringContaining(message) }),
    ]);
    await game.press("Space");
    await game.is({ steps: 0 });
    await game.run((game, [name, good]) => game.setAttribute(name, good), [name, good]);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await game.press("Space");
    await game.is({ status: "running", steps: 1 });
  });
}

test("errors from the core are translated, live", async ({ game }) => {
  await game.embed('lang="zh-CN" level="vvvv\n^^^^\n..>.\n...."');
  await expect(game.element.getByRole("alert")).toHaveText("第 3 行第 3 列：出现了第九个蛇头；迷宫最多只能有八个");
  await game.run((game) => Object.assign(game, { level: null, foods: 99 }));
  await expect(game.element.getByRole("alert")).toHaveText("foods 不能是 99；可用的值：1 到 64 的整数");
  await game.run((game) => game.setAttribute("lang", "en"));
  await expect(game.element.getByRole("alert")).toContainText("foods must be");
});

test("missing wasm says what to do, and trying again works @checkout", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await game.open("?mode=torus");
  await expect(page.getByRole("alert")).toContainText("npm start");
  expect(await game.run((game) => game.ready.catch((error) => error.code))).toBe("engine_unbuilt");
  await page.unroute("**/*.wasm");
  await game.button("Try again").click();
  await expect.poll(async () => (await game.state()).rows).toBe(20);
});

test("a checkout that was never built says what to do @checkout", async ({ game, page }) => {
  await page.route("**/pkg/*", (route) => route.fulfill({ status: 404 }));
  await game.open();
  await expect(page.getByRole("alert")).toContainText("wasm-pack build");
});

test("the page opened from disk says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("index.html")).href);
  await expect(page.getByText("cannot run from a file on disk")).toBeVisible();
});

test("a panic in the wasm shows a message, spares other games, and the player can start again @checkout", async ({
  game,
  page,
}) => {
  await page.route("**/pkg/*", (route) =>
    route.fulfill({ path: fromRoot("target/pkg-panic", route.request().url().split("/").pop()) }),
  );
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await game.embed(
    'seed=666 style="width:300px"',
    '<snake-game id=other pilot=champion autoplay style="width:300px"></snake-game>',
  );
  for (let round = 0; round < 3; round++) {
    await game.press("ArrowUp");
    await expect(game.element.getByRole("alert")).toContainText("You can start again");
    await game.button("Try again").click();
    await game.is({ status: "ready", length: 4 });
  }
  expect(logged.join()).toContain("the test build panics on this seed");
  await game.run((game) => game.setAttribute("seed", 1));
  await game.press("ArrowUp");
  await game.steps(3);
  expect(await page.locator("#other").evaluate((other) => other.state.steps)).toBeGreaterThan(3);
});
