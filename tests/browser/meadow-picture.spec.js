import { expect, PHONE, test } from "./support.js";

const SEASONS = ["spring", "summer", "autumn", "winter"];

/**
 * Runs in the page. Paints a game's ground whole and from tiles, and compares the two.
 * Also gives how far from the floor's colour the median stone is, and the median cell without one.
 */
async function surveyGround({ options, looks }) {
  const load = (path) => import(new URL(`www/game/${path}.js`, location.href));
  const [{ Game }, { FrameSource }, { Painter }, { makeStage }, { Tiles }, { offscreen }, { distance }] =
    await Promise.all(
      [
        "engine/game",
        "engine/frame",
        "paint/painter",
        "paint/stage",
        "paint/camera/tiles",
        "paint/surface",
        "paint/colours",
      ].map(load),
    );
  const size = 16;
  const game = Game.deal(options);
  const { width, height } = game.rules;
  const frame = new FrameSource(game).current("ready");
  const [whole, tiled] = [0, 1].map(() => offscreen(width * size, height * size));
  const painter = new Painter(whole.canvas);
  painter.setLook(looks);
  const stage = { ...makeStage(whole.canvas, painter.theme, game.rules), size };
  stage.style.drawGround(whole, stage, frame.cells, frame);
  const tiles = new Tiles();
  tiles.prepare(stage, frame, [stage.view]);
  tiles.draw(tiled, stage.view, size);

  const [one, other] = [whole, tiled].map((pen) => pen.getImageData(0, 0, width * size, height * size).data);
  const isInside = (at) => [(at >> 2) % (width * size), (at >> 2) / (width * size)].every((pixels) => pixels > size);
  const mismatches = one.filter((value, at) => Math.abs(value - other[at]) > 48 && isInside(at)).length;
  const apart = Array.from(frame.cells, (_, cell) => {
    const { data } = tiled.getImageData((cell % width) * size + 2, Math.floor(cell / width) * size + 2, 12, 12);
    const mean = (channel) => Math.round(data.filter((_, at) => at % 4 === channel).reduce((a, b) => a + b) / 144);
    const hex = [0, 1, 2].map((channel) => mean(channel).toString(16).padStart(2, "0")).join("");
    return distance(`#${hex}`, stage.theme.board);
  });
  const median = (isStone) => {
    const sorted = apart.filter((_, cell) => (frame.cells[cell] === 1) === isStone).sort((a, b) => a - b);
    return sorted[sorted.length >> 1];
  };
  return { mismatches, stones: median(true), floor: median(false) };
}

for (const colorScheme of ["light", "dark"]) {
  test(`a meadow's tiles meet without a seam, and its thickets stand out, when ${colorScheme} @checkout`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await game.embed();
    for (const board of SEASONS) {
      const options = { contest: "meadow", seed: 4, width: 64, height: 64, snakes: 8 };
      const { mismatches, stones, floor } = await page.evaluate(surveyGround, { options, looks: { board } });
      expect(mismatches, board).toBeLessThan(200);
      expect(stones, board).toBeGreaterThan(40);
      expect(floor, board).toBeLessThan(20);
    }
  });
}

test("a maze's tiles show what its whole picture does @checkout", async ({ game, page }) => {
  await game.embed();
  const row = (y) => Array.from({ length: 50 }, (_, x) => ((x % 7 < 2 && y % 5 < 2) || (y === 8 && x > 9) ? "#" : "."));
  const level = Array.from({ length: 30 }, (_, y) => row(y).join("")).join("\n");
  for (const looks of [...SEASONS.map((board) => ({ board })), { theme: "lattice" }, { theme: "console" }]) {
    const { mismatches } = await page.evaluate(surveyGround, { options: { level }, looks });
    expect(mismatches, JSON.stringify(looks)).toBeLessThan(200);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** How many pixels near the middle of the view have the colour that only the player's snake has. */
  const ownPixels = (game) =>
    game.board.evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, height / 5, width, height * 0.6);
      return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 20 && data[at + 2] > 240).length;
    });

  test("after a crash the camera is where the snake comes back before it does", async ({ game }) => {
    await game.embed(
      'contest="meadow" seed="5" controls="none" style="--snake-body: #ff00ff; height: 100vh"',
      "<style>body { margin: 0 }</style>",
    );
    const isOnBoard = ({ snakes }) => snakes[0].body.length > 0 && snakes[0].status === "running";
    await game.press("ArrowUp");
    await game.until((state) => !isOnBoard(state));
    await game.wait(600);
    expect(await ownPixels(game)).toBe(0);
    await game.until(isOnBoard);
    expect(await ownPixels(game)).toBeGreaterThan(50);
  });
});
