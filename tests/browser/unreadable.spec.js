// A link, a file or a pasted maze that does not open: a player's words, which stay, and a way on.

import { fromRoot } from "../../scripts/lib/run.js";
import { packMaze } from "../../www/page/sharing/links.js";
import { dropFile } from "./site.js";
import { expect, pinned, test } from "./support.js";

const REPLAY = pinned("classic");
const MAZE = "name: 🐍 Den\n######\n#.>..#\n#....#\n######\n";
const SLIP = MAZE.replace(">.", ">?");

const reason = (page) => page.getByRole("dialog").getByRole("alert");
const mazeText = (page) => page.getByLabel("The maze as text");
const selected = (page) =>
  mazeText(page).evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));

for (const [name, fragment, words] of [
  ["a cut replay", `#replay=${REPLAY.slice(0, -9)}`, /^Its end is missing/],
  ["a cut challenge", `#by=Ann&race=${REPLAY.slice(0, -9)}`, /^Its end is missing/],
  ["a replay that is cut to nothing", "#replay=", /^There is no game in it/],
  ["a cut maze", `#maze=${packMaze(MAZE).slice(0, -9)}`, /^The maze in it was cut short/],
]) {
  test(`a link with ${name} says so, and leads on to a game`, async ({ game, page }) => {
    await game.open(fragment);
    await expect(page.getByRole("dialog", { name: "This link did not open" })).toBeVisible();
    await expect(reason(page)).toHaveText(words);
    await expect(reason(page)).toHaveCSS("animation-name", "none");
    await game.button("Play Snake").click();
    await game.press("ArrowUp");
    await game.is({ status: "running", columns: 20 });
    expect(page.url()).not.toContain("#");
  });
}

test("a cut link that is pasted into the address costs no game, and is explained in Chinese", async ({
  game,
  page,
}) => {
  await game.open("?lang=zh");
  await game.press("ArrowUp");
  await game.steps(2);
  await game.press("p");
  const before = await game.state();
  await page.evaluate((hash) => Object.assign(location, { hash }), `replay=${REPLAY.slice(0, -9)}`);
  await expect(reason(page)).toContainText("它的结尾不见了");
  expect(await game.state()).toEqual(before);
});

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

for (const [name, bring] of Object.entries({
  link: (game) => game.open(`#maze=${packMaze(SLIP)}`),
  file: async (game) => {
    await game.open();
    await dropFile(game.page, SLIP.replaceAll("\n", "\r\n"));
  },
  paste: async (game) => {
    await game.open();
    await game.menu("Maze editor");
    await expect(game.page.locator(".easel")).toBeVisible();
    await paste(game.page, SLIP);
  },
})) {
  test(`a slip in a maze's ${name} is selected, and can be mended on the spot`, async ({ game, page }) => {
    await bring(game);
    await expect(reason(page)).toHaveText(/^Line 3, character 4: “\?” is not part of a maze/);
    expect(await selected(page)).toBe("?");
    await page.keyboard.type("%");
    await game.button("Open the maze").click();
    await expect(reason(page)).toContainText("“%” is not part of a maze");
    await page.keyboard.type(".");
    await game.button("Open the maze").click();
    await expect(page.getByLabel("Name")).toHaveValue("🐍 Den");
  });
}

test("a file that does not open says why, and offers to open another", async ({ game, page }) => {
  await game.open();
  for (const [content, words] of [
    [Buffer.from(MAZE.replace("🐍 Den", "Größe"), "latin1"), "save it as UTF-8"],
    [Buffer.from(MAZE, "utf16le").subarray(20), "save it as UTF-8"],
    ["\r\n", "This file is empty"],
    [REPLAY.slice(0, -9), "Its end is missing"],
  ]) {
    await dropFile(page, content);
    await expect(reason(page)).toContainText(words);
    const chooser = page.waitForEvent("filechooser");
    await game.button("Open another file").click();
    await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(REPLAY) });
    await expect(game.element).toHaveAttribute("replay", REPLAY);
  }
});

test("a folder that is dropped is named as the likely cause", async ({ game, page }) => {
  await game.open();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [fromRoot("docs")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  await expect(reason(page)).toContainText("It may be a folder");
});
