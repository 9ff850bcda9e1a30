// What tests of the site do again and again.

import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { Cell, Universe } from "../support/checkout-engine.js";
import { readRows } from "./stored.js";
import { expect, Player } from "./support.js";

export const SAMPLE = readFileSync(fromRoot("tests/data/backup-1.json"), "utf8");

export { Cell, Universe };

/** A person's game that eats as greedy would, and then runs on until it ends, if `ends`. */
export function playedGame(options, foods, { ends = true, help } = {}) {
  const [guide, game] = [new Universe(options), new Universe(options)];
  guide.set_pilot("greedy");
  while (game.eaten() < foods) {
    guide.tick();
    game.set_direction(guide.heading());
    game.tick();
  }
  while (ends && !game.status()) game.tick();
  if (help) game.note_help(help);
  return game;
}

export async function newTab(game, path = "") {
  const other = new Player(await game.page.context().newPage(), game.server);
  await other.open(path);
  return other;
}

/** Writes take a moment, so this polls. */
export const expectStored = (game, name, pick = (data) => data) =>
  expect.poll(async () => pick(await game.stored(name)));

export const everything = async (page) => [
  await page.evaluate(readRows),
  await page.evaluate(() => ({ ...localStorage })),
];

/** From now on this page's database has no room for another row, or has again. */
export const fillStorage = (page, isFull = true) =>
  page.evaluate((isFull) => {
    const { prototype } = IDBObjectStore;
    window.realPut ??= prototype.put;
    const refuse = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    prototype.put = isFull ? refuse : window.realPut;
  }, isFull);

/** As if in another browser. */
export async function clearStorage(game) {
  await game.page.goto(game.server.add("empty"));
  await game.page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
    return new Promise((done) =>
      Object.assign(indexedDB.deleteDatabase("snake-universe"), { onsuccess: () => done() }),
    );
  });
}

/** Stores parts as the earlier releases did. The site takes them in when it next starts. */
export async function store(game, parts) {
  await game.page.goto(game.server.add("empty"));
  await game.page.evaluate((parts) => {
    for (const [name, data] of Object.entries(parts))
      localStorage.setItem(`snake-universe:${name}`, JSON.stringify({ version: 1, data }));
  }, parts);
}

export async function chooseFile(game, button, content, name = "backup.json") {
  const chooser = game.page.waitForEvent("filechooser");
  await game.button(button).click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export function dropFile(page, content, name = "maze.txt") {
  return page.evaluate(
    ([bytes, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [[...Buffer.from(content)], name],
  );
}

export async function downloaded(game, button) {
  const download = game.page.waitForEvent("download");
  await game.button(button).click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function paintCell(game, ...moves) {
  await game.page.locator(".easel canvas").focus();
  await game.press(...moves, "Space");
}

/** Goes on from a game made in the test's process, which saves playing each step in the browser. */
export async function playOnFrom(game, universe) {
  await game.run((game, replay) => {
    game.load(replay);
    game.resume();
  }, universe.replay());
}

export async function crash(game) {
  await game.press("ArrowUp");
  await game.finish();
}

/** Turning right on every step runs the snake into itself, once it is long enough. */
export async function finishDaily(game, foods = 2) {
  await game.eat(foods);
  while ((await game.state()).status === "running") {
    await game.press({ up: "d", right: "s", down: "a", left: "w" }[(await game.state()).heading]);
    await game.steps(1);
  }
  await game.seeResult();
}

/** Wins the round on the board as a person, by the turns that `guide` would make. Only the last step is played in the page. */
export async function winRound(game, guide = "rival") {
  const replay = await game.run((game) => game.getReplay());
  const [shown, played] = [0, 1].map(() => Universe.from_replay(replay));
  shown.set_pilot(guide);
  for (;;) {
    const isDizzy = played.things().some(({ kind, cell }) => kind === Cell.Head && cell === played.head());
    const way = (shown.next_heading() + (isDizzy ? 2 : 0)) % 4;
    shown.tick();
    if (shown.is_over()) {
      await playOnFrom(game, played);
      await game.run((game, heading) => game.turn(heading), ["up", "right", "down", "left"][way]);
      return game.finish();
    }
    played.set_direction(way);
    played.tick();
  }
}

/** The site would fetch it at a pad's first press, in a time that the test's clock does not hold. */
export const addPadSupport = ({ page }) =>
  page.evaluate(() => import("./www/game/input/pad-support.js").then(() => {}));
