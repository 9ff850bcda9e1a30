// The site fetches only its reader's language.

import { expect, test } from "./support.js";

/** The languages whose first texts, the game's or the site's, the page has asked for. */
function watchFetchedLanguages(page) {
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url().match(/\/text\/(en|zh)\.js$/)?.[1]));
  return () => [...fetched].filter(Boolean);
}

const chooseChinese = (page) => page.getByRole("radio", { name: "中文" }).click();

test("the other language is fetched only when it is chosen, and the open menu follows @checkout", async ({
  game,
  page,
}) => {
  const fetched = watchFetchedLanguages(page);
  await game.open();
  await game.menu("Settings");
  expect(fetched()).toEqual(["en"]);
  await chooseChinese(page);
  await expect(page).toHaveTitle("贪吃蛇");
  await expect(game.button("关闭")).toBeVisible();
  expect(fetched()).toEqual(["en", "zh"]);
});

test("a Chinese reader whose texts are slow sees no English meanwhile, and fetches none @checkout", async ({
  game,
  page,
}) => {
  const fetched = watchFetchedLanguages(page);
  const held = [];
  await page.route("**/packs/zh.js", (route) => held.push(route));
  const wasm = page.waitForResponse("**/*.wasm");
  await page.goto(`${game.server.url}?lang=zh`, { waitUntil: "commit" });
  await (await wasm).finished();
  await expect.poll(() => held.length).toBe(1);
  expect(await game.run((game) => [game.shadowRoot, game.textContent])).toEqual([null, ""]);
  await held[0].continue();
  await game.settle();
  await expect(game.button("菜单")).toBeVisible();
  expect(fetched()).toEqual(["zh"]);
});

test("texts that do not load say so in both languages, and trying again works @checkout", async ({ game, page }) => {
  await page.route("**/packs/*", (route) => route.abort());
  await page.goto(`${game.server.url}?mode=torus`);
  await expect(page.getByRole("alert")).toContainText(/did not load.*加载失败/);
  await page.unroute("**/packs/*");
  await Promise.all([page.waitForEvent("load"), game.button("Try again · 重试").click()]);
  await game.settle();
  await game.is({ rows: 20 });
});

test("a chosen language that does not load leaves the old one, and comes with a reload @checkout", async ({
  game,
  page,
}) => {
  await game.open();
  await page.route("**/packs/zh.js", (route) => route.abort());
  await game.menu("Settings");
  await chooseChinese(page);
  await expect(page.getByRole("alert")).toHaveText("That did not load. Check the connection and reload.");
  await expect(game.button("Close")).toBeVisible();
  await expect.poll(async () => (await game.stored("settings"))?.lang).toBe("zh");
  await page.unroute("**/packs/zh.js");
  await game.reload();
  await expect(page).toHaveTitle("贪吃蛇");
});

test("a page that the browser translates plays on in the language that it has", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await game.press("ArrowUp");
  await game.finish();
  await expect(game.button("Share")).toBeVisible();
});

test("the Chinese for a replay's errors is there once a link has brought the later texts", async ({ game }) => {
  await game.open("?lang=zh&seed=1");
  await game.run((game) => {
    game.addEventListener("snake-error", (event) => event.stopImmediatePropagation(), { capture: true });
    game.setAttribute("replay", "nonsense");
  });
  await expect(game.element.getByRole("alert")).toContainText("这不是回放");
});
