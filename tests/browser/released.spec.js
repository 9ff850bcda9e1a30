// What released versions stored and offered in the browser. None of it may stop working.

import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect, pinned, test } from "./support.js";

const MAZE_LINK =
  "#maze=92.bmFtZTog5Lik6Ze05bGLCmVkZ2VzOiB3YWxsCmdvYWw6IDE1CiMjIyMjIyMjIyMKIy4uLiMuLi4uIwojLj4uLi4uLi4jCiMuLi4jLi4uLiMKIyMjIyMjIyMjIwo";

test("the three kinds of link open", async ({ game, page }) => {
  await game.open(MAZE_LINK);
  await game.is({ columns: 10, rows: 5, head: { x: 2, y: 2 } });
  await expect(page.getByText("两间屋")).toBeVisible();
  await expect(game.element.locator(".goal b")).toHaveText("0/15");
  await game.open(`?theme=jade#replay=${pinned("maze")}`);
  await expect(page.getByRole("slider", { name: "Position" })).toHaveAttribute("max", "69");
  await game.open(`#race=${pinned("classic")}`);
  await expect(page.getByText("ghost that scored 25")).toBeVisible();
  await game.is({ seed: 7, steps: 0 });
});

test("the query sets every rule and look", async ({ game }) => {
  const rules = "mode=feast&columns=9&rows=7&edges=wrap&tail=solid&start-length=2&foods=3&goal=4&speed=200&seed=5";
  const query = `${rules}&theme=console&pilot=greedy&rate=2&controls=bar`;
  await game.open(`?${query}&muted&music=1&stepwise=false&lang=zh`);
  for (const [name, value] of new URLSearchParams(query)) await expect(game.element).toHaveAttribute(name, value);
  expect(await game.run(({ muted, music, stepwise }) => [muted, music, stepwise])).toEqual([true, true, false]);
  await expect(game.button("菜单")).toBeVisible();
});

test("an element's stored best and game come back", async ({ game, page }) => {
  const stored = readFileSync(fromRoot("tests/data/released/element-1.json"), "utf8");
  await page.goto(game.server.add("empty"));
  await page.evaluate((stored) => localStorage.setItem("snake-universe:element:mine", stored), stored);
  await game.embed("storage-key=mine mode=torus speed=100 seed=7");
  await game.is({ status: "paused", score: 2, steps: 27, head: { x: 0, y: 11 } });
  await game.run((game) => game.restart());
  expect(await game.run((game) => game.best)).toBe(2);
});

test("the element keeps its events, state, key actions, parts and slot", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["ready", "pilot"]) addEventListener(`snake-${name}`, () => window.heard.push({ name }));
  });
  await game.embed("seed=7 controls=full");
  await game.eat(1);
  await game.press("Escape", "p", "t", "t");
  await game.finish();
  expect(Object.keys(await game.state())).toEqual(
    expect.arrayContaining("status cause score length steps heading head columns rows seed".split(" ")),
  );
  expect(await game.run((game) => Object.keys(game.keys))).toEqual(
    expect.arrayContaining("up down left right confirm pause restart menu pilot mute fullscreen".split(" ")),
  );
  for (const part of "frame board bar score button card pad transport".split(" ")) {
    await expect(game.element.locator(`[part~=${part}]`).first()).toBeAttached();
  }
  await expect(game.element.locator("slot[name=result]")).toBeAttached();
  await game.run((game) => game.setAttribute("mode", "none"));
  const heard = new Set((await game.events()).map(({ name }) => name));
  expect([...heard].sort()).toEqual("eat end error menu pause pilot ready resume start step".split(" "));
});

test("each colour property reaches the page or the board", async ({ game }) => {
  await game.embed('seed=7 level="......\n.>..#.\n......\n......" style="width:400px"');
  const look = async () => {
    await game.layOut();
    const colours = await game.element.locator(".frame, canvas").evaluateAll((parts) =>
      parts.map((part) => {
        const { color, backgroundColor, outlineColor } = getComputedStyle(part);
        return [color, backgroundColor, outlineColor];
      }),
    );
    return colours + (await game.pixels());
  };
  for (const name of "background text accent board frame body food stone focus".split(" ")) {
    const before = await look();
    await game.run((game, name) => game.style.setProperty(`--snake-${name}`, `rgb(${name.length} 48 96)`), name);
    await expect.poll(look, { message: name }).not.toBe(before);
  }
});

test("calls deal as often as they did, and a program's fatal first turn is played", async ({ game }) => {
  await game.embed();
  const heard = await game.run(async (first) => {
    const game = Object.assign(document.createElement("snake-game"), { mode: "terminal", seed: 1 });
    const names = [];
    for (const name of ["ready", "start", "end", "pilot"])
      game.addEventListener(`snake-${name}`, () => names.push(name));
    game.restart();
    first.after(game);
    await game.ready;
    game.turn("up");
    for (const change of [{ seed: null }, { seed: 1 }, { pilot: "greedy" }]) Object.assign(game, change);
    game.turn("down");
    for (const pilot of [null, "greedy"]) game.pilot = pilot;
    return [...names, game.piloted];
  });
  expect(heard).toEqual(["ready", "start", "end", "pilot", "ready", "pilot", "start", true]);
});

test("an element's stored game goes when it ends under a program, or when the host clears it", async ({
  game,
  page,
}) => {
  for (const end of [
    () => game.run((game) => Object.assign(game, { steer: () => "up" }).resume()).then(game.finish),
    () => page.evaluate(() => localStorage.removeItem("snake-universe:element:k")),
  ]) {
    await game.embed("storage-key=k");
    await game.press("ArrowUp", "p");
    await expect.poll(async () => (await game.stored("element:k"))?.game).toBeDefined();
    await end();
    await game.reload();
    await game.is({ status: "ready" });
  }
});

test("a match keeps its state, and the element its later parts, slot and font", async ({ game }) => {
  await game.embed('players="person rival" contest=duel twists=walls controls=full style="--snake-font: fantasy"');
  const { winner, snakes } = await game.state();
  expect(winner).toBeNull();
  expect(Object.keys(snakes[1])).toEqual(
    expect.arrayContaining("seat status cause score length heading body wins".split(" ")),
  );
  const hasParts = async (names) => {
    for (const name of names.split(" ")) await expect(game.element.locator(`[part~=${name}]`).first()).toBeAttached();
  };
  await hasParts("players pilot-button pause-button mute-button fullscreen-button menu-button");
  await hasParts("up-button right-button down-button left-button");
  await expect(game.element.locator("slot[name=ready]")).toBeAttached();
  await expect(game.element.locator("[part~=bar]")).toHaveCSS("font-family", "fantasy");
  await game.press("ArrowUp");
  await game.steps(1);
  await game.press("p");
  await hasParts("main-button restart-button");
  await game.embed(`replay=${pinned("duel")}`);
  await hasParts("back-button forward-button rate-button");
});

test("every released look and button can be named", async ({ game }) => {
  await game.embed();
  const values = {
    theme: "jade contrast terminal lattice console",
    board: "spring summer autumn winter",
    skin: "jade koi tiger bamboo river blossom bee porcelain coral ink comet dragon",
    food: "peach lychee persimmon tangerine cherries melon dumpling mooncake",
    buttons: "pilot pause mute fullscreen menu none",
    controls: "auto full bar none",
  };
  await game.run(async (game, values) => {
    for (const [name, words] of Object.entries(values)) {
      for (const word of words.split(" ")) await game.setAttribute(name, word);
    }
    game.setAttribute("skin", "unheard-of");
  }, values);
  const errors = (await game.events()).filter(({ name }) => name === "error");
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining("unheard-of")]);
});

test("a named challenge and the daily's link open", async ({ game, page }) => {
  await game.open(`#by=%E8%9B%87%20Jade&race=${pinned("classic")}`);
  await expect(page.locator(".strip strong")).toContainText("蛇 Jade");
  await game.open("?#daily");
  await expect(page.getByRole("dialog").getByRole("button", { name: /^Duel/ })).toBeVisible();
});
