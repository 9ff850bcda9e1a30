// Rooms on the site. tests/net has the protocol, and tests/engines/room.spec.js a whole evening in three browsers.

import { QUIET } from "../../scripts/lib/browsers.js";
import { findViolations } from "./axe.js";
import { BRIEF, codeOf, expect, test } from "./rooms.js";
import { PHONE } from "./support.js";

// A name that is not loopback's own makes a page insecure, as one on a home network is.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM_SHELL,
    args: [...QUIET, "--host-resolver-rules=MAP home.test 127.0.0.1"],
  },
});

const brief = `?room=new&${new URLSearchParams(BRIEF)}`;
const names = async (guest) => (await guest.room()).members.map(({ name }) => name);
const focused = (guest) => guest.run((game) => game.shadowRoot.activeElement?.dataset.key);

test("a friend on a phone joins by the link over plain HTTP, and sees the host's name as text and the rules in Chinese", async ({
  rooms,
}) => {
  const site = rooms.url.replace("127.0.0.1", "home.test");
  const host = await rooms.visit(site);
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await host.page.getByRole("button", { name: "Online" }).click();
  await host.page.getByRole("button", { name: "Invite friends" }).click();
  const code = await codeOf(host);
  await expect(host.page).toHaveURL(`${site}#room=${code}`);
  await host.page.getByLabel("Your name").fill("<img src=x>");
  await host.press("Enter");
  await expect(host.button("I’m ready")).toBeFocused();
  await host.button("Copy link").click();
  await expect(host.card).toContainText("The link is copied.");
  await host.button("Portals").click();
  await host.button("+ Rival").click();

  const guest = await rooms.visit(`${await host.page.getByLabel("Link to this room").inputValue()}。`, {
    ...PHONE,
    locale: "zh-CN",
  });
  await guest.isIn({ seat: 1, phase: "lobby" });
  await expect(guest.card).toContainText("<img src=x>");
  await expect(guest.card).toContainText("决斗 · 传送");
  await expect(guest.card).toContainText("（电脑）");
  await expect(guest.card.locator("img")).toHaveCount(0);
  await expect(guest.button("竞速")).toHaveCount(0);
  expect([(await names(host))[1], (await names(guest))[1]]).toEqual([
    expect.stringMatching(/^\w+ \w+$/),
    expect.stringContaining("的"),
  ]);

  await host.button("I’m ready").click();
  await expect(host.card).toContainText("Waiting for");
  await guest.button("准备").tap();
  await guest.reaches({ status: "running", room: { phase: "playing" }, snakes: { length: 3 } });
  await expect(guest.card).toBeHidden();
  expect((await host.stored("choices")).name).toBe("<img src=x>");
});

test("a result has the room's score and a replay link, is nobody's record, and leads to a rematch", async ({
  rooms,
}) => {
  const host = await rooms.visit(`${brief}&player-name=Ann`);
  const guest = await rooms.visit(`#room=${await codeOf(host)}`, { colorScheme: "dark", locale: "zh-CN" });
  await guest.isIn();
  for (const one of [host, guest]) expect(await findViolations(one.page)).toEqual([]);
  for (const one of [host, guest]) await one.start();
  await host.reaches({ room: { phase: "result" } });
  await expect(host.card.getByRole("listitem").first()).toContainText("★ 1");
  await expect(host.button("Rematch")).toBeVisible();
  await host.seeResult();
  expect(await findViolations(host.page)).toEqual([]);

  const link = await host.card.getByRole("link", { name: "Replay of round 1" }).getAttribute("href");
  const viewer = await rooms.visit(link);
  await expect(viewer.element.locator("[part=players]")).toContainText("Ann");
  for (const table of ["records", "saves", "tally"]) expect(await host.stored(table), table).toBeUndefined();

  const newcomer = await rooms.visit(`#room=${await codeOf(host)}`);
  await newcomer.button("Just watch").click();
  await expect(host.card.getByRole("listitem").last()).toContainText("Watching");

  await host.button("Rematch").click();
  await guest.button("再赛一场").click();
  await host.reaches({ room: { phase: "playing" } });
});

test("the lobby is worked by arrow keys and a gamepad, and tells a screen reader who comes", async ({ rooms }) => {
  const host = await rooms.arrive();
  await host.page.addInitScript(() => {
    window.pad = { index: 0, id: "Pad", mapping: "standard", axes: [0, 0], buttons: Array(16).fill({}) };
    navigator.getGamepads = () => [window.pad];
  });
  await host.open("?room=new");
  const code = await codeOf(host);
  const greeting = expect(host.element.getByRole("log")).toHaveText("Mei has joined.");
  const guest = await rooms.visit(`?player-name=Mei#room=${code}`);
  await greeting;
  await guest.start();
  await expect(host.element.locator(".live")).toHaveText("Mei is ready.");
  await guest.button("Wait for me").click();
  await host.isIn({ members: [{}, { ready: false }] });

  // Each control is tried in each direction, from wherever the arrows have led so far.
  await host.element.focus();
  await host.press("ArrowDown");
  const reached = new Set([await focused(host)]);
  for (const key of reached) {
    for (const arrow of ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"]) {
      await host.run((game, key) => game.shadowRoot.querySelector(`[data-key="${key}"]`).focus(), key);
      await host.press(arrow);
      reached.add(await focused(host));
    }
  }
  const all = await host.card
    .locator("[data-key]")
    .evaluateAll((controls) => controls.map(({ dataset }) => dataset.key));
  expect([...reached].sort()).toEqual(all.sort());

  await host.button("Duel").focus();
  await host.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const hold = (button, pressed) =>
    host.page.evaluate(
      async ([button, pressed]) => {
        window.pad.buttons[button] = { pressed };
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      },
      [button, pressed],
    );
  await hold(15, false);
  await hold(15, true);
  await hold(15, false);
  await expect(host.button("Arena")).toBeFocused();
  await hold(0, true);
  await hold(0, false);
  await expect(host.button("Arena")).toHaveAttribute("aria-pressed", "true");
  await expect(host.button("Arena")).toBeFocused();
});

test("a press counts though the lobby changes while the button is down", async ({ rooms }) => {
  const host = await rooms.visit("?room=new");
  const guest = await rooms.visit(`#room=${await codeOf(host)}`);
  await guest.isIn();
  const { mouse, keyboard } = host.page;
  for (const [rival, device, control] of [
    ["Rival", mouse, undefined],
    ["Novice", keyboard, " "],
  ]) {
    await host.button(`+ ${rival}`).hover();
    await host.button(`+ ${rival}`).focus();
    await device.down(control);
    await guest.button("I’m ready").click();
    await host.isIn({ members: [{}, { ready: true }] });
    await device.up(control);
    await expect(host.card).toContainText(`${rival} (CPU)`);
  }

  // A press that slides off its button changes nothing, and the card catches up all the same.
  await host.button("+ Rival").hover();
  await mouse.down();
  await guest.button("Just watch").click();
  await host.isIn({ members: [{}, { seat: null }] });
  await mouse.move(0, 0);
  await mouse.up();
  await expect(host.card).toContainText("Watching");
});

test("a reload keeps the seat in a game, a second tab is a second player, and Leave returns to the paused game", async ({
  rooms,
}) => {
  const host = await rooms.visit("");
  await host.press("ArrowUp", "p");
  const { seed, steps } = await host.state();
  await host.menu();
  await host.page.getByRole("dialog").getByRole("button", { name: "Online" }).click();
  await host.page.getByRole("button", { name: "Invite friends" }).click();
  const code = await codeOf(host);
  await host.button("Arena").click();
  await expect(host.button("Arena")).toHaveAttribute("aria-pressed", "true");

  // As a duplicated tab does, this begins with a copy of the first one's storage.
  const copy = await host.page.evaluate(() => ({ ...sessionStorage }));
  const second = await rooms.arrive({ beside: host });
  await second.page.addInitScript((copy) => sessionStorage.length || Object.assign(sessionStorage, copy), copy);
  await second.open(`#room=${code}`);
  await second.isIn({ seat: 1 });
  for (const one of [host, second]) await one.start();
  await second.passes(3);
  await second.reload();
  await second.isIn({ seat: 1, phase: "playing", members: { length: 2 } });
  await second.page.close();

  await host.button("Leave").click();
  await host.reaches({ room: null, status: "paused", seed, steps });
  await expect(host.page).toHaveURL(rooms.url);
});

test("a wrong code, a lock and a removal each say what happened, and the removed cannot come back by a new tab", async ({
  rooms,
}) => {
  const host = await rooms.visit("?room=new");
  const code = await codeOf(host);
  const guest = await rooms.visit("?player-name=Mei#room=BBBBBB");
  await expect(guest.card).toContainText("No room has that code.");
  expect(await findViolations(guest.page)).toEqual([]);
  await guest.button("Find another room").click();
  await expect(guest.page.getByLabel("Room code")).toHaveValue("BBBBBB");
  await guest.press("Escape");
  await guest.card.getByRole("button", { name: "Leave" }).click();
  await guest.reaches({ room: null, status: "ready" });

  await host.button("Lock the room").click();
  await expect(host.card).toContainText("Locked");
  await guest.page.getByRole("button", { name: "Online" }).click();
  await guest.page.getByLabel("Room code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await guest.press("Enter");
  await expect(guest.card).toContainText("That room is locked.");
  await host.button("Lock the room").click();
  await expect(host.card).not.toContainText("Locked");
  await guest.button("Try again").click();

  await host.button("Remove Mei").click();
  await host.button("Remove?").click();
  await expect(guest.card).toContainText("The host has removed you");
  const again = await rooms.visit(`#room=${code}`, { beside: guest });
  await expect(again.card).toContainText("The host has removed you");
  expect(await names(host)).toHaveLength(1);
});

test("a page that is older than the server reloads once with its link, and then says so", async ({ rooms }) => {
  const guest = await rooms.arrive();
  let loads = 0;
  guest.page.on("load", () => loads++);
  await guest.page.routeWebSocket(/rooms/, (socket) => socket.onMessage(() => socket.close({ code: 4000 })));
  await guest.page.goto(`${rooms.url}#room=BCDFGH`);
  await expect.poll(() => loads).toBe(2);
  await expect(guest.card).toContainText("This page is older than the server.");
  expect([loads, guest.page.url()]).toEqual([2, `${rooms.url}#room=BCDFGH`]);
});

test("with no server nothing is sent until Online is chosen, which says what it needs; and no link can name a server", async ({
  rooms,
}) => {
  const guest = await rooms.arrive();
  const requests = [];
  guest.page.on("request", (request) => requests.push(request.url()));
  guest.page.on("websocket", (socket) => requests.push(socket.url()));
  await guest.open(`${rooms.hosts.url}?server=${rooms.url}`);
  await guest.press("ArrowUp");
  await guest.reaches({ status: "dead" });
  expect(requests.filter((url) => /online|health|rooms/.test(url))).toEqual([]);

  await guest.page.getByRole("button", { name: "Online" }).click();
  await expect(guest.page.getByRole("alert")).toContainText("needs a game server");
  await expect(guest.page.getByRole("button", { name: "Invite friends" })).toBeDisabled();
  await guest.open(`${rooms.hosts.url}?server=${rooms.url}&room=new`);
  await expect(guest.card).toContainText("No game server answers.");
  expect(requests.filter((url) => url.startsWith(rooms.url.replace("http", "ws")))).toEqual([]);
});

test("a result takes the keys from the board as soon as it shows, and leaves the bar's buttons working", async ({
  rooms,
}) => {
  const host = await rooms.visit(`${brief}&players=person+novice`);
  await host.isIn();
  await host.card.evaluate((card) => card.style.setProperty("animation-play-state", "paused"));
  await host.press("Enter");
  await host.reaches({ room: { phase: "result" } });
  await expect(host.card).toBeFocused();
  // Until the card shows, a key was meant for the game.
  await host.press("ArrowDown");
  await expect(host.card).toBeFocused();
  await host.seeResult();
  await host.press("ArrowDown");
  await expect(host.button("Rematch")).toBeFocused();
  await host.button("Mute").click();
  await expect(host.element).toHaveAttribute("muted");
  await host.button("Rematch").press("Enter");
  await host.reaches({ room: { phase: "playing" } });
  await expect(host.element.locator("[part=board]")).toBeFocused();
});

test("a round closes its player's panel, and the autopilot minds the snake under one that is opened in it", async ({
  rooms,
}) => {
  const host = await rooms.visit("?room=new&contest=arena&edges=wrap&twists=peace");
  const guest = await rooms.visit(`#room=${await codeOf(host)}`);
  await guest.isIn();
  await host.start();
  await host.card.getByRole("button", { name: "Menu" }).click();
  const panel = host.page.getByRole("dialog");
  await expect(panel).toBeVisible();
  await guest.start();
  await expect(panel).toBeHidden();
  await expect(host.element.locator("[part=board]")).toBeFocused();

  await host.passes(1);
  await host.press("Escape");
  await guest.isIn({ members: [{ away: true }, { away: false }] });
  await panel.getByRole("button", { name: "Close" }).click();
  await guest.isIn({ members: [{ away: false }, { away: false }] });
});

test("replay links are the latest game's, under their own rounds' numbers and with made-up names", async ({
  rooms,
}) => {
  const host = await rooms.visit(
    "?room=new&contest=arena&goal=1&columns=6&rows=6&speed=40&seed=2&players=person+rival",
  );
  await host.isIn();
  const links = host.card.getByRole("link");
  await host.start();
  await expect(links).toHaveText([/1/]);
  await host.button("Change rules").click();
  await host.button("Duel").click();
  await host.start();
  await host.reaches({ status: "running" });
  await host.reaches({ room: { phase: "result" } });
  await expect(links).toHaveText([/1/, /2/, /3/]);
  await host.reload();
  await expect(links).toHaveText([/3/]);
  const viewer = await rooms.visit(await links.getAttribute("href"));
  await expect(viewer.element.locator("[part=players]")).toContainText((await names(host))[0]);
});

test("a member whose room has gone is told that it has closed, and not to check the code", async ({ rooms }) => {
  const host = await rooms.arrive();
  const sockets = [];
  await host.page.routeWebSocket(/rooms/, (socket) => {
    if (sockets.push(socket) === 1) socket.connectToServer();
    else socket.onMessage(() => socket.close({ code: 4002 }));
  });
  await host.open("?room=new");
  await host.isIn();
  await sockets[0].close({ code: 1001 });
  await expect(host.card).toContainText("This room has closed");
  await host.button("Find another room").click();
  await expect(host.page.getByLabel("Room code")).toHaveValue("");
});

test("a member who reloads while the server is down keeps dialling, and has their seat when it is back", async ({
  rooms,
}) => {
  const host = await rooms.visit("?room=new");
  await host.isIn();
  let [dials, isDown] = [0, true];
  await host.page.routeWebSocket(/rooms$/, (socket) => {
    dials++;
    if (isDown) socket.onMessage(() => socket.close());
    else socket.connectToServer();
  });
  await host.page.reload();
  await expect.poll(() => dials).toBeGreaterThan(7);
  isDown = false;
  await host.isIn({ seat: 0, members: { length: 1 } });
});

test("in a room the menu leads to no other game, but by leaving", async ({ rooms }) => {
  const host = await rooms.visit("?room=new");
  await host.isIn();
  await host.card.getByRole("button", { name: "Menu" }).click();
  await expect(host.page.locator("dialog .body button")).toHaveText(["Wardrobe", "Help", "Settings", "Leave the room"]);
  await host.button("Leave the room").click();
  await host.reaches({ room: null, status: "ready" });
  await host.menu();
  await expect(host.page.locator("dialog .way")).toHaveCount(6);
});

for (const way of ["the Online panel", "a link"]) {
  test(`Leave returns to a paused level from a room that was entered by ${way}`, async ({ rooms }) => {
    const host = await rooms.visit("?room=new");
    const code = await codeOf(host);
    const guest = await rooms.visit("");
    await guest.button("Campaign").click();
    await guest.page.locator("dialog .foot .main").click();
    await guest.press("Enter", "p");
    const { seed, steps } = await guest.state();
    if (way === "a link") await guest.page.evaluate((code) => location.assign(`#room=${code}`), code);
    else {
      await guest.menu("Online");
      await guest.page.getByLabel("Room code").fill(code);
      await guest.button("Join").click();
    }
    await guest.isIn({ members: [{ ready: false }, { ready: false }] });
    await guest.page.locator(".strip").getByRole("button", { name: "Leave" }).click();
    await guest.reaches({ room: null, status: "paused", seed, steps });
    await expect(guest.page).toHaveURL(rooms.url);
    await expect(guest.page.locator(".strip strong")).toContainText("Level 1");
  });
}

test("a race has one clock whatever the settings, and its standings lie clear of the Console board", async ({
  rooms,
}) => {
  const host = await rooms.visit("?theme=console");
  await host.menu("Settings");
  await host.page.getByLabel("Timer").check();
  await host.button("Close").click();
  await expect(host.page.locator(".gauge.timer")).toBeVisible();
  await host.open("?theme=console&room=new&contest=race&edges=wrap&twists=peace");
  const guest = await rooms.visit(`#room=${await codeOf(host)}`);
  await guest.isIn();
  for (const one of [host, guest]) await one.start();
  await host.passes(1);
  await expect(host.page.locator(".gauge.timer")).toBeHidden();
  const [standings, board] = [
    await host.element.locator(".seats:visible").boundingBox(),
    await host.board.boundingBox(),
  ];
  expect(standings.y + standings.height).toBeLessThanOrEqual(board.y);
});
