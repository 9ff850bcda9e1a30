// Players in browsers of their own, with the clock in the test's hands, and the real server's API.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { startGameServer } from "../../scripts/lib/game-server.js";
import { fromRoot } from "../../scripts/lib/run.js";
import { findViolations } from "./axe.js";
import { playedGame } from "./site.js";
import { NOW, Player } from "./support.js";

export { expect };

export const DEAL = { seed: 7, width: 12, height: 12 };
export const runOf = (foods, deal = DEAL, how = {}) => playedGame(deal, foods, how).replay();

class Friend extends Player {
  /** Each request to the API, as its method and path. */
  asked = [];
  rows = this.page.locator(".table li");
  standing = this.page.locator(".result-standing");

  showsTable = (rows) =>
    expect
      .poll(async () => {
        // News waits for a field that is being typed in.
        await this.wait(300);
        return (await this.rows.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
      })
      .toEqual(rows);

  async scores(foods) {
    await (foods ? this.eat(foods) : this.press("ArrowUp"));
    await this.finish();
  }

  async copiedBy(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(button).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** Its clock runs from then on, since axe needs that. */
  async isAccessible() {
    await this.page.clock.resume();
    expect(await findViolations(this.page)).toEqual([]);
  }

  setOffline = (isOffline) => this.page.context().setOffline(isOffline);
}

function failOnPolicy() {
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    throw new Error(`The server's ${violatedDirective} has blocked ${blockedURI}`);
  });
}

export const test = base.extend({
  /** Any uncaught error in any of its pages fails the test. */
  tables: async ({ browser }, use) => {
    const data = mkdtempSync(join(tmpdir(), "snake-data-"));
    const options = ["--site", fromRoot("dist"), "--data", data];
    let server = await startGameServer(options);
    const { url } = server;
    const [errors, contexts] = [[], []];
    const newContext = async (options) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ serviceWorkers: "block", permissions, ...options });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      await context.clock.install({ time: NOW.getTime() - 3_600_000 });
      await context.clock.pauseAt(NOW);
      await context.addInitScript(failOnPolicy);
      return context;
    };
    const api = async (path, body, secret) => {
      const headers = secret ? { authorization: `Bearer ${secret.padEnd(16, "-")}` } : {};
      const response = await fetch(`${url}api/${path}`, {
        method: body ? "POST" : "GET",
        body: JSON.stringify(body),
        headers,
      });
      expect(response.ok, await response.clone().text()).toBe(true);
      return response.json();
    };
    await use({
      url,
      api,
      /** `runs` has the foods by name, and the first makes it. */
      async challenge(runs) {
        const [first, ...rest] = Object.entries(runs).map(([name, foods]) => ({ name, replay: runOf(foods) }));
        const { code } = await api("challenges", first);
        for (const entry of rest) await api(`challenges/${code}/runs`, entry);
        return code;
      },
      async visit(path, { beside, ...options } = {}) {
        const page = await (beside?.page.context() ?? (await newContext(options))).newPage();
        const friend = new Friend(page, { url });
        page.on("request", (request) => {
          const [, path] = request.url().split("/api/");
          if (path) friend.asked.push(`${request.method()} ${path}`);
        });
        await page.goto(new URL(path, url).href);
        await page.locator("snake-game").waitFor({ state: "attached" });
        await friend.settle();
        return friend;
      },
      kill: () => server.stop("SIGKILL"),
      async startAgain() {
        server = await startGameServer([...options, "--port", new URL(url).port]);
      },
    });
    for (const context of contexts) await context.close();
    await server.stop();
    rmSync(data, { recursive: true });
    expect(errors).toEqual([]);
  },
});
