// The first two set-ups of docs/hosting.md, with real players. server/tests/hosting has the third.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, ROOT } from "../../scripts/lib/run.js";
import { test as base, codeOf, expect } from "../browser/rooms.js";
import { serve } from "../browser/support.js";
import { Machine } from "./machine.js";

const ENDLESS = "?room=new&contest=arena&edges=wrap&twists=peace";
const TRUSTING = { ignoreHTTPSErrors: true };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  staticHost: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "snake-static-"));
    const build = (variables) => {
      const built = readdirSync(fromRoot("dist")).filter((name) => name.endsWith(".wasm"));
      const wasms = ["site", "online"].map((which) => built.find((name) => name.startsWith(`snake-${which}-`)));
      for (const name of wasms) cpSync(fromRoot("dist", name), join(folder, name));
      const code = `import { buildSite } from "./scripts/lib/site.js"; await buildSite(...process.argv.slice(1));`;
      const args = [...variables, process.execPath, "--input-type=module", "--eval", code, folder, ...wasms];
      execFileSync("env", args, { cwd: ROOT });
    };
    const host = await serve(folder);
    await use({ url: host.url, build });
    host.close();
    rmSync(folder, { recursive: true });
  },
  machine: async ({ staticHost }, use) => {
    const machine = await Machine.rent(staticHost.url);
    await use(machine);
    await machine.giveBack();
  },
});
test.use(TRUSTING);

async function isUp(machine, request) {
  const health = async () => (await request.get(`${machine.url}health`).catch(() => undefined))?.text();
  await expect.poll(health, { timeout: 60_000 }).toBe("ok");
}

async function twoPlaying(rooms, site) {
  const host = await rooms.visit(site + ENDLESS, TRUSTING);
  const link = `${site}#room=${await codeOf(host)}`;
  await expect(host.page.getByLabel("Link to this room")).toHaveValue(link);
  const guest = await rooms.visit(link, TRUSTING);
  await guest.isIn();
  for (const player of [host, guest]) await player.start();
  await guest.passes(5);
  return [host, guest];
}

test("one machine serves HTTPS, and an upgrade ends no game", async ({ machine, rooms, request }) => {
  await machine.setUp("/etc/snake.env");
  expect(machine.complaints()).toBe("");
  await isUp(machine, request);
  const page = await request.get(machine.url);
  expect(page.headers()).toMatchObject({ "content-encoding": "br", "strict-transport-security": "max-age=31536000" });
  const [host, guest] = await twoPlaying(rooms, machine.url);
  const before = (await host.state()).steps;

  machine.release();
  await machine.stop();
  await host.reaches({ room: { connection: "lost" } });
  // So that the game must wait for them.
  await guest.page.goto("about:blank");
  machine.start();
  await host.isIn({ phase: "playing" });
  await expect(host.banner).toContainText(/The server has restarted.*Waiting for/);
  const { steps } = await host.state();
  expect(steps).toBeGreaterThanOrEqual(before - 2);

  await guest.page.goBack();
  await guest.isIn({ phase: "playing", seat: 1 });
  await host.passes(steps + 5);
  expect(await (await request.get(machine.metricsUrl)).text()).toContain("\nsnake_players 2\n");
  expect(await host.errors()).toEqual([]);
});

test("a static site plays on a separate server, which lets in no other origin", async ({
  machine,
  staticHost,
  rooms,
  request,
}) => {
  staticHost.build(machine.block("Build for a static host").split(" npm run build")[0].split(" "));
  await machine.setUp("/etc/snake.env, behind a static site");
  await isUp(machine, request);
  await twoPlaying(rooms, staticHost.url);

  const maker = await rooms.visit(`${staticHost.url}?seed=7`, {
    ...TRUSTING,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await maker.start();
  await maker.button("Share").click();
  await maker.button("Challenge").click();
  await expect(maker.page.getByText("Link copied.")).toBeVisible();
  const [, link] = (await maker.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(link).toContain(`${machine.url}c/`);
  const friend = await rooms.arrive(TRUSTING);
  await friend.page.goto(link);
  await expect(friend.page.locator(".table li")).toHaveCount(1);
  expect(friend.page.url()).toContain(`${staticHost.url}#challenge=`);

  const stranger = await rooms.embed("room=quick", { via: machine.url, ...TRUSTING });
  await expect.poll(stranger.errors).toMatchObject([{ code: "online_foreign_origin" }]);
});
