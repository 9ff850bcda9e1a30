import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, expectItPlays, serve, test } from "./support.js";

const isKept = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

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
  const rename = (text) => text.replace(/-([0-9A-Z]{8}|[0-9a-f]{10})\.(js|css|wasm)/g, "-$1new.$2");
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name))) {
    const path = join(folder, name);
    if (/\.(js|html)$/.test(name))
      writeFileSync(path, rename(readFileSync(path, "utf8")).replace(/name:"\w{10}"/, 'name:"new"'));
    renameSync(path, join(folder, rename(name)));
  }
}

test("a new release reaches the next visit, and never the game in progress", async ({ game, page }) => {
  const folder = mkdtempSync(join(tmpdir(), "snake-site-"));
  cpSync(fromRoot("dist"), folder, { recursive: true });
  const server = await serve(folder, { "cache-control": "max-age=600" });
  const script = page.locator("script[src]");
  await game.open(`${server.url}?mode=torus`);
  await isKept(page);
  await expectItPlays(game);

  release(folder);
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.getRegistration()).update();
    await changed;
  });
  await game.steps(2);
  await game.menu("Records");
  await expect(page.getByText("Backup")).toBeVisible();
  await expect(script).not.toHaveAttribute("src", /new/);

  const state = await game.state();
  await game.reload();
  await expect(script).toHaveAttribute("src", /new/);
  await game.is(state);
  server.close();
  await game.reload();
  await expect(script).toHaveAttribute("src", /new/);
  rmSync(folder, { recursive: true });
});
