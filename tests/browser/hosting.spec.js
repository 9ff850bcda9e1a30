// What a host can change about an embedded game, and what it learns at the end.

import { snippet } from "../hosts/support.js";
import { crash, Universe } from "./site.js";
import { expect, hostPage, test } from "./support.js";

const card = (game) => game.element.locator(".card");
const shownWords = (game) => card(game).locator("p:visible");
const openSnippet = (game, heading) => game.open(game.server.add(hostPage(snippet(heading))));

test("the German snippet is shown and spoken, and what it leaves out stays English", async ({ game }) => {
  await openSnippet(game, "Your own words");
  await expect(shownWords(game)).toHaveText("Zum Spielen klicken");
  await expect(game.element.locator(".frame")).toHaveAttribute("lang", "de");
  await game.run((game) => Object.assign(game, { seed: 7 }).focus());
  await crash(game);
  await expect(game.element.locator(".live")).toHaveText(
    "Spiel vorbei. Gegen die Wand geprallt. Punkte 1. Now beat that",
  );
  await expect(card(game).getByRole("button")).toHaveText("Noch einmal");
  await expect(game.button("Mute")).toBeVisible();

  await game.run((game) => Object.assign(game, { strings: { again: "<b>Nochmal</b>" } }));
  await expect(card(game).getByRole("button")).toHaveText("<b>Nochmal</b>");
  await game.run((game) => Object.assign(game, { strings: null }));
  await expect(card(game).getByRole("button")).toHaveText("Play again");
  await expect(game.element.locator(".frame")).toHaveAttribute("lang", "en");
});

test("a host chooses the buttons, and styles each", async ({ game }) => {
  await openSnippet(game, "Buttons");
  const shown = () => game.element.locator(".tools button:visible").evaluateAll((all) => all.map(({ title }) => title));
  expect(await shown()).toEqual(["Start", "Mute"]);
  await expect(game.button("Mute")).toHaveCSS("color", "rgb(255, 99, 71)");
  await expect(game.button("Start")).not.toHaveCSS("color", "rgb(255, 99, 71)");

  await game.run((game) => Object.assign(game, { buttons: "none", mode: "terminal" }));
  await expect(game.element.getByRole("button")).toHaveCount(0);
  await game.run((game) => Object.assign(game, { buttons: "Pilot, menu" }));
  expect(await shown()).toEqual(["Autopilot", "Menu"]);
  await expect(game.button("Watch it steer itself")).toBeVisible();
  await game.run((game) => Object.assign(game, { buttons: "pause sound" }));
  await expect(game.element.getByRole("alert")).toContainText("buttons must be one of pilot, pause, mute");
});

test("without the focus a game says Click to play, and a click plays", async ({ game, page }) => {
  await game.host("<input aria-label=Search><snake-game></snake-game>");
  await expect(shownWords(game)).toHaveText("Click to play");
  await game.element.focus();
  await expect(shownWords(game)).toHaveText("Press an arrow key to start");
  await page.getByRole("textbox").focus();
  const { x, y, width, height } = await shownWords(game).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await game.press("ArrowUp");
  await game.steps(1);
  await game.is({ status: "running", heading: "up" });
});

test("autofocus takes the focus once, and from nothing else", async ({ game, page }) => {
  await game.host("<input aria-label=Search><snake-game autofocus></snake-game>");
  await game.press("ArrowUp");
  await game.is({ status: "running" });

  await page.getByRole("textbox").focus();
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<snake-game autofocus></snake-game>"));
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("snake-end carries the replay, the helps and the time", async ({ game }) => {
  await game.embed('seed="7" speed="100"');
  const lastEnd = async () => (await game.events()).findLast(({ name }) => name === "end");
  await crash(game);
  const { replay, helps, time, steps } = await lastEnd();
  expect({ helps, time }).toEqual({ helps: [], time: steps * 100 });
  expect(Universe.from_replay(replay).steps()).toBe(steps);

  await game.run((game) => {
    game.restart();
    Object.assign(game, { steer: () => "up" }).start();
  });
  await game.finish();
  expect((await lastEnd()).helps).toEqual(["pilot"]);
});

for (const theme of ["jade", "contrast", "terminal", "lattice", "console"]) {
  test(`${theme}: --snake-food colours the ordinary food in Feast`, async ({ game }) => {
    await game.embed(`mode="feast" theme="${theme}" seed="7" style="--snake-food: #ff00ff; height: 700px"`);
    await game.wait(1000);
    const magenta = await game.board.evaluate((canvas) => {
      const { buffer } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const isMagenta = (pixel) => (pixel & 0xff) > 150 && ((pixel >> 8) & 0xff) < 40 && ((pixel >> 16) & 0xff) > 150;
      return new Uint32Array(buffer).filter(isMagenta).length;
    });
    expect(magenta).toBeGreaterThan(20);
  });
}
