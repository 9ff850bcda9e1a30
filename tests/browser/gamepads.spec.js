// Gamepads that come, go and are listed twice. tests/node/pads.test.js has how each kind is read.

import { addPadSupport } from "./site.js";
import { expect, test } from "./support.js";

const [A, B, UP, DOWN] = [0, 1, 12, 13];
const headings = async (game) => (await game.state()).snakes.map(({ heading }) => heading);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.pads = [null, null];
    navigator.getGamepads = () => window.pads;
  }),
);

async function plug(game, index, id) {
  await game.page.evaluate(
    ([index, id]) => {
      window.pads[index] = { index, id, mapping: "standard", axes: [0, 0], buttons: Array(16).fill({}) };
      dispatchEvent(new Event("gamepadconnected"));
    },
    [index, id],
  );
  await game.wait(16);
}

async function unplug(game, index) {
  await game.page.evaluate((index) => {
    const [gamepad] = window.pads.splice(index, 1, null);
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  }, index);
  await game.wait(16);
}

/** On each of these listings in turn, a frame apart. */
async function push(game, button, ...listings) {
  for (const pressed of [true, false]) {
    for (const index of listings) {
      await game.page.evaluate(
        ([index, button, pressed]) => window.pads[index].buttons.splice(button, 1, { pressed }),
        [index, button, pressed],
      );
      await game.wait(16);
    }
    await game.wait(32);
  }
}

test("unplugging the pad in use pauses, and unplugging another does not", async ({ game }) => {
  await game.embed("mode=torus");
  await plug(game, 0, "One");
  await plug(game, 1, "Two");
  await push(game, UP, 0);
  await unplug(game, 1);
  await game.is({ status: "running" });
  await unplug(game, 0);
  await game.is({ status: "paused" });

  await plug(game, 0, "One");
  await push(game, A, 0);
  await game.press("ArrowLeft");
  await unplug(game, 0);
  await game.is({ status: "running" });
});

test("pads that come back in each other's places have their own seats again", async ({ game }) => {
  await game.embed('players="person person"');
  await plug(game, 0, "One");
  await plug(game, 1, "Two");
  for (const index of [0, 1, 0]) await push(game, A, index);
  await game.is({ status: "running" });
  await unplug(game, 1);
  await game.is({ status: "paused" });
  await unplug(game, 0);
  await plug(game, 0, "Two");
  await plug(game, 1, "One");
  await push(game, DOWN, 0);
  await push(game, UP, 1);
  await game.steps(1);
  expect(await headings(game)).toEqual(["up", "down"]);
});

test("a pad that is listed twice is one pad, in a game, a panel and a match @checkout", async ({ game, page }) => {
  const open = async (query) => {
    await game.open(query);
    await addPadSupport(game);
    await plug(game, 0, "Wireless Controller");
    await plug(game, 1, "Xbox 360 Controller");
  };
  await open("");
  await push(game, A, 0, 1);
  await game.is({ status: "running" });
  await push(game, B, 1, 0);
  await expect(page.getByRole("dialog")).toBeVisible();
  await push(game, B, 0, 1);
  await game.layOut();
  await expect(page.getByRole("dialog")).toBeHidden();

  await open("?players=person+person");
  await push(game, UP, 0, 1);
  await game.steps(1);
  expect(await headings(game)).toEqual(["up", "left"]);
});
