import { pathToFileURL } from "node:url";
import { fromRoot } from "../../scripts/lib/run.js";
import { crash, downloaded, dropFile } from "../browser/site.js";
import { expect, expectItPlays, hostPage, serve, snippet, test, watchMemories } from "./support.js";

const CORS = { "access-control-allow-origin": "*" };

test("two lines on a plain page play after two requests", async ({ game, page, server }) => {
  const url = server.add(hostPage(snippet("Two lines")));
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(server.url, "")));
  await game.open(url);
  await expectItPlays(game);
  expect(requests).toEqual(["page-0.html", "snake-game.js", expect.stringMatching(/^snake-game-\w+\.wasm$/)]);
});

test("from another origin", async ({ game, server }) => {
  const other = await serve(fromRoot("dist"), CORS);
  await game.open(server.add(hostPage(snippet("From another origin").replace("https://games.example/", other.url))));
  await expectItPlays(game);
  other.close();
});

test("under a strict policy with Trusted Types, with no violation", async ({ game, page, server }) => {
  const [name, policy] = snippet("A strict policy").split(": ");
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => window.heard.push({ violated: event.violatedDirective })),
  );
  await game.open(server.add(hostPage(snippet("Two lines")), { headers: { [name]: policy } }));
  await expectItPlays(game);
  await game.press("Escape");
  await expect(game.element.locator(".frame")).toHaveCSS("position", "absolute");
  expect((await game.events()).filter(({ violated }) => violated)).toEqual([]);

  const headers = { [name]: policy.replace(" 'wasm-unsafe-eval'", "") };
  await game.open(server.add(hostPage(snippet("Two lines")), { headers }));
  await expect(page.getByRole("alert")).toContainText("must allow 'wasm-unsafe-eval'");
});

for (const [file, headers] of [
  ["index.html", CORS],
  ["snake.html", {}],
]) {
  test(`${file} in a sandboxed frame`, async ({ game, page }) => {
    const server = await serve(fromRoot("dist"), headers);
    await page.goto(server.add(hostPage(snippet("A sandboxed frame").replace("index.html", file))));
    const frame = page.frameLocator("iframe");
    await expect(frame.getByText("Press an arrow key")).toBeVisible();
    await frame.getByRole("application").focus();
    await game.press("ArrowUp");
    await game.wait(2000);
    await expect(frame.locator(".reason")).toHaveText("Hit the wall");
    await expect(frame.getByText("not saving")).toHaveCount(1);
    await game.press("Escape");
    await frame.getByRole("dialog").getByRole("button", { name: "Classic", exact: true }).click();
    await frame.getByRole("radio", { name: "Torus" }).check();
    await expect(frame.locator("snake-game")).toHaveAttribute("mode", "torus");
    server.close();
  });
}

test("in a frame that may not download or ask, Export shows its text and a maze can be deleted", async ({
  game,
  page,
  server,
}) => {
  await page.goto(
    server.add(hostPage('<iframe src="snake.html" sandbox="allow-scripts" width="900" height="700"></iframe>')),
  );
  const frame = page.frameLocator("iframe");
  const click = async (...names) => {
    for (const name of names) await frame.getByRole("button", { name, exact: true }).last().click();
  };
  await expect(frame.getByText("Press an arrow key")).toBeVisible();
  await click("Menu", "Maze editor", "Save");
  await expect(frame.getByRole("alertdialog")).toContainText("Not saved");
  await click("Cancel", "Delete Maze", "Delete");
  await expect(frame.getByText("Your mazes", { exact: true })).toBeHidden();
  await click("Back", "Records", "Export");
  await expect(frame.getByText("may block downloads")).toBeVisible();
  expect(JSON.parse(await frame.getByRole("textbox").inputValue()).app).toBe("snake-universe");
  await click("Close");
  await game.press("ArrowUp");
  await expect(frame.getByText("Press an arrow key")).toBeHidden();
});

test("snake.html plays from disk, panels included, with no request", async ({ game, page }) => {
  const url = pathToFileURL(fromRoot("dist/snake.html")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open(url);
  await expectItPlays(game);
  await game.menu("Maze editor", "Play");
  await expect(game.element).toHaveAttribute("level");
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([url]);

  // Nobody else could open a link to this disk.
  await crash(game);
  await game.button("Share").click();
  await dropFile(page, await downloaded(game, "Challenge"));
  await expect(page.getByText("Racing a ghost")).toBeVisible();
});

test("the match snippet plays, and hears who won the round", async ({ game, page }) => {
  await game.open(game.server.add(hostPage(snippet("Matches"))));
  await game.element.focus();
  await game.press("ArrowDown");
  await game.finish();
  await expect(page).toHaveTitle("Seat 1 has won 1 of 3");
});

test("the style snippet restyles", async ({ game }) => {
  await game.host(snippet("Size and style"));
  await expect(game.element.locator(".frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(game.element.locator(".bar")).toHaveCSS("opacity", "0.7");
});

test("several share one wasm instance and nothing else, even with the script loaded twice", async ({ game, page }) => {
  await page.addInitScript(watchMemories);
  await game.host(
    `${'<snake-game style="width:300px"></snake-game>'.repeat(3)}<script type="module" src="snake-game.js?again"></script>`,
    "snake-game.js",
  );
  await expectItPlays(game);
  await game.press("m");
  expect(
    await page.evaluate(() => [
      window.memories.length,
      ...[...document.querySelectorAll("snake-game")].map(({ state, muted }) => `${state.status} ${muted}`),
    ]),
  ).toEqual([1, "running true", "ready false", "ready false"]);
});
