// What the flags of the documented sandboxed frame are for.

import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, hostPage, serve, snippet, test } from "./support.js";

test("Copy link and Export work in the documented sandboxed frame", async ({ game, page }) => {
  const server = await serve(fromRoot("dist"), { "access-control-allow-origin": "*" });
  await page.goto(server.add(hostPage(`${snippet("A sandboxed frame")}<textarea></textarea>`)));
  const frame = page.frameLocator("iframe");
  const button = (name) => frame.getByRole("button", { name }).last();
  await expect(frame.getByText("Press an arrow key")).toBeVisible();
  await frame.getByRole("application").focus();
  await game.press("ArrowUp");
  await game.wait(4000);

  await button("Share").click();
  await button("Copy link").click();
  await expect(frame.getByText("Link copied.")).toBeVisible();
  await button("Close").click();
  await page.locator("textarea").press("ControlOrMeta+v");
  await expect(page.locator("textarea")).toHaveValue(/#replay=snk/);

  await button("Menu").click();
  await button("Records").click();
  const download = page.waitForEvent("download", { timeout: 15_000 });
  await button("Export").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toBeInstanceOf(Object);
  server.close();
});
