// Fingers: swipes, the steering buttons, and several at once.

import { expectStored } from "./site.js";
import { expect, PHONE, test } from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const arrow = (game, heading) => game.element.locator(`.pad .${heading}`);
const headings = async (game) => (await game.state()).snakes.map(({ heading }) => heading);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Fingers by number, which land, move and lift one at a time. */
async function hand(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const down = new Map();
  const send = async (type, touchPoints) => {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Moves reach the page with its next frame.
    await game.layOut();
  };
  const put = (id, [x, y]) => {
    const type = down.has(id) ? "touchMove" : "touchStart";
    down.set(id, { id, x, y });
    return send(type, [...down.values()]);
  };
  const lift = async (id) => {
    await send("touchEnd", [down.get(id)]);
    down.delete(id);
  };
  const swipe = async (id, [x, y], [dx, dy]) => {
    for (const share of [0, 0.5, 1]) await put(id, [x + share * dx, y + share * dy]);
  };
  return { put, lift, swipe };
}

test("a player who steers by the buttons has them before the start and in a pause, until they swipe", async ({
  game,
  page,
}) => {
  const tile = page.locator(".way-versus");
  await game.open();
  await game.board.tap();
  const up = await middleOf(arrow(game, "up"));
  await page.touchscreen.tap(...up);
  await game.finish();
  await expect(tile).toBeVisible();
  await game.element.locator(".card .main").tap();
  await game.wait(600);
  await page.touchscreen.tap(...up);
  await game.is({ status: "running", heading: "up" });

  await game.button("Pause").tap();
  await expectStored(game, "choices").toMatchObject({ steering: "buttons" });
  await game.reload();
  await expect(arrow(game, "up")).toBeVisible();
  await expect(tile).toBeHidden();

  await game.board.tap({ position: { x: 10, y: 10 } });
  await (await game.drag([200, 300], [180, 300], [150, 300]))();
  await game.button("Pause").tap();
  await expect(tile).toBeVisible();
  await expect(arrow(game, "up")).toBeHidden();
});

test("steering buttons that are set to Always are there before the start, upright and sideways", async ({
  game,
  page,
}) => {
  await game.open("?controls=full");
  for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    await game.layOut();
    await arrow(game, "up").tap({ trial: true });
    await expect(page.locator(".way-versus")).toBeHidden();
  }
});

test("a swipe up that starts on the Down button goes up", async ({ game }) => {
  await game.embed('speed=1000 style="height:600px"');
  const { swipe, lift } = await hand(game);
  const swipeFromDown = async () => {
    await swipe(1, await middleOf(arrow(game, "down")), [0, -60]);
    await lift(1);
  };
  await swipeFromDown();
  await game.is({ steps: 1, heading: "up" });

  // Once the player has used a button, those act as the finger lands.
  await arrow(game, "right").tap();
  await game.steps(1);
  await swipeFromDown();
  await game.steps(2);
  await game.is({ heading: "up" });
});

test("a steering button acts once: under a still finger, and from then on as the finger lands", async ({ game }) => {
  await game.embed('style="height:600px"');
  const { put, lift } = await hand(game);
  await put(1, await middleOf(arrow(game, "up")));
  await game.wait(150);
  await game.is({ steps: 1, heading: "up" });
  await lift(1);
  await game.wait(64);
  await put(1, await middleOf(arrow(game, "left")));
  await game.wait(48);
  await game.is({ steps: 2, heading: "left" });
  await lift(1);

  await game.embed('stepwise style="height:600px"');
  for (const heading of ["up", "up", "left"]) await arrow(game, heading).tap();
  await game.wait(300);
  await game.is({ steps: 3 });
});

test("a swipe over the tiles starts the game, goes on steering, and opens nothing", async ({ game, page }) => {
  await game.open();
  const { swipe, put, lift } = await hand(game);
  const [x, y] = await middleOf(page.locator(".way-versus"));
  await swipe(1, [x, y], [0, -40]);
  await game.is({ status: "running", heading: "up" });
  await put(1, [x - 40, y - 40]);
  await lift(1);
  await game.steps(1);
  await game.is({ status: "running", heading: "left" });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a tap right after a flick presses its button, once", async ({ game }) => {
  await game.open();
  await (await game.drag([200, 400], [200, 360], [200, 300]))();
  await game.button("Pause").tap();
  await game.layOut();
  await game.is({ status: "paused", heading: "up" });
});

test("resting fingers block no swipe and no button, and end no pause as they lift", async ({ game }) => {
  await game.open("?players=person+person");
  const { put, lift, swipe } = await hand(game);
  await game.press("Space");
  // One lands after the finger that steers, and one before.
  await put(1, [200, 560]);
  await put(2, [60, 560]);
  await put(3, [60, 280]);
  await put(1, [200, 510]);
  await swipe(4, [200, 280], [0, 50]);
  await game.steps(1);
  expect(await headings(game)).toEqual(["up", "down"]);

  await put(5, await middleOf(game.button("Pause")));
  await lift(5);
  await game.is({ status: "paused" });
  for (const id of [1, 2, 3, 4]) await lift(id);
  await game.is({ status: "paused" });
});
