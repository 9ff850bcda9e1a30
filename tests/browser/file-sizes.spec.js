// A backup may be far larger than any other file.

import { closeSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import { expectStored, SAMPLE } from "./site.js";
import { expect, test } from "./support.js";

async function openFromMenu(game, path) {
  await game.open();
  await game.menu();
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Open a file").click();
  await (await chooser).setFiles(path);
}

test("a backup of 20 MB is imported, whatever its file is called", async ({ game, page }, testInfo) => {
  const path = testInfo.outputPath("backup.txt");
  writeFileSync(path, SAMPLE.replace("{", `{${" ".repeat(20_000_000)}`));
  await openFromMenu(game, path);
  await expect(page.getByText("Backup imported.")).toBeVisible();
  await expectStored(game, "records").toHaveLength(JSON.parse(SAMPLE).records.data.length);
});

for (const [name, bytes] of [
  ["film.mp4", 16_000_001],
  ["backup.json", 500_000_001],
]) {
  test(`${name} of ${bytes} bytes is refused, with the limits`, async ({ game, page }, testInfo) => {
    const path = testInfo.outputPath(name);
    const file = openSync(path, "w");
    ftruncateSync(file, bytes);
    closeSync(file);
    await openFromMenu(game, path);
    await expect(page.getByRole("alert")).toContainText("a replay 4 MB, and a backup 500 MB");
  });
}
