// The editor never loses, brings back or doubles a maze.

import {
  crash,
  downloaded,
  dropFile,
  everything,
  expectStored,
  fillStorage,
  newTab,
  paintCell,
  SAMPLE,
  store,
  Universe,
} from "./site.js";
import { expect, PHONE, test } from "./support.js";

const names = (mazes) => mazes?.list.map((text) => text.match(/^name: (.*)/)?.[1]);
const stones = (text) => text.match(/#/g)?.length ?? 0;
const gridOf = (row) => `${row}\n....\n....\n....\n`;

async function save(game, ...answers) {
  await game.button("Save").click();
  for (const answer of answers) await game.button(answer).click();
  await expect(game.page.locator(".standing")).toContainText("Saved as");
}

async function centreOf(page, x, y, columns = 20) {
  const box = await page.locator(".easel canvas").boundingBox();
  const size = box.width / (columns + 0.5);
  return [box.x + (x + 0.75) * size, box.y + (y + 0.75) * size];
}

async function openEditor(game) {
  await game.open();
  await game.menu("Maze editor");
  await game.page.locator(".easel").waitFor();
}

test("a new name saves a new maze, and replacing one is shown and asked", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Name").fill("Castle");
  await save(game);
  await paintCell(game);
  await page.getByLabel("Name").fill("River");
  await save(game);
  await expectStored(game, "mazes", names).toEqual(["Castle", "River"]);

  await page.getByLabel("Name").fill("Castle");
  await expect(page.locator(".standing")).toContainText("replaces your “Castle”");
  await game.button("Save").click();
  await game.button("Cancel").click();
  await save(game, "Keep both");
  await paintCell(game, "ArrowRight");
  await save(game, "Replace it");
  await expectStored(game, "mazes", names).toEqual(["Castle", "River", "Castle (2)"]);
  expect((await game.stored("mazes")).list.map(stones)).toEqual([0, 1, 2]);
});

test("a maze can take a name that has become free, and any other renaming is asked", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Name").fill("Castle");
  await save(game);
  await paintCell(game);
  await save(game, "Keep both");
  for (const name of ["Delete Castle", "Delete"]) await game.button(name).click();
  await expect(game.button("Delete Castle")).toBeHidden();
  await page.getByLabel("Name").fill("Castle");
  await save(game);
  await expectStored(game, "mazes", names).toEqual(["Castle"]);

  await page.getByLabel("Name").fill("Fort");
  await save(game, "Rename it");
  await page.getByLabel("Name").fill("Keep");
  await save(game, "Keep both");
  await expectStored(game, "mazes", names).toEqual(["Fort", "Keep"]);
});

test("a game in a saved maze stays on the board through a rename, and listed through a new version", async ({
  game,
  page,
}) => {
  await openEditor(game);
  await page.getByLabel("Name").fill("Alpha");
  await paintCell(game);
  await save(game);
  await game.button("Play").click();
  await game.press("ArrowUp", "p");
  const paused = await game.state();
  await game.button("Edit").click();
  await page.getByLabel("Name").fill("Beta");
  await save(game, "Rename it");
  await game.is(paused);
  await paintCell(game, "ArrowRight");
  await save(game, "Replace it");
  await game.button("Play").click();
  await game.is({ status: "ready" });
  await game.menu("Continue: Alpha");
  await game.is(paused);
});

test("a draft with no stone and no name is work too, and is kept when a file is opened", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Columns").fill("12");
  await game.press("Enter");
  await page.getByRole("radio", { name: "Add start", exact: true }).check();
  await paintCell(game, "ArrowDown");
  const drawn = await downloaded(game, "Download");
  await dropFile(page, gridOf("#>.."), "cave.txt");
  await expect(page.getByLabel("Name")).toHaveValue("cave");
  await expectStored(game, "mazes", ({ list }) => list).toEqual([`name: Maze\n${drawn}`]);
});

test("a named maze with no stones leaves the Classic record its name", async ({ game, page }) => {
  await game.open();
  await crash(game);
  await game.menu("Maze editor");
  await page.getByLabel("Name").fill("Empty field");
  await game.button("Play").click();
  await crash(game);
  await expectStored(game, "records", (results) => results.length).toBe(2);
  await game.menu("Records");
  await expect(page.locator(".record h3")).toHaveText([/^Classic/]);
});

test("Save, Undo, Save is one entry, and a deleted maze stays gone", async ({ game }) => {
  await openEditor(game);
  await paintCell(game);
  await paintCell(game, "ArrowRight");
  await save(game);
  await game.button("Undo").click();
  await save(game, "Replace it");
  await expectStored(game, "mazes", ({ list }) => list.map(stones)).toEqual([1]);
  for (const name of ["Delete Maze", "Delete", "New"]) await game.button(name).click();
  await game.reload();
  await game.menu("Maze editor", "New");
  await expectStored(game, "mazes", ({ list, draft }) => [list, stones(draft)]).toEqual([[], 0]);
});

test("deleting a maze spares what was drawn on it since, and holds when storage is full", async ({ game, page }) => {
  await openEditor(game);
  await save(game);
  await paintCell(game);
  for (const name of ["Delete Maze", "Delete"]) await game.button(name).click();
  await expect(page.locator(".standing")).toHaveText("Not in your mazes yet.");
  await save(game);
  expect((await game.stored("mazes")).list.map(stones)).toEqual([1]);

  await fillStorage(page);
  await page.getByLabel("Columns").fill("90");
  await game.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  for (const name of ["Undo", "Delete Maze", "Delete"]) await game.button(name).click();
  await expect(page.getByLabel("Name")).toHaveValue("");
  await expectStored(game, "mazes").toBeUndefined();
  await fillStorage(page, false);
  await paintCell(game, "ArrowDown");
  await expectStored(game, "mazes", (mazes) => mazes && [mazes.list, stones(mazes.draft)]).toEqual([[], 1]);
});

test("a draft comes back in its own tab, whatever another did to its copy", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Name").fill("Mine");
  await expectStored(game, "mazes").toBeDefined();
  const other = await newTab(game);
  await other.menu("Maze editor");
  await other.page.getByLabel("Name").fill("Changed");
  await expectStored(game, "mazes", ({ draft }) => draft).toContain("Changed");
  await openEditor(game);
  await expect(page.getByLabel("Name")).toHaveValue("Mine");
});

test("Edit opens the newest version of the maze that is being played", async ({ game, page }) => {
  await openEditor(game);
  await save(game);
  for (const name of ["Play", "Edit"]) await game.button(name).click();
  await paintCell(game);
  for (const name of ["Close", "Edit"]) await game.button(name).click();
  await game.reload();
  await game.button("Edit").click();
  await save(game, "Replace it");
  await game.button("Close").click();
  await game.reload();
  await game.button("Edit").click();
  await expect(page.locator(".standing")).toHaveText("Saved as “Maze”.");
  expect(stones(await downloaded(game, "Download"))).toBe(1);

  for (const name of ["Delete Maze", "Delete", "Close", "Edit"]) await game.button(name).click();
  await expect(page.getByLabel("Name")).toHaveValue("Maze");
  await game.button("New").click();
  await expect(page.getByLabel("Name")).toHaveValue("");
  await expectStored(game, "mazes", names).toEqual([]);
});

test("opened files are one entry each, named after the file", async ({ game, page }) => {
  await openEditor(game);
  for (const [row, file, name] of [
    ["#>..", "cave.txt", "cave"],
    ["#>..", "cave copy.txt", "cave"],
    [".>.#", "迷宫 2.gnl", "迷宫 2"],
    ["#>..", "cave.txt", "cave"],
  ]) {
    await dropFile(page, gridOf(row), file);
    await expect(page.getByLabel("Name")).toHaveValue(name);
  }
  await game.button("New").click();
  await expect(page.getByLabel("Name")).toHaveValue("");
  await expectStored(game, "mazes", names).toEqual(["cave", "迷宫 2"]);
});

test("with storage full, Save offers a download, and a large maze is refused with nothing changed", async ({
  game,
  page,
}) => {
  await store(game, { records: JSON.parse(SAMPLE).records.data });
  await openEditor(game);
  await paintCell(game);
  await expectStored(game, "mazes").toBeDefined();
  await fillStorage(page);
  const before = await everything(page);
  await game.button("Save").click();
  await expect(page.getByRole("alertdialog")).toContainText("Not saved");
  expect(stones(await downloaded(game, "Download"))).toBe(1);
  await expect(page.getByText("Your mazes", { exact: true })).toBeHidden();
  await dropFile(page, `${".".repeat(99)}\n`.repeat(99));
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  await expect(page.getByLabel("Columns")).toHaveValue("20");
  expect(await everything(page)).toEqual(before);
});

test("closed rooms show as the stone that they will be, and an unplayable maze gets no link", async ({
  game,
  page,
}) => {
  await game.open();
  await dropFile(page, ">.#.\n..#.\n..#.\n..#.");
  await expect(page.locator(".verdict")).toContainText("cannot reach");
  const colours = () =>
    page.locator(".easel canvas").evaluate((canvas) =>
      [0.35, 0.55, 0.8].map((x) =>
        canvas
          .getContext("2d")
          .getImageData(canvas.width * x, canvas.height / 2, 1, 1)
          .data.join(),
      ),
    );
  const [, stone, sealed] = await colours();
  expect(sealed).toBe(stone);
  await page.getByRole("radio", { name: "Wrap round" }).check();
  await expect(page.locator(".verdict")).toBeEmpty();
  expect((await colours())[2]).not.toBe(stone);

  await dropFile(page, "####\n#>##\n####\n####");
  await expect(page.locator(".verdict")).toHaveText("The head has no way out.");
  for (const name of ["Copy link", "Play"]) {
    await game.button(name).click();
    await expect(page.getByRole("alert")).toHaveText("Mend this first: The head has no way out.");
  }
});

const rowsOf = (mazes) => mazes?.draft.match(/^[#.^>v<]+$/gm).join(" ");

test("starts are added, turned, moved and removed one at a time, and all of them show", async ({ game, page }) => {
  await game.open();
  await dropFile(page, ">.......\n........\n........\n.......<");
  const easel = page.locator(".easel canvas");
  const use = async (tool, x, y) => {
    await page.getByRole("radio", { name: tool, exact: true }).check();
    await page.mouse.click(...(await centreOf(page, x, y, 8)));
  };
  const colourAt = (x, y) =>
    easel.evaluate(
      (canvas, cell) => {
        const [left, top] = cell.map((place) => ((place + 0.75) * canvas.width) / 8.5);
        return canvas.getContext("2d").getImageData(left, top, 1, 1).data.join();
      },
      [x, y],
    );
  await expectStored(game, "mazes", rowsOf).toBe(">....... ........ ........ .......<");
  const [floor, head] = [await colourAt(3, 1), await colourAt(7, 3)];
  expect(head).not.toBe(floor);

  await use("Add start", 3, 1);
  expect(await colourAt(3, 1)).not.toBe(floor);
  await use("Add start", 3, 1);
  await use("Start", 7, 3);
  await use("Start", 1, 0);
  await expectStored(game, "mazes", rowsOf).toBe(".>...... ...v.... ........ .......^");
  await easel.focus();
  await game.press("ArrowDown", "ArrowRight", "ArrowRight");
  await expect(page.locator(".easel [role=status]")).toHaveText("Column 4, row 2: start 2");

  for (let x = 0; x < 6; x++) await use("Add start", x, 2);
  await expect(page.getByRole("alert")).toHaveText("A maze has at most 8 starts.");
  await expectStored(game, "mazes", rowsOf).toBe(".>...... ...v.... >>>>>... .......^");
  for (let undo = 0; undo < 5; undo++) await game.button("Undo").click();
  await use("Erase", 3, 1);
  expect(await colourAt(3, 1)).toBe(floor);
  await use("Erase", 1, 0);
  await expectStored(game, "mazes", rowsOf).toBe("........ ........ ........ .......^");

  await dropFile(page, "goal: 2\n>..#\n...#\n####\n##<#");
  await expect(page.locator(".verdict")).toHaveText("Head 2 has no way out.");
});

test("a maze's warps are not taken for starts", async ({ game, page }) => {
  await game.open();
  await dropFile(page, "warps: on\n.1....2.\n..>..b..\n?.....1.\n........");
  await page.getByRole("radio", { name: "Start", exact: true }).check();
  await paintCell(game);
  expect(await downloaded(game, "Download")).toContain(">1....2.\n.....b..\n?.....1.\n");
  await game.button("Duel here").click();
  await expect(game.element.locator(".seats span")).toHaveText(["You", "Rival"]);
});

test("a maze is played as a duel with a snake on every start, and Save keeps it a duel", async ({ game, page }) => {
  await game.open();
  await dropFile(page, "goal: 1\n>.....\n......\n..v...\n.....<");
  await game.button("Duel here").click();
  const played = async () => Universe.from_replay(await game.run((game) => game.getReplay()));
  await expect(game.element.locator(".seats span")).toHaveText(["You", "Rival 1", "Rival 2"]);
  expect((await game.state()).snakes.map(({ body }) => body[0])).toEqual([0, 14, 23]);
  expect((await played()).rules()).toMatchObject({ contest: "duel", goal: 0 });

  await game.button("Edit").click();
  await paintCell(game, "ArrowDown");
  await save(game);
  expect([(await played()).cells()[6], (await played()).players()]).toEqual([1, ["person", "rival", "rival"]]);

  await dropFile(page, "####\n#>.#\n#..#\n####");
  await expect(page.getByLabel("Columns")).toHaveValue("4");
  await game.button("Duel here").click();
  await expect(page.getByRole("alert")).toContainText("only 1 snake");
  await game.button("New").click();
  await expect(page.getByLabel("Columns")).toHaveValue("20");
  await game.button("Duel here").click();
  await expect(game.element.locator(".seats span")).toHaveText(["You", "Rival"]);
});

test("a click on the board after typing a size paints the one cell that it was aimed at", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Columns").fill("40");
  const [x, y] = await centreOf(page, 15, 2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + 1);
  await page.mouse.up();
  await expectStored(game, "mazes", (mazes) => mazes?.draft.match(/^.*#.*$/gm)).toEqual([
    `${".".repeat(15)}#${".".repeat(24)}`,
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Save stays under the finger when a size is typed", async ({ game, page }) => {
    await openEditor(game);
    await page.getByLabel("Rows", { exact: true }).fill("40");
    const before = await game.button("Save").boundingBox();
    await page.touchscreen.tap(before.x + 20, before.y + 20);
    await expectStored(game, "mazes", (mazes) => mazes?.list[0]?.match(/^[.>]+$/gm).length).toBe(40);
    expect(await game.button("Save").boundingBox()).toEqual(before);
  });

  test("a double tap on an answer paints nothing behind it", async ({ game, page }) => {
    await openEditor(game);
    await save(game);
    await paintCell(game);
    await game.button("Save").click();
    await page.locator(".body").evaluate((body) => body.scrollTo(0, 0));
    const { x, y } = await game.button("Replace it").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".standing")).toContainText("Saved as");
    await page.locator(".body").evaluate((body) => body.scrollTo(0, 0));
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).localName, [x + 20, y + 20])).toBe("canvas");
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".standing")).toContainText("Saved as");
  });

  test("a pinch zooms and paints nothing", async ({ game, page }) => {
    await openEditor(game);
    const [x, y] = await centreOf(page, 10, 5);
    const devtools = await page.context().newCDPSession(page);
    const fingers = (gap) => [
      { x: x - gap, y, id: 0 },
      { x: x + gap, y, id: 1 },
    ];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20).slice(0, 1) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (let gap = 30; gap < 150; gap += 10)
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
    await expect(game.button("Undo")).toHaveAttribute("aria-disabled", "true");
    expect(await game.stored("mazes")).toBeUndefined();
  });
});
