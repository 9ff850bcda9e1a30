import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { startGameServer } from "../../scripts/lib/game-server.js";
import { fromRoot, npm, ROOT, tool } from "../../scripts/lib/run.js";
import { expect, expectItPlays, hostPage, serve, snippet, test } from "./support.js";

const TARBALL = fromRoot(`target/snake-universe-${JSON.parse(readFileSync(fromRoot("package.json"))).version}.tgz`);
const folders = [];
test.afterAll(() => folders.map((folder) => rmSync(folder, { recursive: true, force: true })));

const run = (cwd, program, args) => execFileSync(program, args, { cwd, encoding: "utf8" });

/** A new folder outside the checkout. */
function project(files) {
  const folder = mkdtempSync(join(tmpdir(), "snake-host-"));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function install(source, files, frameworks) {
  const page = hostPage('<div id="app"></div><script type="module" src="./main.js"></script>');
  const folder = project({ "package.json": '{ "type": "module" }', "index.html": page, ...files });
  run(folder, ...npm(["install", "--no-audit", "--loglevel", "error", source, ...(frameworks ?? [])]));
  mkdirSync(join(folder, "node_modules/@types"), { recursive: true });
  for (const name of frameworks ? [] : ["react", "react-dom", "@types/react", "vue"])
    symlinkSync(fromRoot("node_modules", name), join(folder, "node_modules", name), "junction");
  return folder;
}

/** The working tree as a repository of its own, so that uncommitted changes are tested too. */
function repository() {
  const folder = project({});
  const names = run(ROOT, "git", ["ls-files", "--cached", "--others", "--exclude-standard"]).trim().split("\n");
  for (const name of names.filter((name) => existsSync(fromRoot(name)))) cpSync(fromRoot(name), join(folder, name));
  for (const command of ["init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm test"])
    run(folder, "git", command.split(" "));
  return pathToFileURL(folder).href;
}

async function openBuilt(game, root) {
  await build({ root, base: "./", configFile: false, logLevel: "error" });
  const server = await serve(join(root, "dist"));
  await game.page.goto(server.url);
  await game.page.locator("canvas:visible").first().waitFor();
  server.close();
}

test("the tarball is clean under publint", () => {
  expect(run(ROOT, ...tool("publint", "publint", ["run", TARBALL, "--strict"]))).toContain("All good");
});

test("the tarball plays under Vite, dev and build, with no configuration", async ({ game }) => {
  const root = install(TARBALL, { "main.js": snippet("The npm package") });
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  await vite.listen();
  await game.page.goto(vite.resolvedUrls.local[0]);
  await expectItPlays(game);
  await game.page.goto("about:blank");
  await vite.close();
  await openBuilt(game, root);
  await expectItPlays(game);
});

test("the package's online entry loads in Node, and joins a room under Vite", async ({ game }) => {
  const server = await startGameServer(["--allow-origin", "*"]);
  const root = install(TARBALL, {
    "main.js": `import "snake-universe"; import "snake-universe/online";
      globalThis.document?.body.append(Object.assign(document.createElement("snake-game"), { server: "${server.url}", room: "new" }));`,
  });
  expect(run(root, process.execPath, ["main.js"])).toBe("");
  await game.page.clock.resume();
  await openBuilt(game, root);
  await expect.poll(game.state).toMatchObject({ room: { connection: "live", members: [{ seat: 0 }] } });
  server.stop();
});

test("an install from a git URL plays", async ({ game }) => {
  await openBuilt(game, install(`git+${repository()}`, { "main.js": snippet("The npm package") }));
  await expectItPlays(game);
});

test("mount plays on the host's canvas until it is stopped", async ({ game, page }) => {
  await openBuilt(game, install(TARBALL, { "main.js": `${snippet("Your own canvas")}\nwindow.mounted = game;` }));
  await expect.poll(() => page.evaluate(() => window.mounted?.state.rows)).toBe(20);
  await page.locator("canvas").focus();
  await game.press("ArrowUp");
  await game.wait(200);
  expect(await page.evaluate(() => window.mounted.state.head)).toEqual({ x: 10, y: 8 });
  await page.locator("canvas").dblclick();
  expect(await game.wakeUps()).toBe(0);
});

const FRAMEWORKS = {
  React: `import { createElement as h } from "react"; import { createRoot } from "react-dom/client";
    import { flushSync } from "react-dom";
    const root = createRoot(document.querySelector("#app"));
    const render = (children) => flushSync(() => root.render(children));`,
  Vue: `import { h, render as draw } from "vue";
    const render = (children) => draw(h("div", children), document.querySelector("#app"));`,
};
for (const [name, setUp] of Object.entries(FRAMEWORKS)) {
  test(`${name} renders it, hears it, and moves it without losing the game`, async ({ game, page }) => {
    const file = name === "React" ? "snake.tsx" : "snake.js";
    const main = `${setUp} import Snake from "./${file}";
      const onEnd = (score) => { window.ended = score; };
      window.show = (keys) => render(keys.map((key) => (key === "game" ? h(Snake, { key, onEnd }) : h("p", { key }, key))));
      window.show(["game", "a", "b"]);`;
    await openBuilt(game, install(TARBALL, { "main.js": main, [file]: snippet(name) }));
    await expectItPlays(game);
    await expect(game.element).not.toHaveAttribute("muted");
    const state = await game.state();
    await page.evaluate(() => window.show(["a", "b", "game"]));
    await game.is({ ...state, status: "paused", rows: 20 });
    await game.run((game) => Object.assign(game, { edges: "wall" }).start());
    await game.finish();
    expect(await page.evaluate(() => window.ended)).toBe((await game.state()).score);
  });
}

const REACT_18 = ["react@18.3.1", "react-dom@18.3.1", "@types/react@18.3.33"];
const typeCheck = (file, more) =>
  JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [], ...more },
    files: [file],
  });

for (const [version, packages] of [[18, REACT_18], [19]]) {
  test(`React ${version}: the snippet is typed, and works after server rendering`, async ({ game, page }) => {
    const files = {
      "snake.tsx": snippet("React"),
      "tsconfig.json": typeCheck("typed.tsx", { jsx: "react-jsx" }),
      "typed.tsx": `import "./snake.js";
        <snake-game columns={12} speed="fast" skin="koi" autoplay style={{ height: 300 }} />;
        // @ts-expect-error
        <snake-game mode="tours" />;
        // @ts-expect-error
        <snake-game muted={false} />;`,
      "render.js": `import { createElement as h, version } from "react"; import { renderToString } from "react-dom/server";
        import Snake from "./snake.tsx";
        console.log(JSON.stringify({ version, html: renderToString(h(Snake, { muted: false })) }));`,
      "main.js": `import { createElement as h } from "react"; import { hydrateRoot } from "react-dom/client";
        import Snake from "./snake.tsx";
        const onEnd = (score) => { window.ended = score; };
        const root = hydrateRoot(document.querySelector("#app"), h(Snake, { muted: false, onEnd }));
        window.setMuted = (muted) => root.render(h(Snake, { muted, onEnd }));`,
    };
    const root = install(TARBALL, files, packages);
    expect(run(root, ...tool("typescript", "tsc", []))).toBe("");
    await build({ root, configFile: false, logLevel: "error", build: { ssr: "render.js", outDir: "server" } });
    const rendered = JSON.parse(run(root, process.execPath, ["server/render.js"]));
    expect(rendered).toEqual({
      version: expect.stringMatching(`^${version}`),
      html: '<snake-game mode="torus"></snake-game>',
    });

    const body = `<div id="app">${rendered.html}</div><script type="module" src="./main.js"></script>`;
    writeFileSync(join(root, "index.html"), hostPage(body));
    await openBuilt(game, root);
    await expectItPlays(game);
    await game.run((game) => Object.assign(game, { edges: "wall" }).start());
    await game.finish();
    expect(await page.evaluate(() => window.ended)).toBe((await game.state()).score);
    for (const muted of [false, true, false]) {
      await page.evaluate((muted) => window.setMuted(muted), muted);
      await expect(game.element).toHaveJSProperty("muted", muted);
    }
  });
}

test("every link of the tarball's READMEs and docs leads to a file that it holds", () => {
  const folder = join(install(TARBALL), "node_modules/snake-universe");
  const docs = readdirSync(join(folder, "docs")).filter((name) => name.endsWith(".md"));
  const targets = ["README.md", "README.zh-CN.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
    const links = readFileSync(join(folder, page), "utf8").match(/(?<=\]\(|<img src=")(?!http)[^)#"]+/g) ?? [];
    return links.map((link) => join(folder, dirname(page), link));
  });
  expect(targets.length).toBeGreaterThan(30);
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test("the example leaderboard starts in a plain project, ranks each game that it issued once, and resets none", async ({
  game,
  page,
}) => {
  const folder = install(TARBALL);
  // As `npm init` writes it.
  writeFileSync(join(folder, "package.json"), '{ "name": "host", "type": "commonjs" }');
  cpSync(join(folder, "node_modules/snake-universe/www/examples/leaderboard"), folder, { recursive: true });
  // The page's clock is the test's, so its games take no time. The server's must run fast to match.
  writeFileSync(join(folder, "clock.mjs"), "let now = 0; Date.now = () => (now += 1e5);");
  const server = spawn(process.execPath, ["--import", "./clock.mjs", "server.js", "0"], { cwd: folder });
  try {
    const url = String(await once(server.stdout, "data")).trim();
    const held = [];
    await page.route("**/ticket", (route) => held.push(route));
    const issue = async () => {
      await expect.poll(() => held.length).toBe(1);
      const route = held.pop();
      const json = await (await route.fetch()).json();
      await route.fulfill({ json });
      return json.seed;
    };
    const status = page.locator("body > p");
    await game.open(url);
    await page.getByLabel("Name").fill("<b>Ann</b>");
    await game.element.focus();
    await game.press("ArrowUp");
    await game.steps(2);
    const { seed: practiceSeed } = await game.state();
    const late = await issue();
    await expect(status).toContainText("it is practice");
    await game.finish();
    await game.is({ status: "dead", seed: practiceSeed });

    await game.press("Space");
    await game.is({ status: "ready", seed: late });
    const next = await issue();
    const sent = page.waitForRequest("**/scores");
    await game.press("ArrowUp");
    await game.finish();
    const rows = [`<b>Ann</b>: ${(await game.state()).score}`];
    await expect(page.locator("ol li")).toHaveText(rows);
    const again = await fetch(`${url}scores`, { method: "POST", body: (await sent).postData() });
    expect([again.status, await again.text()]).toEqual([400, "That ticket is unknown, used or too old."]);

    await game.press("Space");
    await game.is({ status: "ready", seed: next });
    await game.run((game) => Object.assign(game, { steer: () => "up" }).start());
    await game.finish();
    await expect(status).toHaveText("That game had help: pilot.");
    await game.reload();
    await expect(page.locator("ol li")).toHaveText(rows);
  } finally {
    server.kill();
  }
});

test("the bots' page leads from an empty folder to a match, a bench and a checked replay", () => {
  const page = readFileSync(fromRoot("docs/bots.md"), "utf8").replaceAll("\r", "");
  const folder = install(TARBALL, { "bot.mjs": page.match(/```js\n(.*?)```/s)[1] }, []);
  const npx = (line) => run(folder, ...npm(["exec", "--offline", "--", ...line.split(" ")]));
  const [match, bench, verify] = page.match(/(?<=^npx )snake-universe (match bot\.mjs \w+|bench \S+|verify \S+)/gm);
  const printed = npx(match);
  expect(page).toContain(printed);
  expect(npx(`${bench} --games 1`)).toMatch(/^bot\.mjs +1 +[1-9]/m);
  expect(npx(verify)).toContain("0 bot.mjs");
  expect(existsSync(join(folder, "node_modules/snake-universe/www/examples/bots/bot.py"))).toBe(true);
});

test("the leaderboard's snippet scores a replay", () => {
  const main = `import { load } from "snake-universe/engine"; import { scoreOf } from "./score.js";
    const game = new (await load()).Universe({ seed: 7 });
    game.tick();
    console.log(String(await scoreOf(game.replay(), 7)), await scoreOf(game.replay(), 8).catch(({ code }) => code));`;
  const folder = install(TARBALL, { "main.js": main, "score.js": snippet("A leaderboard") });
  expect(run(folder, process.execPath, ["main.js"]).trim()).toBe("0 replay_mismatch");
});

test("the engine runs in Node, and the declarations type the element, its events and the engine", () => {
  const folder = install(TARBALL, {
    "main.js": snippet("Node"),
    "tsconfig.json": typeCheck("typed.ts"),
    "typed.ts": `import "snake-universe"; import { mount } from "snake-universe/canvas"; import { load } from "snake-universe/engine";
      const game = document.createElement("snake-game");
      game.addEventListener("snake-end", (event) => event.detail.head.x.toFixed());
      game.addEventListener("snake-error", (event) => event.detail.message.trim());
      game.steer = (board) => (board.foods[0].y < board.head.y ? "up" : undefined);
      game.bots = [async (board) => (board.copy().step("up", { 0: "left" }).others[0].head.x ? "up" : null)];
      // @ts-expect-error
      game.bots = [async () => "north"];
      game.mode = location.hash;
      game.strings = { score: "Punkte", bad_value: "{option}?" };
      // @ts-expect-error
      game.strings = { scroe: "Punkte" };
      // @ts-expect-error
      game.skin = "plaid";
      game.addEventListener("snake-end", ({ detail }) => [detail.replay?.trim(), detail.helps.includes("pilot"), detail.time.toFixed()]);
      // @ts-expect-error
      game.turn("north");
      mount(document.createElement("canvas"), { seed: 1 }).stop();
      const { Universe, Direction } = await load();
      new Universe({ edges: "wrap" }).set_direction(Direction.Up);
      // @ts-expect-error
      new Universe({ edges: "soft" });
      Object.assign(game, { players: "person master", contest: "arena" } satisfies Partial<typeof game>);
      game.addEventListener("snake-end", ({ detail }) => detail.snakes[detail.winner ?? 0].wins.toFixed());
      // @ts-expect-error
      game.state.winner.toFixed();
      mount(document.createElement("canvas"), { snakes: 2 }).state.snakes[1].body[0].toFixed();
      const duel = new Universe({ snakes: 2, contest: "duel" });
      duel.set_pilot_of(1, "master");
      const isLive: boolean = duel.set_direction_of(0, Direction.Up) && !duel.is_over();
      const names: string[] = duel.players();
      duel.snakes()[duel.winner() ?? 0].cause === "rival";
      // @ts-expect-error
      duel.winner().toFixed();
      // @ts-expect-error
      duel.set_direction_of("first", Direction.Up);
      // @ts-expect-error
      new Universe({ snakes: 2, contest: "brawl" });`,
  });
  expect(run(folder, process.execPath, ["main.js"]).split("\n")[10][11]).toBe("H");
  expect(run(folder, ...tool("typescript", "tsc", []))).toBe("");
});

test("the crate works as a native git dependency", () => {
  const manifest = `[package]\nname = "host"\nedition = "2024"\n[dependencies]\nsnake-universe = { git = "${repository()}" }\n`;
  const folder = project({ "Cargo.toml": manifest, "src/main.rs": snippet("From Rust") });
  expect(run(folder, "cargo", ["run", "--quiet"]).split("\n")[8][6]).toBe("H");
});
