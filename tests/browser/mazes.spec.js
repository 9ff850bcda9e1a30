import { downloaded, dropFile, expectStored } from "./site.js";
import { expect, PHONE, test } from "./support.js";

const MAZE = "name: 两间屋\nedges: wall\n##########\n#...#....#\n#.>......#\n#...#....#\n##########\n";
const rowsOf = (mazes) => mazes?.draft.match(/^[#.>v<^]+$/gm);
const expectRow = (game, row) => expectStored(game, "mazes", (mazes) => rowsOf(mazes)?.[row]);

async function cell(page, x, y) {
  const box = await page.locator(".easel canvas").boundingBox();
  return [box.x + ((x + 0.75) * box.width) / 20.5, box.y + ((y + 0.75) * box.height) / 16.5];
}

test("clearing a level opens the next, and progress is saved; a pilot clears nothing", async ({ game, page }) => {
  await game.open();
  await game.menu("Campaign");
  await expect(page.getByRole("button", { name: /^2\. / })).toBeDisabled();
  await page.getByRole("button", { name: /^1\. / }).click();
  await game.run((game) => game.setAttribute("rate", 50));
  await game.press("t");
  await game.finish();
  await game.is({ status: "won" });
  expect(await game.stored("campaign")).toBeUndefined();

  await game.press("Space");
  await game.eat(8);
  await game.seeResult();
  const { steps } = await game.state();
  await game.button("Next level").click();
  await expect(page.getByText("Level 2")).toBeVisible();
  await game.reload();
  await game.menu("Campaign");
  await expect(page.getByText(`Best ${steps} · par 120`)).toBeVisible();
  await game.button("No goal: 2. Two benches").click();
  await expect(game.element).toHaveAttribute("goal", "0");
});

test("the editor paints with mouse and keyboard, undoes whole strokes, resizes, and survives a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Maze editor");
  await page.mouse.move(...(await cell(page, 1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, 6, 1)));
  await page.mouse.up();
  await page.getByRole("radio", { name: "Erase" }).check();
  await page.locator(".easel canvas").focus();
  await game.press("ArrowLeft", "Space");
  await expectRow(game, 1).toBe(".####.#.............");
  await game.press("Control+z", "Control+z");
  await expectRow(game, 1).toBe(".".repeat(20));
  await game.button("Redo").click();
  await page.getByRole("radio", { name: "Start", exact: true }).check();
  for (let click = 0; click < 2; click++) await page.mouse.click(...(await cell(page, 2, 2)));
  for (const [label, value] of [
    ["Columns", "8"],
    ["Rows", "4"],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(value);
    await game.press("Enter");
  }
  await game.reload();
  await game.menu("Maze editor", "Play");
  await expectStored(game, "mazes", rowsOf).toEqual(["........", ".######.", "..v.....", "........"]);
  await game.is({ columns: 8, rows: 4, heading: "down", head: { x: 2, y: 2 } });
  await game.button("Edit").click();
  await game.button("Let the pilot try").click();
  await game.until(({ score }) => score > 1);
});

test("a dropped file opens, downloads the same, and a bad one costs no work", async ({ game, page }) => {
  await game.open();
  await dropFile(page, Buffer.from(`\ufeff${MAZE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByLabel("Name")).toHaveValue("两间屋");
  await dropFile(page, Buffer.from(MAZE.replace(">.", ">?")));
  await expect(page.getByRole("alert")).toContainText("Line 5, character 4");
  await game.button("Back").click();
  expect(await downloaded(game, "Download")).toBe(MAZE);

  await game.button("New").click();
  await game.button("两间屋").click();
  await expect(page.getByLabel("Name")).toHaveValue("两间屋");
  await expectStored(game, "mazes", ({ list }) => list).toEqual([MAZE]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the editor paints by touch", async ({ game, page }) => {
    await game.open();
    await game.menu("Maze editor");
    await page.touchscreen.tap(...(await cell(page, 19, 15)));
    await expectRow(game, 15).toBe("...................#");
  });
});
