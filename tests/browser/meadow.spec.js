// The meadow in an element of a host's own: its seats, the dash on each device, its table and its result.

import { meadowAt, playedMeadow } from "../support/meadow.js";
import { findViolations } from "./axe.js";
import { playOnFrom, Universe } from "./site.js";
import { expect, hostPage, PHONE, test } from "./support.js";

const MEADOW = 'contest="meadow" seed="1"';
const FULL_PAGE = "<style>body { margin: 0 } snake-game { height: 100vh }</style>";

async function begin(game, attributes = "", rest = "") {
  await game.embed(`${MEADOW} ${attributes}`, rest);
  await game.run((game) => game.start());
  await game.until(({ steps }) => steps === 1, { frameMs: 96 });
}

/** How many cells a snake's head moves on the next step. */
async function stride(game, seat = 0) {
  const head = async () => (await game.state()).snakes[seat].body[0];
  const before = await head();
  await game.steps(1);
  const moved = Math.abs((await head()) - before);
  return moved < 3 ? moved : moved / (await game.state()).columns;
}

const rows = (game) => game.element.locator(".leaders li:visible").allTextContents();

test("computer snakes take the seats that players leaves", async ({ game }) => {
  await game.embed('contest="Meadow" players="person novice"');
  const players = Universe.from_replay(await game.run((game) => game.getReplay())).players();
  expect([players.length, ...players.slice(0, 4), players[31]]).toEqual([
    32,
    "person",
    "novice",
    "grazer",
    "coward",
    "giant",
  ]);
  await game.run((game) => game.setAttribute("players", "hunter ".repeat(48)));
  expect((await game.state()).snakes).toHaveLength(48);
  await game.run((game) => game.setAttribute("players", "hunter ".repeat(49)));
  await expect(game.page.getByRole("alert")).toHaveText("players: snakes must be a whole number from 2 to 48, not 49");
});

test("a twist that does not mix says why, in either language", async ({ game, page }) => {
  await game.embed(`${MEADOW} twists="mice peace"`);
  await expect(page.getByRole("alert")).toHaveText("the meadow cannot have peace: no snake could be cut off");
  await game.run((game) => game.setAttribute("lang", "zh"));
  await expect(page.getByRole("alert")).toHaveText("草原不能使用 和平：那样就拦不住任何一条蛇了");
});

for (const key of ["Space", "ShiftLeft", "ShiftRight"]) {
  test(`${key} dashes while it is held, and a tap of it dashes once`, async ({ game, page }) => {
    await begin(game);
    await page.keyboard.down(key);
    expect([await stride(game), await stride(game)]).toEqual([2, 2]);
    await page.keyboard.up(key);
    expect(await stride(game)).toBe(1);
    await game.press(key);
    expect([await stride(game), await stride(game)]).toEqual([2, 1]);
  });
}

test("Enter pauses a meadow and Space resumes it, and in an arena Space still pauses", async ({ game }) => {
  await begin(game);
  await game.press("Enter");
  await game.is({ status: "paused" });
  await game.press("Space");
  expect(await stride(game)).toBe(1);
  await game.run((game) => Object.assign(game, { contest: "arena", players: "person rival" }).start());
  await game.press("Space");
  await game.is({ status: "paused" });
});

test("a key that comes up while the focus is elsewhere does not go on dashing", async ({ game, page }) => {
  await begin(game, "", "<input>");
  await page.keyboard.down("ShiftLeft");
  await game.steps(1);
  await page.locator("input").last().focus();
  await page.keyboard.up("ShiftLeft");
  await game.element.focus();
  await game.run((game) => game.resume());
  expect(await stride(game)).toBe(1);
});

test("a host can hold the dash and give it another key, which leaves Space to pause", async ({ game, page }) => {
  await begin(game);
  await game.run((game) => game.dash(true));
  expect([await stride(game), await stride(game)]).toEqual([2, 2]);
  await game.run((game) => game.dash(false));
  expect(await stride(game)).toBe(1);
  await expect(game.run((game) => game.dash("yes"))).rejects.toThrow('dash must be one of true, false, not "yes"');

  await game.run((game) => Object.assign(game, { keys: { dash: ["KeyX"] } }));
  await page.keyboard.down("KeyX");
  expect(await stride(game)).toBe(2);
  await game.press("Space");
  await game.is({ status: "paused" });
  const shared = await game.run((game) => Object.assign(game, { keys: { confirm: ["Space"] } }).keys.dash);
  expect(shared).toContain("Space");
});

test("step by step, the dash counts only while it is held", async ({ game, page }) => {
  await game.embed(`${MEADOW} stepwise`);
  const walk = async () => {
    const { head, heading } = await game.state();
    await game.press(heading === "left" ? "ArrowLeft" : "ArrowRight");
    return Math.abs((await game.state()).head.x - head.x);
  };
  await walk();
  await game.press("ShiftLeft");
  expect(await walk()).toBe(1);
  await page.keyboard.down("ShiftLeft");
  expect(await walk()).toBe(2);
});

test("a meadow with other rivals sets no best", async ({ game }) => {
  await begin(game, 'players="person novice"');
  await expect(game.element.locator(".best")).toBeHidden();
  await game.run((game) => game.restart());
  expect(await game.run((game) => game.best)).toBe(0);
});

test("two people on one keyboard have a key each", async ({ game, page }) => {
  await begin(game, 'players="person person"');
  await page.keyboard.down("Space");
  expect([await stride(game, 0), await stride(game, 1)]).toEqual([1, 2]);
});

test("a gamepad's A dashes while it is down", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.pad = { index: 0, id: "pad", mapping: "standard", axes: [0, 0], buttons: Array(16).fill({}) };
    navigator.getGamepads = () => [window.pad];
  });
  const setA = async (pressed) => {
    await page.evaluate((pressed) => window.pad.buttons.splice(0, 1, { pressed }), pressed);
    await game.wait(32);
  };
  await begin(game);
  await setA(true);
  expect([await stride(game), await stride(game)]).toEqual([2, 2]);
  await setA(false);
  expect(await stride(game)).toBe(1);
});

test("a game on a bare canvas has the characters and the dash", async ({ game, page }) => {
  const script = `import { mount } from "./npm/canvas.js";
    window.mounted = mount(document.querySelector("canvas"), { contest: "meadow", seed: 1, snakes: 48 });`;
  await page.goto(game.server.add(hostPage(`<canvas autofocus></canvas><script type="module">${script}</script>`)));
  await page.evaluate(() => window.mounted.ready);
  game.state = () => page.evaluate(() => window.mounted.state);
  await game.layOut();
  await game.press("Enter");
  await game.until(({ steps }) => steps === 1, { frameMs: 96 });
  await page.keyboard.down("Space");
  expect([await stride(game), await stride(game, 47)]).toEqual([2, 1]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const touches = async (page) => {
    const devtools = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };

  test("a second finger dashes until it lifts, though the first lifts sooner", async ({ game, page }) => {
    await begin(game, "", FULL_PAGE);
    const touch = await touches(page);
    const [first, second] = [100, 300].map((x, id) => ({ x, y: 400, id }));
    await touch("touchStart", first);
    expect(await stride(game)).toBe(1);
    await touch("touchStart", first, second);
    expect(await stride(game)).toBe(2);
    await touch("touchEnd", first);
    expect(await stride(game)).toBe(2);
    await touch("touchEnd");
    expect(await stride(game)).toBe(1);
  });

  test("the button dashes while it is held, and the other thumb steers meanwhile", async ({ game, page }) => {
    await begin(game, "", FULL_PAGE);
    const touch = await touches(page);
    const box = await game.button("Dash in the meadow").boundingBox();
    const thumb = { x: box.x + 40, y: box.y + 40, id: 0 };
    await touch("touchStart", thumb);
    expect(await stride(game)).toBe(2);
    await touch("touchStart", thumb, { x: 100, y: 400, id: 1 });
    await touch("touchMove", thumb, { x: 100, y: 350, id: 1 });
    expect(await stride(game)).toBe(2);
    await touch("touchMove", { ...thumb, x: thumb.x - 35 }, { x: 100, y: 350, id: 1 });
    await touch("touchEnd", { ...thumb, x: thumb.x - 35 });
    expect(await stride(game)).toBe(1);
    await game.is({ heading: "up" });
  });

  test("a finger that lifts while the element is out of the page holds nothing", async ({ game, page }) => {
    await begin(game, "", FULL_PAGE);
    const touch = await touches(page);
    const box = await game.button("Dash in the meadow").boundingBox();
    await touch("touchStart", { x: box.x + 40, y: box.y + 40 });
    await game.run((game) => Object.assign(window, { taken: game }).taken.remove());
    await touch("touchEnd");
    await page.evaluate(() => document.body.append(window.taken));
    await game.layOut();
    await game.run((game) => game.resume());
    expect(await stride(game)).toBe(1);
  });

  test("a running meadow breaks none of axe's rules", async ({ game, page }) => {
    await begin(game, "", FULL_PAGE);
    await page.clock.resume();
    expect(await findViolations(page, { runOnly: ["wcag2a", "wcag2aa"] })).toEqual([]);
  });
});

test("the table has the five greatest lengths, the crown, and the player's own place", async ({ game }) => {
  const isBehind = (played) => played.snakes().filter(({ score }) => score > played.score()).length > 8;
  const hasLeaderCrown = (played) => played.snakes().every(({ score }, _, all) => score <= all[played.crown()]?.score);
  const played = playedMeadow(
    { seed: 1 },
    (played) => played.steps() > 100 && isBehind(played) && hasLeaderCrown(played),
  );
  await game.embed(MEADOW);
  await game.run((game, replay) => game.load(replay), played.replay());
  const scores = played.snakes().map(({ score }) => score);
  const shown = await rows(game);
  expect(shown.slice(0, 5).map((row) => Number(row.split(" ").at(-1)))).toEqual(
    scores.toSorted((a, b) => b - a).slice(0, 5),
  );
  expect(shown[5]).toBe(`${1 + scores.filter((score) => score > scores[0]).length} You ${scores[0]}`);
  await expect(game.element.locator(".crowned b")).toHaveText(String(scores[played.crown()]));
  await expect(game.element.locator(".score")).toHaveText(`Length ${played.body().length && played.length()}`);
});

test("the player is told of their own crash, and of none far away", async ({ game }) => {
  await begin(game);
  const live = game.element.locator(".live");
  await live.evaluate((live) => {
    window.told = [];
    new MutationObserver(() => window.told.push(live.textContent)).observe(live, { childList: true });
  });
  await game.until(({ snakes }) => snakes[0].status === "dead", { frameMs: 96 });
  await expect(game.element.locator(".news")).toHaveText(/^You (hit|ran into) /);
  expect((await game.page.evaluate(() => window.told)).filter((text) => !/you/i.test(text))).toEqual([]);
  await game.steps(21);
  await expect(game.element.locator(".news")).not.toHaveText(/^You (hit|ran into) /);
});

test("the result gives the place, and the best outlasts a reload", async ({ game }) => {
  const played = meadowAt(1438);
  await game.embed(`${MEADOW} storage-key="k"`);
  await playOnFrom(game, played);
  await game.finish();
  const { score, snakes } = await game.state();
  const place = 1 + snakes.filter((snake) => snake.score > score).length;
  await expect(game.element.locator(".result .headline")).toHaveText(String(score));
  await expect(game.element.locator(".result .title")).toHaveText(`You are number ${place} of 32`);
  await game.button("Play again").click();
  await game.is({ status: "running", steps: 0 });
  expect(await game.run((game) => game.best)).toBe(score);
  await game.reload();
  expect(await game.run((game) => game.best)).toBe(score);
});

test("a dash that is tapped through the end leaves the result, and a press after a rest plays again", async ({
  game,
}) => {
  await game.embed(MEADOW);
  await playOnFrom(game, meadowAt(1438));
  await game.until(({ steps }) => steps === 1440);
  for (let tap = 0; tap < 8; tap++) {
    await game.wait(400);
    await game.press("Space");
  }
  await game.is({ steps: 1440 });
  await game.wait(1200);
  await game.press("Space");
  await game.is({ status: "running", steps: 0 });
});

test("two people each have a row in the table, and a figure in the result", async ({ game }) => {
  // Both go straight on, and so are far behind.
  const played = new Universe({ contest: "meadow", seed: 1 });
  for (const [seat, character] of played.rules().characters.entries())
    if (seat > 1) played.set_pilot_of(seat, character);
  while (played.steps() < 1438) played.tick();
  await game.embed(`${MEADOW} players="person person"`);
  await playOnFrom(game, played);
  expect((await rows(game)).slice(5).map((row) => row.includes("Player"))).toEqual([true, true]);
  await game.finish();
  await expect(game.element.locator(".result")).toContainText(/Player\s[12].*Player\s[12]/);
});
