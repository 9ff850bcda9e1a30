import { store } from "./site.js";
import { expect, PHONE, test } from "./support.js";

const LARGE = 'columns="92" rows="66" seed="1" controls="bar"';
const FULL_PAGE = "<style>body { margin: 0 } snake-game { height: 100vh }</style>";
/** A colour that only the snake has. */
const MAGENTA = 'style="--snake-body: #ff00ff"';

/** The box round the snake, in CSS pixels from the canvas's corner. The small map's corner is left out. */
const snakeBox = (game) =>
  game.board.evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const points = [];
    for (let at = 0; at < data.length; at += 4) {
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)].map((pixels) => pixels / devicePixelRatio);
      const isOnMap = y < 110 && x > canvas.clientWidth - 110;
      if (data[at] > 240 && data[at + 1] < 20 && data[at + 2] > 240 && !isOnMap) points.push([x, y]);
    }
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large board fills the room under the bar, with large cells, and the button shows it whole", async ({
    game,
  }) => {
    await game.embed(`${LARGE} ${MAGENTA}`, FULL_PAGE);
    await game.layOut();
    const canvas = await game.board.boundingBox();
    expect([canvas.width, canvas.y + canvas.height]).toEqual([390, 844]);
    expect(canvas.y).toBeLessThan(60);
    const near = await snakeBox(game);
    expect(near.bottom - near.top).toBeGreaterThan(12);

    await game.button("Whole board").click();
    await game.layOut();
    await expect(game.button("Whole board")).toHaveAttribute("aria-pressed", "true");
    const whole = await game.board.boundingBox();
    expect(whole.width / whole.height).toBeCloseTo(92 / 66, 1);
    const far = await snakeBox(game);
    expect(far.bottom - far.top).toBeLessThan(6);
  });

  for (const attributes of ['mode="console"', `${LARGE} autoplay pilot="greedy"`, `${LARGE} players="person person"`]) {
    test(`there is no camera with ${attributes}`, async ({ game }) => {
      await game.embed(attributes, FULL_PAGE);
      const { width, height } = await game.board.boundingBox();
      expect(width).toBeGreaterThan(height);
      await expect(game.button("Whole board")).toHaveCount(0);
    });
  }

  for (const theme of ["jade", "contrast", "lattice", "console"]) {
    test(`in ${theme} the snake stays in view, with room ahead, across an edge that wraps`, async ({ game }) => {
      await game.embed(`${LARGE} edges="wrap" theme="${theme}" ${MAGENTA}`, FULL_PAGE);
      await game.press("ArrowRight");
      for (let look = 0; look < 8; look++) {
        await game.steps(10);
        const { left, right } = await snakeBox(game);
        expect(left).toBeGreaterThan(0);
        expect(right).toBeLessThan(390 - 7 * 16);
      }
      expect((await game.state()).head.x).toBeLessThan(23);
    });
  }

  test("the view glides, but under reduced motion it holds still while the snake crosses it", async ({
    game,
    page,
  }) => {
    const travel = async () => {
      await game.embed(`${LARGE} ${MAGENTA}`, FULL_PAGE);
      await game.press("ArrowRight");
      const before = await snakeBox(game);
      await game.steps(6);
      return (await snakeBox(game)).right - before.right;
    };
    expect(await travel()).toBeLessThan(2 * 16);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await travel()).toBeGreaterThan(5 * 16);
  });

  test("a paused game's card leaves the snake in view, and the camera then asks for no frames", async ({ game }) => {
    await game.embed(`${LARGE} ${MAGENTA}`, FULL_PAGE);
    await game.press("ArrowDown");
    await game.steps(8);
    await game.press("Space");
    await game.wait(3000);
    const { y } = await game.board.boundingBox();
    const snake = await snakeBox(game);
    const card = await game.element.locator("[part=card]").boundingBox();
    expect(card.y > y + snake.bottom || card.y + card.height < y + snake.top).toBe(true);
    expect(await game.wakeUps()).toBe(0);
  });

  test("a large board from the settings gets its camera on the site's first screen", async ({ game }) => {
    await store(game, { settings: { size: "custom", columns: 92, rows: 66 } });
    await game.open();
    await expect(game.button("Whole board")).toBeVisible();
  });

  test("a switch of view that turns the board pauses the game", async ({ game }) => {
    await game.open("?columns=92&rows=66&seed=1");
    await game.press("ArrowDown");
    await game.button("Whole board").tap();
    await game.is({ status: "paused" });
  });

  test("on the site a large board is not turned, and fills the page once it is played", async ({ game }) => {
    await game.open("?columns=92&rows=66&seed=1");
    await game.layOut();
    const tile = await game.page.locator(".way-classic").boundingBox();
    const waiting = await game.board.boundingBox();
    expect(waiting.y + waiting.height).toBeLessThanOrEqual(tile.y);
    await game.press("ArrowDown");
    await game.layOut();
    await game.is({ heading: "down" });
    expect((await game.board.boundingBox()).height).toBeGreaterThan(720);
  });
});

test("an embed keeps its size whether it shows the camera's view or the whole board", async ({ game }) => {
  await game.embed(LARGE, "<style>snake-game { width: 480px }</style>");
  const withCamera = await game.element.boundingBox();
  await game.button("Whole board").click();
  expect(await game.element.boundingBox()).toEqual(withCamera);
});

test("the camera comes and goes as the window is resized", async ({ game, page }) => {
  await game.embed(LARGE, FULL_PAGE);
  await expect(game.button("Whole board")).toHaveCount(0);
  await page.setViewportSize({ width: 500, height: 700 });
  await expect(game.button("Whole board")).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(game.button("Whole board")).toHaveCount(0);
});
