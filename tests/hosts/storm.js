// Random input for a page that keeps its own clock. The seed fixes what is done, but not what it lands on.

import { expect } from "../browser/rooms.js";
import { dice } from "./support.js";

const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight w a s d Space Enter Enter p r t m x Escape Tab Tab".split(" ");
const DASH_KEYS = ["Space", "Shift"];
const TEXTS = ["", "Mei", "<b>安</b> 🐍", "BCDFGH", "x".repeat(40)];

/** Runs in the page, before the site. */
function rig() {
  // Playwright cannot resize a window that is in full screen.
  Element.prototype.requestFullscreen = async () => {};

  // These do what the history's own do, but tell when they have arrived, and never leave the site.
  window.travels = [];
  for (const way of ["back", "forward"])
    history[way] = () => window.travels.push(Promise.allSettled(Object.values(navigation[way]())));

  const holdBack = (event) => {
    const isBarred = (target) => sessionStorage.barred && target.matches?.(sessionStorage.barred);
    if (event.composedPath().some(isBarred)) event.stopPropagation();
  };
  addEventListener("click", holdBack, { capture: true });

  // What the element has heard goes with a reload, whereas an uncaught error fails the test.
  addEventListener("snake-error", ({ detail: { code, message } }) => {
    if (/crashed|room_failed|malformed|not_your_seat/.test(code)) throw new Error(`${code}: ${message}`);
  });
}

/** Runs in the page. The site may answer one Back with another. */
async function travel(way) {
  history[way]();
  while (window.travels.length) {
    await window.travels.shift();
    await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page. It clicks a control of whatever is uppermost, or types in it. */
function useControl([place, text]) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scopes = dialog ? [dialog] : [document, document.querySelector("snake-game").shadowRoot ?? document];
  const controls = scopes
    .flatMap((scope) => [...scope.querySelectorAll("button, input, select, summary")])
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert]"));
  const control = controls[place % controls.length];
  if (!control || control.disabled || control.readOnly) return;
  control.focus();
  if (control.options) control.selectedIndex = place % control.options.length;
  else if (control.type === "text") control.value = text;
  else return control.click();
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
}

export class Storm {
  #requests = new Set();

  /** Call before the player opens the site. */
  static async over(player, seed) {
    await player.page.addInitScript(rig);
    return new Storm(player, seed);
  }

  constructor(player, seed) {
    const { page } = player;
    const { below, pick } = dice(seed);
    const point = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
    const drag = async () => {
      await page.mouse.move(...point());
      await page.mouse.down();
      await page.mouse.move(...point(), { steps: 3 });
      await page.mouse.up();
    };
    const gusts = [
      [10, () => player.press(pick(KEYS))],
      [10, () => page.evaluate(useControl, [below(1000), pick(TEXTS)])],
      [2, () => page.keyboard[pick(["down", "up"])](pick(DASH_KEYS))],
      [2, () => page.mouse.click(...point())],
      [1, drag],
      [1, () => page.setViewportSize({ width: 200 + below(800), height: 200 + below(600) })],
      [1, () => player.setHidden(below(3) === 0)],
      [2, () => page.evaluate(travel, "back")],
      [1, () => page.evaluate(travel, "forward")],
      // Some gusts are to meet a page that is still starting, but not most.
      [1, () => page.reload().then(() => below(3) && this.lull())],
    ].flatMap(([weight, gust]) => Array(weight).fill(gust));
    Object.assign(this, { player, page, gust: () => pick(gusts)() });

    page.on("filechooser", () => {});
    page.on("request", (request) => this.#requests.add(request));
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.#requests.delete(request));
    // A reload drops the requests of the page before it, and does not always say so.
    page.on("domcontentloaded", () => this.#requests.clear());
  }

  /** From now on, even after a reload, the controls with these selectors do nothing. */
  bar(...selectors) {
    return this.page.evaluate((barred) => sessionStorage.setItem("barred", barred), selectors.join());
  }

  /** Waits for any panel or answer that is still on its way. */
  async lull() {
    await this.player.layOut();
    await expect.poll(() => Array.from(this.#requests, (request) => request.url()), { intervals: [25] }).toEqual([]);
  }

  /** Lets go of everything, and shuts every panel. */
  async dieDown() {
    for (const key of DASH_KEYS) await this.page.keyboard.up(key);
    await this.page.setViewportSize({ width: 800, height: 600 });
    await this.player.setHidden(false);
    await this.player.settle();
    await this.lull();
    await this.bar();
    await this.page.evaluate(() => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
    await expect(this.page.locator(".panel > *")).toHaveCount(0);
  }
}
