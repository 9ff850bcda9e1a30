// What playing costs the main thread, against the least that any moving canvas can cost.

import { HEADINGS } from "../../www/game/engine/state.js";
import { engine, quantile, row } from "../report.js";
import { openPage, sampleMainThread } from "./page.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("../../www/game/element/element.js").SnakeGame} SnakeGame
 * @typedef {import("../../www/game/engine/state.js").Heading} Heading
 * @typedef {{ replay: string, step?: number, headings?: Heading[] }} Script Without `headings` the replay is watched.
 * @typedef {{ name: string, theme: string, script: () => Script }} Case
 */

const ROUNDS = 3;
const FRAMES_PER_SECOND = 60;
/** More than any sample plays. */
const SCRIPTED_STEPS = 1000;

/** @type {Case[]} */
const CASES = [
  { name: "the default look, from the start", theme: "jade", script: () => soloFrom(0) },
  { name: "the default look, from length 150", theme: "jade", script: () => soloFrom(150) },
  {
    name: "the default look, from length 5,000 on 128×128",
    theme: "jade",
    script: () => soloFrom(5010, { width: 128, height: 128, start_length: 5000 }),
  },
  { name: "the default look, an arena of eight from step 300", theme: "jade", script: arena },
  {
    name: "the default look, in the dark with portals, beads, wings, poison and peace, from step 300",
    theme: "jade",
    script: () => watched({ twists: ["dark", "portals", "beads", "wings", "poison", "peace"] }),
  },
  {
    name: "the default look, in the dark with mirror, flip and peace, from step 300",
    theme: "jade",
    script: () => watched({ twists: ["dark", "mirror", "flip", "peace"] }),
  },
  ...["terminal", "lattice", "console"].map((theme) => ({
    name: `\`${theme}\`, from the start`,
    theme,
    script: () => soloFrom(0),
  })),
];

function arena() {
  return watched({ snakes: 8, contest: "arena" });
}

/** @param {object} options @returns {Script} */
function watched(options) {
  const game = new engine.Universe({ seed: 1, ...options });
  for (const { seat } of game.snakes()) game.set_pilot_of(seat, "rival");
  while (!game.is_over() && game.steps() < 300 + SCRIPTED_STEPS) game.tick();
  const replay = game.replay();
  game.free();
  return { replay, step: 300 };
}

/**
 * A game that has reached a length, and the heading of each of its next steps.
 * @param {number} length
 * @param {object} [options]
 * @returns {Script}
 */
function soloFrom(length, options) {
  const game = new engine.Universe({ seed: 1, ...options });
  game.set_pilot("champion");
  while (game.length() < length && game.status() === engine.Status.Running) game.tick();
  const replay = game.replay();
  const headings = Array.from({ length: SCRIPTED_STEPS }, () => {
    game.tick();
    return HEADINGS[game.heading()];
  });
  game.free();
  return { replay, headings };
}

/**
 * A second is counted in frames, since a busy machine drops some, and a page that drew fewer would seem cheaper.
 * @param {import("@playwright/test").Page} page It asks for one animation frame on each frame.
 */
async function msPerSecond(page) {
  const frames = await page.evaluateHandle(() => {
    const tally = { count: 0 };
    const request = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => {
      tally.count++;
      return request(callback);
    };
    return tally;
  });
  const count = () => frames.evaluate((tally) => tally.count);
  let before = 0;
  const { busyMs } = await sampleMainThread(page, async () => {
    before = await count();
  });
  return (busyMs / ((await count()) - before)) * FRAMES_PER_SECOND;
}

/**
 * Plays on the site as a person would, with a turn where one is needed, so that no pilot's thinking is counted.
 * @param {Browser} browser
 * @param {string} url
 * @param {Script} script
 */
async function costOfPlaying(browser, url, script) {
  const page = await openPage(browser);
  await page.goto(script.headings ? url : `${url}#replay=${script.replay}`, { waitUntil: "networkidle" });
  const element = page.locator("snake-game");
  if (!script.headings) await element.locator(".track input").fill(String(script.step));
  await element.evaluate((/** @type {SnakeGame} */ game, { replay, headings = [] }) => {
    if (headings.length > 0) game.load(replay);
    game.focus();
    const steer = () => {
      const heading = headings.shift();
      if (heading && heading !== game.state.heading) game.turn(heading);
    };
    game.addEventListener("snake-step", steer);
    // Resuming an unplayed game takes a step at once, so the first turn must be in before it.
    steer();
    game.resume();
  }, script);
  const cost = await msPerSecond(page);
  const status = await element.evaluate((/** @type {SnakeGame} */ game) => game.state.status);
  if (status !== "running") throw new Error(`The measured game is ${status}`);
  await page.close();
  return cost;
}

/** @param {Browser} browser @param {string} site */
async function defaultCanvasSize(browser, site) {
  const page = await openPage(browser);
  await page.goto(site, { waitUntil: "networkidle" });
  const board = page.locator("snake-game canvas");
  const size = await board.evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => ({ width, height }));
  await page.close();
  return size;
}

/** @param {Browser} browser @param {{ width: number, height: number }} size */
async function costOfFloor(browser, { width, height }) {
  const page = await openPage(browser);
  await page.setContent(`<canvas width="${width}" height="${height}"></canvas>`);
  await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillRect(0, 0, canvas.width, canvas.height);
    let frames = 0;
    const draw = () => {
      frames++;
      pen.fillStyle = frames % 2 ? "red" : "blue";
      pen.fillRect(44, 44, 44, 44);
      requestAnimationFrame(draw);
    };
    draw();
  });
  const cost = await msPerSecond(page);
  await page.close();
  return cost;
}

/** @param {Browser} browser @param {string} site */
export async function measurePlay(browser, site) {
  const size = await defaultCanvasSize(browser, site);
  const games = CASES.map((game) => ({ ...game, script: game.script(), costs: /** @type {number[]} */ ([]) }));
  const floors = [];
  // Each round measures everything, so that a change in the machine's speed falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(await costOfFloor(browser, size));
    for (const { theme, script, costs } of games) {
      costs.push(await costOfPlaying(browser, `${site}?theme=${theme}`, script));
    }
  }

  const floor = quantile(floors, 0.5);
  row(`the floor: one square changes each frame on ${size.width}×${size.height}`, `${floor.toFixed(0)} ms a second`);
  for (const { name, costs } of games) {
    const cost = quantile(costs, 0.5);
    row(`playing in ${name}`, `${(cost / floor).toFixed(2)}× the floor (${cost.toFixed(0)} ms a second)`);
  }
}
