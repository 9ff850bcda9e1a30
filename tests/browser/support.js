import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { fromRoot, ROOT } from "../../scripts/lib/run.js";
import { files, listen } from "../../scripts/lib/serve.js";
import { Universe } from "../support/checkout-engine.js";
import { readStored } from "./stored.js";

export { expect };

export const NOW = new Date("2030-03-04T10:00:00Z");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const pinned = (name) => readFileSync(fromRoot(`tests/data/replays/${name}.txt`), "utf8").split(/\r?\n/)[0];

/** Serves a folder under a sub-path, with extra pages made by the test. */
export async function serve(folder, headers = {}) {
  const [pages, statics] = [new Map(), files(folder)];
  const server = await listen((request, response) => {
    if (!request.url.startsWith("/sub/path/")) return response.writeHead(404).end();
    request.url = request.url.slice("/sub/path".length);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const page = pages.get(request.url.slice(1));
    if (!page) return statics(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers }).end(page.body);
  });
  const url = `${server.url}sub/path/`;
  const add = (body, { name = `page-${pages.size}.html`, headers } = {}) => {
    pages.set(name, { body, headers });
    return url + name;
  };
  return { url, add, close: server.close };
}

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">${body}`;

/** One page's first game, with the clock in the test's hands. */
export class Player {
  constructor(page, server) {
    Object.assign(this, { page, server });
    this.element = page.locator("snake-game").first();
    this.board = this.element.locator("[part=board]");
  }

  async open(path = "") {
    await this.page.goto(new URL(path, this.server.url).href);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits for a game or an error, and draws it. */
  async settle() {
    const isSettled = () => {
      const game = document.querySelector("snake-game");
      return !!(game?.state?.columns || game?.shadowRoot?.querySelector("[role=alert]"));
    };
    await expect.poll(() => this.page.evaluate(isSettled), { intervals: [25] }).toBe(true);
    await this.layOut();
  }

  /** Observers report in the browser's own frames, which the test's clock does not drive. */
  async layOut() {
    await this.page.evaluate(
      () =>
        new Promise((done) => {
          const observer = new IntersectionObserver(() => done(observer.disconnect()));
          observer.observe(document.documentElement);
        }),
    );
    await this.wait(16);
  }

  host(body) {
    return this.open(this.server.add(hostPage(`<script type="module" src="${this.server.script}"></script>${body}`)));
  }

  /** A focused game in a page of its own. */
  async embed(attributes = "", rest = "") {
    await this.host(`<snake-game ${attributes}></snake-game>${rest}`);
    await this.element.focus();
  }

  run = (work, argument) => this.element.evaluate(work, argument);
  state = () => this.page.evaluate(() => document.querySelector("snake-game").state);
  wait = (ms) => this.page.clock.runFor(ms);
  pixels = () => this.board.evaluate((canvas) => canvas.toDataURL());
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();
  events = () => this.page.evaluate(() => window.heard.splice(0));
  stored = (name) => readStored(this.page, name);

  async is(expected) {
    expect(await this.state()).toMatchObject(expected);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Each look follows one long frame, since drawing the frames between would take most of a test's time. */
  async until(isThere, { mostMs = 60_000, frameMs = 48 } = {}) {
    for (let ms = 0; !isThere(await this.state()); ms += frameMs) {
      if (ms >= mostMs) throw new Error(`After ${ms} ms the game has not come to ${isThere}`);
      await this.page.clock.fastForward(frameMs);
    }
  }

  steps = async (count) => {
    const goal = (await this.state()).steps + count;
    await this.until(({ steps }) => steps >= goal);
  };

  /** Plays to the end, or to a pause. Neither can be overshot, so the frames are nearly as long as a game allows. */
  runOut = () => this.until(({ status }) => status !== "running", { frameMs: 96 });

  /** A result takes no key until it has been shown. Its fading in is CSS, which the test's clock does not drive. */
  async seeResult() {
    await this.page.clock.fastForward(1200);
    await this.page.evaluate(() => {
      const result = document.querySelector("snake-game").shadowRoot.querySelector(".result");
      for (const animation of result?.getAnimations({ subtree: true }) ?? []) animation.finish();
    });
  }

  finish = () => this.runOut().then(() => this.seeResult());

  /** Frames and timers that fire in the next two seconds. */
  async wakeUps() {
    await this.page.evaluate(() => Object.assign(window, { wakeUps: 0 }));
    await this.wait(2000);
    return this.page.evaluate(() => window.wakeUps);
  }

  async menu(...buttons) {
    await this.element.focus();
    await this.press("Escape");
    await expect(this.page.getByRole("dialog")).toBeVisible();
    for (const name of buttons) await this.button(name).click();
  }

  /** Moves a finger through these points. It stays down until the function that this returns is called. */
  async drag(...points) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [place, [x, y]] of points.entries()) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: place ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    return () => devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Steers with real keys, as the greedy pilot would, so that the game counts as a person's. */
  async eat(foods) {
    const guide = Universe.from_replay(await this.run((game) => game.getReplay()));
    guide.set_pilot("greedy");
    while (guide.eaten() < foods && !guide.status()) {
      guide.tick();
      const key = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][guide.heading()];
      const before = (await this.state()).steps;
      await this.press(key);
      await this.until(({ steps }) => steps > before);
    }
  }
}

/** Runs in the page. `notes` then gathers each note's pitch in hertz, and `contexts` holds the last one's context. */
export function recordNotes() {
  Object.assign(window, { notes: [], contexts: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.contexts = [this.context];
    window.notes.push(Math.round(this.frequency.value));
    start.call(this, at);
  };
}

function instrument() {
  window.heard = [];
  window.wakeUps = 0;
  // Games with no given seed differ from each other, but are the same on every run.
  let draws = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++draws);
  for (const name of ["start", "step", "eat", "pause", "resume", "end", "menu", "error"]) {
    addEventListener(`snake-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
  }
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule(
        (...args) => {
          window.wakeUps++;
          callback(...args);
        },
        ...rest,
      );
  }
}

export const test = base.extend({
  /**
   * Tests run on dist/, which is what players get, and loads far sooner than the checkout's many modules.
   * One that imports a module, or holds one back by its name, has "@checkout" in its title.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  isCheckout: ({}, use, { tags }) => use(tags.includes("@checkout")),
  server: async ({ isCheckout }, use) => {
    const server = await serve(isCheckout ? ROOT : fromRoot("dist"));
    await use({ ...server, script: isCheckout ? "www/game/index.js" : "snake-game.js" });
    server.close();
  },
  /** Any uncaught error fails the test. */
  game: async ({ page, context, server }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await context.clock.install({ time: NOW.getTime() - 3_600_000 });
    await context.clock.pauseAt(NOW);
    await context.addInitScript(instrument);
    await use(new Player(page, server));
    expect(errors).toEqual([]);
  },
});
