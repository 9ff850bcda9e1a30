// Warps and twists in the editor.

import { downloaded, dropFile, expectStored, paintCell, Universe } from "./site.js";
import { expect, test } from "./support.js";

const PLAIN = "name: W\n......\n.>....\n......\n......\n";
/** A pair of blocks, a one-way warp with its exit, and one to anywhere. */
const EVERY_KIND = "name: W\nwarps: on\n11...2.b\n11......\n.>....11\n?.....11\n";

const verdict = (game) => game.page.locator(".verdict");
const useTool = (game, name) => game.page.getByRole("radio", { name, exact: true }).check();
const expectDraft = (game, text) => expect.poll(() => downloaded(game, "Download")).toBe(text);
const easel = (game) => game.page.locator(".easel canvas").evaluate((canvas) => canvas.toDataURL());

async function edit(game, text) {
  await game.open();
  await dropFile(game.page, text);
  await game.page.locator(".easel").waitFor();
}

test("a half-made warp says so and outlasts a reload, and a whole one plays", async ({ game, page }) => {
  await edit(game, PLAIN);
  await useTool(game, "Warp");
  await paintCell(game, "ArrowDown", "ArrowRight", "ArrowRight");
  await expect(verdict(game)).toContainText("needs its other end");
  await game.button("Play").click();
  await expect(page.getByText(/^Mend this first/)).toBeVisible();
  await expectStored(game, "mazes", (mazes) => mazes?.draft).toContain(".>1...");

  await game.reload();
  await game.menu("Maze editor");
  await expect(verdict(game)).toContainText("needs its other end");
  await useTool(game, "Warp");
  await paintCell(game, "ArrowDown", "ArrowDown", "ArrowDown");
  await expect(page.locator(".easel [role=status]")).toContainText("warp, joined to column 3, row 2");
  await expect(verdict(game)).toBeEmpty();
  await game.button("Play").click();
  await game.press("ArrowRight");
  await game.is({ steps: 1, head: { x: 1, y: 3 } });
});

test("erasing or cutting off part of a warp removes all of it, and Undo brings it back", async ({ game, page }) => {
  await edit(game, EVERY_KIND);
  const drawn = await easel(game);
  await useTool(game, "Erase");
  await paintCell(game);
  await expectDraft(game, "name: W\nwarps: on\n.....2.b\n........\n.>......\n?.......\n");
  expect(await easel(game)).not.toBe(drawn);
  await game.button("Undo").click();
  await expectDraft(game, EVERY_KIND);
  await page.getByLabel("Columns").fill("7");
  await game.press("Enter");
  await expectDraft(game, "name: W\nwarps: on\n.......\n.......\n.>.....\n?......\n");
  await paintCell(game, "ArrowDown", "ArrowDown", "ArrowDown");
  await expectDraft(game, "name: W\n.......\n.......\n.>.....\n.......\n");
});

test("a maze's twists say their conflicts, and survive Undo, Save and a link", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await edit(game, `twists: keys crates\n${EVERY_KIND}`);
  await expect(verdict(game)).toContainText("cannot go together");
  await game.button("Twists: Keys + Crates").click();
  await game.button("Crates Not with Keys").click();
  await expect(verdict(game)).toBeEmpty();
  await expect(game.button("Crates Not with Keys")).toBeDisabled();
  await game.button("Mice").click();
  await game.button("Dark").click();
  await game.button("Undo").click();
  await game.button("Save").click();
  const saved = Universe.read_level(`twists: mice keys\n${EVERY_KIND}`);
  await expectStored(game, "mazes", (mazes) => mazes?.list).toEqual([saved]);
  await game.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await game.open(`?theme=jade${new URL(await page.evaluate(() => navigator.clipboard.readText())).hash}`);
  await expect(game.element).toHaveAttribute("level", saved);
  await expect(page.locator(".strip strong")).toHaveText("W · Mice + Keys");
});

test("a maze's own twists apply unless the attribute gives others", async ({ game }) => {
  await game.embed(`level="twists: mice\n${PLAIN}"`);
  await expect(game.element.locator(".twists b")).toHaveText(["Mice"]);
  await game.run((game) => game.setAttribute("twists", "dark"));
  await expect(game.element.locator(".twists b")).toHaveText(["Dark"]);
});
