import { writeFile } from "node:fs/promises";
import { snippet } from "../hosts/support.js";
import { expect, expectInside, poll, SIZES, test } from "./support.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const PANELS = "Menu,Classic,Twists,Versus,Daily,Campaign,Wardrobe,Records,Maze editor,Help,Settings".split(",");
const JADE = [14, 135, 96];

/** Steers the game of seed 7 with real keys, as the greedy pilot would. */
async function eat(visitor, foods) {
  const { Universe } = await (await import("../../dist/npm/engine.js")).load();
  const guide = new Universe({ seed: 7 });
  guide.set_pilot("greedy");
  let heading;
  let state;
  while (guide.score() < foods) {
    guide.tick();
    if (guide.heading() !== heading) await visitor.press(ARROWS[guide.heading()]);
    heading = guide.heading();
    state = await visitor.playUntil(guide.steps());
  }
  guide.free();
  return state;
}

async function crashUpwards(visitor) {
  await visitor.press("ArrowUp");
  const end = await visitor.playUntil();
  expect(end).toMatchObject({ status: "dead", cause: "wall", head: { y: 0 } });
  expect(await visitor.text(".reason")).toBe("Hit the wall");
  return end;
}

function countPixels([red, green, blue]) {
  const [canvas] = probe.all("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue)
    .length;
}

test("a whole game with real keys, to its result and again", async ({ visitor }) => {
  await visitor.open("?seed=7&theme=jade");
  expect(await visitor.text(".card")).toContain("to start");
  expect(await eat(visitor, 3)).toMatchObject({ status: "running", score: 3, length: 7 });
  expect(await visitor.text(".score b")).toBe("3");
  expect(await visitor.run(countPixels, JADE)).toBeGreaterThan(1000);

  expect(await visitor.playUntil()).toMatchObject({ status: "dead", cause: "wall" });
  expect(await visitor.text(".reason")).toBe("Hit the wall");
  await visitor.click("Play again");
  await poll(visitor.state).toMatchObject({ status: "ready", score: 0 });
  await crashUpwards(visitor);
});

test("a meadow, chosen from the Versus panel, with a dash and to the same end as in Node", async ({
  visitor,
}, info) => {
  await visitor.open();
  await visitor.click("Versus");
  await poll(() => visitor.text("dialog h2")).toBe("Versus");
  await visitor.click((await visitor.text(".wide button")).trim());
  await poll(visitor.state).toMatchObject({ status: "running" });
  const before = await visitor.playUntil(1);
  await visitor.press(" ");
  const { head } = await visitor.playUntil(2);
  expect(Math.abs(head.x - before.head.x)).toBe(2);

  const { snakes } = await visitor.playUntil(40);
  expect(await visitor.text(".leaders .own")).toMatch(/^\d+ You \d+$/);
  if (process.env.SCREENSHOTS) await writeFile(info.outputPath("meadow.png"), await visitor.browser.screenshot());
  const { Universe } = await (await import("../../dist/npm/engine.js")).load();
  const again = Universe.from_replay(await visitor.run(() => probe.game().getReplay()));
  expect(again.snakes().map(({ body }) => body)).toEqual(snakes.map(({ body }) => body));
});

test("two people duel on one keyboard, chosen from the Versus panel", async ({ visitor }, info) => {
  const keepPicture = async (name) => {
    await visitor.run(() => probe.layOut());
    if (process.env.SCREENSHOTS) await writeFile(info.outputPath(`${name}.png`), await visitor.browser.screenshot());
  };
  await visitor.open();
  await visitor.click("Versus");
  await poll(() => visitor.text("dialog h2")).toBe("Versus");
  await keepPicture("versus");
  await visitor.click((await visitor.text(".beside button")).trim());
  await poll(() => visitor.text(".seats")).toMatch(/Player 1.*Player 2/);
  await visitor.press("ArrowUp");
  expect(await visitor.text(".card")).toBe("3");
  await keepPicture("countdown");
  await visitor.press("w");
  expect((await visitor.playUntil(1)).snakes).toMatchObject([{ heading: "up" }, { heading: "up" }]);
  expect(await visitor.playUntil()).toMatchObject({ winner: 0, snakes: [{ wins: 1 }, { cause: "wall", wins: 0 }] });
  expect(await visitor.text(".title")).toBe("Player 1 wins the round");
  await keepPicture("round");

  await visitor.click("Next round");
  await visitor.press("ArrowDown", "s");
  expect(await visitor.playUntil()).toMatchObject({ winner: 1, snakes: [{ wins: 1 }, { wins: 1 }] });
});

test("a reload comes back to the game", async ({ visitor }) => {
  await visitor.open("?seed=7");
  const state = await eat(visitor, 1);
  await visitor.press("p");
  await visitor.reload();
  await poll(visitor.state).toEqual({ ...state, status: "paused" });
  await visitor.press(" ");
  expect(await visitor.playUntil(state.steps + 1)).toMatchObject({ score: 1, steps: state.steps + 1 });
});

test("the first Copy link copies, and that link opens", async ({ visitor }) => {
  await visitor.open("?seed=7");
  const end = await crashUpwards(visitor);
  await visitor.click("Share");
  await visitor.click("Copy link");
  await poll(() => visitor.text(".toast")).toContain("copied");
  const link = await visitor.pasted();
  expect(link).toContain(`${visitor.server.url}#replay=`);

  await visitor.open(link);
  await poll(visitor.state).toMatchObject({ seed: 7, steps: 0 });
  await visitor.press(" ");
  expect(await visitor.playUntil()).toEqual(end);
});

for (const [name, size] of Object.entries(SIZES)) {
  test(`each tile shows its picture and its name, apart, on a ${name}`, async ({ visitor }) => {
    await visitor.open("", size);
    const faults = () =>
      probe.all(".way:not(.way-meadow)").map((tile) => {
        const [whole, picture, words] = [tile, ...tile.querySelectorAll("canvas, span")].map((part) =>
          part.getBoundingClientRect(),
        );
        const isApart = picture.bottom <= words.top + 1 || picture.right <= words.left + 1;
        return !isApart || picture.height < 30 || Math.max(picture.bottom, words.bottom) > whole.bottom;
      });
    await poll(() => visitor.run(faults)).toEqual(Array(6).fill(false));
  });

  test(`each panel opens, fits and closes on a ${name}`, async ({ visitor }) => {
    await visitor.open("", size);
    const title = () => visitor.text("dialog h2");
    for (const panel of PANELS) {
      await visitor.press("Escape");
      await poll(title).toBe("Menu");
      if (panel !== "Menu") await visitor.click(panel);
      await poll(title).toContain(panel);
      expectInside(await visitor.measure("dialog .panel"), size, panel);
      const body = await visitor.measure("dialog .body");
      expectInside(body, size, `the body of ${panel}`);
      expect(body.height, `the height of ${panel}`).toBeGreaterThan(100);
      expect(body.hiddenWidth, `sideways scrolling in ${panel}`).toBe(0);
      const spilled = () => probe.all(".tiles button").filter((tile) => tile.scrollWidth > tile.clientWidth).length;
      expect(await visitor.run(spilled), `tiles too narrow for their words in ${panel}`).toBe(0);
      await visitor.click("Close");
      await poll(() => visitor.measure("dialog")).toBeNull();
    }
    await crashUpwards(visitor);
  });
}

test("the two lines of an embed play", async ({ visitor }) => {
  await visitor.open(visitor.server.add(snippet("Two lines")));
  await visitor.clickBoard();
  const { head } = await visitor.playUntil(2);
  await visitor.press("ArrowUp");
  expect(await visitor.playUntil(5)).toMatchObject({ status: "running", head: { x: head.x, y: head.y - 3 } });
  await visitor.click("Pause");
  expect(await visitor.text(".title")).toBe("Paused");
});

test("the site plays in a sandboxed frame", async ({ visitor }) => {
  await visitor.openFramed(snippet("A sandboxed frame"));
  await visitor.clickBoard();
  await crashUpwards(visitor);
});

test("a first visit fetches each script and the wasm once", async ({ visitor }) => {
  // The service worker would fetch them all again, to keep them.
  visitor.server.withhold("service-worker.js");
  await visitor.open();
  const code = visitor.server.requests.filter((path) => /\.(js|wasm)$/.test(path));
  expect(code).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(code).toEqual([...new Set(code)]);
});
