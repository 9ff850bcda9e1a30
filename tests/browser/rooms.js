// Players in rooms on the real server. Its clock is its own, so these pages keep theirs, and tests wait for what they see.

import { test as base, expect } from "@playwright/test";
import { DelayingProxy } from "../../scripts/lib/delaying-proxy.js";
import { startGameServer } from "../../scripts/lib/game-server.js";
import { fromRoot } from "../../scripts/lib/run.js";
import { hostPage, Player, serve } from "./support.js";

export { expect };

/** Nobody who goes straight on ever crashes. */
export const ENDLESS = "contest=arena edges=wrap twists=peace";
/** An arena so full of food that the first of two snakes soon wins it, though nobody steers. */
export const BRIEF = {
  contest: "arena",
  goal: "3",
  foods: "16",
  columns: "6",
  rows: "6",
  edges: "wrap",
  speed: "40",
  seed: "2",
};
export const asAttributes = (rules) =>
  Object.entries(rules)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

export class Guest extends Player {
  wait = async () => {};
  room = async () => (await this.state())?.room;
  card = this.page.locator("[part=room]");
  banner = this.page.locator("[part=room-status]");

  reaches = (wanted) => expect.poll(this.state, { intervals: [50], timeout: 60_000 }).toMatchObject(wanted);
  isIn = (room = {}) => this.reaches({ room: { connection: "live", ...room } });
  passes = (steps) => expect.poll(async () => (await this.state()).steps, { intervals: [50] }).toBeGreaterThan(steps);
  start = () => this.run((game) => game.start());
  errors = async () => (await this.events()).filter(({ name }) => name === "error");

  /** Brings a result's card up now. The room's places, which it waits for, come just after the game's last step. */
  async seeResult() {
    await expect(this.card).toContainClass("room-result");
    await this.card.evaluate((card) => {
      for (const animation of card.getAnimations()) animation.finish();
    });
  }
}

function listen() {
  window.heard = [];
  for (const name of ["start", "step", "end", "error"]) {
    addEventListener(`snake-${name}`, ({ detail }) => window.heard.push({ name, ...structuredClone(detail) }));
  }
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    throw new Error(`The server's ${violatedDirective} has blocked ${blockedURI}`);
  });
}

export const test = base.extend({
  /** Any uncaught error in any of its pages fails the test. */
  rooms: async ({ browser }, use) => {
    const hosts = await serve(fromRoot("dist"));
    const server = await startGameServer(["--site", fromRoot("dist"), "--allow-origin", new URL(hosts.url).origin]);
    const [errors, contexts, proxies] = [[], [], []];
    const arrive = async ({ beside, ...options } = {}) => {
      const context = beside?.page.context() ?? (await browser.newContext({ serviceWorkers: "block", ...options }));
      if (!beside) {
        contexts.push(context);
        context.on("weberror", (error) => errors.push(error.error().stack));
        await context.addInitScript(listen);
      }
      return new Guest(await context.newPage(), server);
    };
    await use({
      url: server.url,
      hosts,
      arrive,
      /** At the site. */
      async visit(path, options) {
        const guest = await arrive(options);
        await guest.open(path);
        return guest;
      },
      /** At a host's page on another origin. */
      async embed(attributes, { via = server.url, ...options } = {}) {
        const scripts = ["snake-game.js", "snake-online.js"].map(
          (name) => `<script type="module" src="${name}"></script>`,
        );
        const guest = await arrive(options);
        await guest.open(
          hosts.add(
            hostPage(
              `${scripts.join("")}<main><h1>Host</h1><snake-game server="${via}" ${attributes}></snake-game></main>`,
            ),
          ),
        );
        return guest;
      },
      async proxy(line) {
        proxies.push(await DelayingProxy.to(server.url, line));
        return proxies.at(-1);
      },
    });
    for (const context of contexts) await context.close();
    for (const proxy of proxies) proxy.stop();
    await server.stop();
    hosts.close();
    expect(errors).toEqual([]);
  },
});

/** Resolves to the room's code. */
export async function codeOf(host) {
  await host.isIn();
  return (await host.room()).code;
}
