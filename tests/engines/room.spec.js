// One room on the real server, with a player in each of the three engines and a fourth who watches. Then a challenge.

import { expect, test } from "@playwright/test";
import { startGameServer } from "../../scripts/lib/game-server.js";
import { launch } from "./drivers.js";
import { poll } from "./visitor.js";

/** Runs in the page. It goes round a small square, and so outlives those who go straight on. */
function circle() {
  const game = document.querySelector("snake-game");
  const next = { right: "up", up: "left", left: "down", down: "right" };
  game.addEventListener(
    "snake-step",
    ({ detail }) => detail.room.phase === "playing" && game.turn(next[detail.heading]),
  );
}

function noteErrorsAndEnds() {
  Object.assign(window, { errors: [], ends: [] });
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("snake-error", ({ detail }) => window.errors.push(detail.message));
  addEventListener("snake-end", ({ detail }) => window.ends.push(detail.replay));
}

/** The middle of the button with that text, once nothing covers it. */
function findButton(text) {
  const { shadowRoot } = document.querySelector("snake-game");
  const buttons = [document, shadowRoot].flatMap((root) => [...root.querySelectorAll("button")]);
  for (const button of buttons.filter((button) => button.textContent.trim().startsWith(text))) {
    button.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    const isStill = !button
      .getRootNode()
      .getAnimations()
      .some(({ playState, effect }) => playState === "running" && effect.target.contains(button));
    if (width && isStill && button.contains(button.getRootNode().elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

class Friend {
  constructor(browser) {
    this.browser = browser;
  }

  state = () => this.browser.run(() => document.querySelector("snake-game").state ?? null);
  reaches = (wanted) => expect.poll(this.state, { intervals: [250], timeout: 90_000 }).toMatchObject(wanted);

  seesRules(words) {
    const read = () => document.querySelector("snake-game").shadowRoot.querySelector(".summary")?.textContent ?? null;
    return poll(() => this.browser.run(read), "the lobby's rules").toBe(words);
  }

  async open(url) {
    await this.browser.goto(url);
    await this.browser.run(noteErrorsAndEnds);
    await poll(async () => (await this.state())?.columns ?? 0, "a game").toBeGreaterThan(0);
  }

  async click(text) {
    const find = () => this.browser.run(findButton, text);
    await poll(find, `a button “${text}” in reach`).not.toBeNull();
    const { x, y } = await find();
    await this.browser.clickAt(x, y);
  }
}

/** Each waits to see those before them, since a card that changes could move its button from under the click. */
async function sayReady(players, label) {
  for (const [place, player] of players.entries()) {
    const countReady = async () => (await player.state()).room.members.filter(({ ready }) => ready).length;
    await poll(countReady, "the others' word").toBe(place);
    await player.click(label);
  }
}

test("three engines play first to three with a twist, rematch and race, while a fourth player watches", async () => {
  test.setTimeout(300_000);
  const server = await startGameServer();
  const everyone = [];
  try {
    for (const engine of ["chromium", "firefox", "webkit", "chromium"]) everyone.push(new Friend(await launch(engine)));
    const [host, firefox, webkit, watcher] = everyone;
    const players = [host, firefox, webkit];
    // This look draws once a step, which leaves four browsers time to keep up on two cores.
    const site = `${server.url}?theme=lattice`;
    await host.open(site);
    await host.click("Online");
    await host.click("Invite friends");
    await host.reaches({ room: { connection: "live" } });
    const { code } = (await host.state()).room;
    for (const [place, guest] of [firefox, webkit, watcher].entries()) {
      await guest.open(`${site}#room=${code}`);
      await guest.reaches({ room: { seat: place + 1 } });
    }
    await watcher.click("Just watch");
    await host.reaches({ room: { members: [{}, {}, {}, { seat: null }] } });
    await host.click("Small");
    await host.reaches({ columns: 16 });
    await host.click("Stones");
    for (const player of players) await player.seesRules("Duel · Small · Stones");
    await host.browser.run(circle);

    for (const label of ["I’m ready", "Rematch"]) {
      await sayReady(players, label);
      await watcher.reaches({ room: { phase: "playing", seat: null }, snakes: { length: 3 } });
      for (const one of everyone)
        await one.reaches({ room: { phase: "result" }, winner: 0, snakes: [{ wins: 3 }, {}, {}] });
    }
    const focusedPart = () => document.querySelector("snake-game").shadowRoot.activeElement?.part.value ?? null;
    for (const player of players) await poll(() => player.browser.run(focusedPart), "the result's focus").toBe("room");
    const ends = await host.browser.run(() => window.ends);
    expect(ends.length).toBeGreaterThanOrEqual(6);
    for (const one of everyone) expect(await one.browser.run(() => window.ends)).toEqual(ends);

    await host.click("Change rules");
    await host.click("Race");
    await webkit.reaches({ room: { phase: "lobby" }, snakes: { length: 1 } });
    // A reload keeps the place, and ends the circling.
    await host.open(`${site}&lang=en#room=${code}`);
    await host.reaches({ room: { connection: "live", seat: 0 } });
    await sayReady(players, "I’m ready");
    await watcher.reaches({ room: { phase: "playing" } });
    for (const one of everyone)
      await one.reaches({ room: { phase: "result" }, snakes: Array(3).fill({ cause: expect.any(String) }) });
    for (const one of everyone) expect(await one.browser.run(() => window.errors)).toEqual([]);
  } finally {
    for (const { browser } of everyone) await browser.close();
    server.stop();
  }
});

test("each engine copies a challenge's link though the server makes it wait, and the next one joins by it", async () => {
  test.setTimeout(300_000);
  const server = await startGameServer();
  const textOf = (friend, selector) =>
    poll(() => friend.browser.run((selector) => document.querySelector(selector)?.textContent ?? "", selector));
  const crash = async (friend) => {
    await friend.browser.run(() => {
      const game = document.querySelector("snake-game");
      // A race begins paused.
      game[game.state.status === "paused" ? "resume" : "start"]();
    });
    await friend.reaches({ status: "dead" });
  };
  let link;
  try {
    for (const engine of ["chromium", "webkit", "firefox"]) {
      const friend = new Friend(await launch(engine));
      try {
        if (link) {
          await friend.browser.goto(link);
          await textOf(friend, ".table").toContain("A friend");
          await friend.click("Race");
          await crash(friend);
          await textOf(friend, ".result-standing").toContain("Place 1 of 2");
        }
        await friend.open(`${server.url}?seed=7`);
        await crash(friend);
        await friend.click("Share");
        await friend.click("Challenge");
        await textOf(friend, "dialog .toast").toContain("Link copied.");
        await friend.browser.run(() => document.querySelector("dialog input").focus());
        await friend.browser.run(() =>
          addEventListener("paste", (event) => {
            window.pasted = event.clipboardData.getData("text/plain");
            event.preventDefault();
          }),
        );
        await friend.browser.paste();
        const pasted = () => friend.browser.run(() => window.pasted ?? "");
        await poll(pasted, `what ${engine} copied`).toContain(`I scored 0. Can you beat that?\n${server.url}c/`);
        link = (await pasted()).split("\n")[1];
      } finally {
        await friend.browser.close();
      }
    }
  } finally {
    server.stop();
  }
});
