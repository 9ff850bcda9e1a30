// These run in a page whose game is in a room.

/**
 * @typedef {object} Notes
 * @property {number} seat
 * @property {number} columns
 * @property {{ steps: number, head: number, at: number, from?: number }[]} drawn Each step of the player's own snake as it
 *   was first drawn. A turn has the cell that it was made on.
 * @property {string} replay
 */

/**
 * Steers by real key events, each at any moment of its step, until the round ends. In a meadow it dashes now and then.
 * @param {number} stepMs
 * @returns {Promise<Notes>}
 */
export function playAndNote(stepMs) {
  const game = /** @type {import("../../www/game/index.js").SnakeGame} */ (document.querySelector("snake-game"));
  const WAYS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
  /** @type {Notes["drawn"]} */
  const drawn = [];
  /** @type {import("../../www/game/index.js").State | undefined} */
  let last;
  let dashes = false;

  function steer() {
    const { head, heading, columns, rows, snakes } = game.state;
    const taken = new Set(snakes.flatMap(({ body }) => body));
    const roomOf = (/** @type {number[]} */ [dx, dy]) =>
      [1, 2, 3, 4].findIndex((far) => {
        const [x, y] = [head.x + dx * far, head.y + dy * far];
        return far === 4 || x < 0 || y < 0 || x >= columns || y >= rows || taken.has(y * columns + x);
      });
    const merits = Object.entries(WAYS).map(([name, way]) => {
      return { name, merit: roomOf(way) + Math.random() + (name.toLowerCase() === heading ? 0.25 : 0) };
    });
    const [{ name, merit }] = merits.sort((a, b) => b.merit - a.merit);
    game.dispatchEvent(new KeyboardEvent("keydown", { code: `Arrow${name}` }));
    if (snakes.length < 32) return;
    dashes = merit >= 3 && Math.random() < (dashes ? 0.75 : 0.04);
    game.dispatchEvent(new KeyboardEvent(dashes ? "keydown" : "keyup", { code: "ShiftLeft" }));
  }

  return new Promise((resolve) => {
    game.addEventListener("snake-step", ({ detail }) => {
      const { steps, heading, snakes, room } = detail;
      const seat = room?.seat ?? 0;
      const [head] = snakes[seat].body;
      const hasTurned = last?.steps === steps - 1 && last.heading !== heading;
      if (head !== undefined && steps > (drawn.at(-1)?.steps ?? 0)) {
        drawn.push({ steps, head, at: performance.now(), from: hasTurned ? last?.snakes[seat].body[0] : undefined });
      }
      last = detail;
      setTimeout(steer, Math.random() * stepMs);
    });
    game.addEventListener("snake-end", ({ detail }) =>
      resolve({ seat: detail.room?.seat ?? 0, columns: detail.columns, drawn, replay: detail.replay ?? "" }),
    );
  });
}

/** The game's clock is stopped meanwhile, so that only the key can change the picture. */
export async function framesToShowKey() {
  const game = /** @type {import("../../www/game/index.js").SnakeGame} */ (document.querySelector("snake-game"));
  const canvas = /** @type {HTMLCanvasElement} */ (game.shadowRoot?.querySelector("[part=board]"));
  const nextPicture = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(canvas.toDataURL()))));
  await new Promise((resolve) => setTimeout(resolve, 700 + 135 * Math.random()));
  const stoppedAt = performance.now();
  performance.now = () => stoppedAt;
  let [before, still] = [await nextPicture(), await nextPicture()];
  while (before !== still) [before, still] = [still, await nextPicture()];
  game.dispatchEvent(
    new KeyboardEvent("keydown", { code: /up|down/.test(game.state.heading) ? "ArrowLeft" : "ArrowUp" }),
  );
  let frames = 1;
  while (frames < 10 && (await nextPicture()) === still) frames++;
  Reflect.deleteProperty(performance, "now");
  return frames;
}

/** @returns {Promise<string>} How long it is from asking for quick play to the end of the first frame with a seat in it. */
export function timeToJoin() {
  const game = /** @type {import("../../www/game/index.js").SnakeGame} */ (document.querySelector("snake-game"));
  const began = performance.now();
  return new Promise((resolve) => {
    game.addEventListener("snake-start", ({ detail: { room, steps } }) => {
      const tell = () => resolve(`${Math.round(performance.now() - began)} ms at step ${steps}`);
      if (typeof room?.seat === "number") requestAnimationFrame(() => setTimeout(tell));
    });
    game.setAttribute("room", "quick");
  });
}
