import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { fromRoot } from "../../scripts/lib/run.js";
import { test as base, expect, expectItPlays, serve } from "./support.js";

const isKept = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

/** Does now what a browser does by itself after a visit. Fails if the worker has not changed. */
const updateWorker = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    if (!registration.installing && !registration.waiting) throw new Error("The service worker is the same as before");
    await changed;
  });

/** A copy of the sources to change, whose site is built by its own scripts, round the wasm that is built already. */
function copyOfCheckout(folder) {
  for (const name of ["package.json", "index.html", "scripts", "src", "www", "pkg"])
    cpSync(fromRoot(name), join(folder, name), { recursive: true });
  symlinkSync(fromRoot("node_modules"), join(folder, "node_modules"), "junction");
  const dist = join(folder, "dist");
  const wasm = readdirSync(fromRoot("dist")).find((name) => /^snake-site-\w+\.wasm$/.test(name));
  const build = (variables = {}) => {
    rmSync(dist, { recursive: true, force: true });
    cpSync(fromRoot("dist", wasm), join(dist, wasm));
    const code = `import { buildSite } from "./scripts/lib/site.js"; await buildSite(...process.argv.slice(1));`;
    const options = { cwd: folder, env: { ...process.env, ...variables }, stdio: "pipe" };
    execFileSync(process.execPath, ["--input-type=module", "--eval", code, dist, wasm], options);
  };
  return { folder, dist, build };
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  checkout: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "snake-checkout-"));
    await use(copyOfCheckout(folder));
    rmSync(folder, { recursive: true });
  },
  /** A copy of the built site on a host that lets browsers keep its files, to `release` into. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "snake-site-"));
    cpSync(fromRoot("dist"), folder, { recursive: true });
    const server = await serve(folder, { "cache-control": "max-age=600" });
    await use({ ...server, folder });
    server.close();
    rmSync(folder, { recursive: true });
  },
});

test("the site is installable, and works offline after one visit", async ({ game, page, server }) => {
  await game.open();
  await isKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).icons).toHaveLength(3);
  server.close();
  await game.open("?mode=torus");
  await expectItPlays(game);
  await game.menu("Campaign");
  await expect(page.getByText("Four lanterns")).toBeVisible();
});

/** Gives every hashed file a new name, as a real release would, and removes the old ones. */
function release(folder) {
  const rename = (text) => text.replace(/-((?:[0-9A-Z]{8}|[0-9a-f]{10})(?:new)*)\.(js|css|wasm)/g, "-$1new.$2");
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name))) {
    const path = join(folder, name);
    if (/\.(js|html)$/.test(name))
      writeFileSync(path, rename(readFileSync(path, "utf8")).replace(/name:"(\w{10}(?:new)*)"/, 'name:"$1new"'));
    renameSync(path, join(folder, rename(name)));
  }
}

test("a new release reaches the next visit, and never the game in progress", async ({ game, page, host }) => {
  const script = page.locator("script[src*=site-]");
  await game.open(`${host.url}?mode=torus`);
  await isKept(page);
  await expectItPlays(game);

  release(host.folder);
  await updateWorker(page);
  await game.steps(2);
  await game.menu("Records");
  await expect(game.button("Export")).toBeVisible();
  await expect(script).not.toHaveAttribute("src", /new/);

  const state = await game.state();
  await game.reload();
  await expect(script).toHaveAttribute("src", /new/);
  await game.is(state);
  host.close();
  await game.reload();
  await expect(script).toHaveAttribute("src", /new/);
});

async function pausedGame(game, host) {
  await game.open(`${host.url}?mode=torus`);
  await isKept(game.page);
  await expectItPlays(game);
  await game.press("p");
  return game.state();
}

test("a tab that is two releases behind still opens a panel, with its game kept", async ({ game, page, host }) => {
  const before = await pausedGame(game, host);
  for (let count = 0; count < 2; count++) {
    release(host.folder);
    await updateWorker(page);
  }
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(2);
  // Two releases take longer than the host lets a browser keep a file.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await game.button("Daily").click();
  await expect(page.locator("dialog h2")).toHaveText("Daily challenge");
  await expect(page.locator("script[src*=site-]")).toHaveAttribute("src", /newnew/);
  await game.is(before);
});

test("a tab that is seen again finds a new release, and takes it when next hidden", async ({ game, page, host }) => {
  const script = page.locator("script[src*=site-]");
  const before = await pausedGame(game, host);
  release(host.folder);
  await game.setHidden(false);
  await expect.poll(() => page.evaluate(() => caches.keys())).toContainEqual(expect.stringMatching(/new$/));
  await expect(script).not.toHaveAttribute("src", /new/);

  await game.setHidden(true);
  await expect(script).toHaveAttribute("src", /new/);
  await game.settle();
  await game.is(before);
});

test("the installed app has its reader's name, and is one app in both languages", async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const manifest = async () => (await devtools.send("Page.getAppManifest")).manifest;
  await game.open("?lang=zh");
  await expect.poll(manifest).toMatchObject({ name: "贪吃蛇" });
  const { id } = await manifest();
  expect(id).toMatch(/^http/);
  await game.open("?lang=en");
  await expect.poll(manifest).toMatchObject({ name: "Snake", id });
});

test("a changed icon or manifest reaches a returning player", async ({ game, page, checkout }) => {
  checkout.build();
  const server = await serve(checkout.dist, { "cache-control": "max-age=600" });
  await game.open(server.url);
  await isKept(page);
  const linked = (rel) =>
    page.locator(`link[rel=${rel}]`).evaluate(async ({ href }) => ({ href, text: await (await fetch(href)).text() }));
  const comeBack = async () => {
    checkout.build();
    await updateWorker(page);
    await game.reload();
  };
  const before = await linked("icon");

  appendFileSync(join(checkout.folder, "www/page/icons/icon.svg"), "<!-- redrawn -->");
  await comeBack();
  const after = await linked("icon");
  expect(after.text).toContain("redrawn");
  expect(after.href).not.toBe(before.href);
  expect(server.url + JSON.parse((await linked("manifest")).text).icons[0].src).toBe(after.href);

  const manifest = join(checkout.folder, "www/page/manifest.webmanifest");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("Snake", "Serpent"));
  await comeBack();
  expect((await linked("manifest")).text).toContain("Serpent");
  server.close();
});

test("the page preloads exactly the chunks that its script imports at once", () => {
  const html = readFileSync(fromRoot("dist/index.html"), "utf8");
  const named = html.match(/(?<=assets\/)[\w-]+\.js/g);
  const importsOf = (name) =>
    readFileSync(fromRoot("dist/assets", name), "utf8").match(/(?<=(from|import)"\.\/)[^"]+/g);
  const imported = new Set(named.flatMap((name) => importsOf(name) ?? []));
  expect([...imported].sort()).toEqual(named.filter((name) => !/^(site|early)-/.test(name)).sort());
});

test("a link has a title, and with SITE_URL a picture that players never fetch", async ({ game, page, checkout }) => {
  // This empties the folder, so it comes before any service worker can be fetching from it.
  expect(() => checkout.build({ SITE_URL: "games.example" })).toThrow("SITE_URL must be");
  const server = await serve(checkout.dist);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`);
  checkout.build({ SITE_URL: server.url.slice(0, -1) });
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await game.open(server.url);
  await isKept(page);
  await expect(tag("title")).toHaveAttribute("content", "Snake");
  const address = await tag("image").getAttribute("content");
  const picture = Buffer.from(await (await fetch(address)).arrayBuffer());
  expect(PNG.sync.read(picture)).toMatchObject({ width: 1200, height: 630 });
  expect(requests).not.toContain(address);
  expect(await page.evaluate(async (address) => !!(await caches.match(address)), address)).toBe(false);

  checkout.build({ SITE_URL: "" });
  await game.reload();
  await expect(tag("title")).toHaveCount(1);
  await expect(tag("image")).toHaveCount(0);
  server.close();
});
