// The meadow in a room. tests/net/meadow.rs has the protocol.

import { Universe } from "../support/checkout-engine.js";
import { findViolations } from "./axe.js";
import { codeOf, expect, test } from "./rooms.js";
import { PHONE } from "./support.js";

const leaders = (guest) => guest.element.locator("[part=leaders] li:visible");

/** Resolves once this page has drawn that seat going two cells on each of three steps running. */
const seesDash = (guest, seat) =>
  guest.run(
    (game, seat) =>
      new Promise((resolve) => {
        let [last, dashed] = [undefined, 0];
        game.addEventListener("snake-step", ({ detail }) => {
          const [head, , third] = detail.snakes[seat].body;
          dashed = third !== undefined && third === last ? dashed + 1 : 0;
          last = head;
          if (dashed === 3) resolve();
        });
      }),
    seat,
  );

test("quick play is a meadow, in which a stranger takes a computer's place, dashes, and gives it back", async ({
  rooms,
}) => {
  const first = await rooms.visit("?player-name=Secret");
  await first.page.getByRole("button", { name: "Online" }).click();
  await first.page.getByRole("button", { name: "Quick play" }).click();
  await first.reaches({ status: "running", room: { seat: 0 } });
  await first.passes(8);
  await expect(leaders(first).filter({ hasText: "(CPU)" })).not.toHaveCount(0);

  const second = await rooms.visit("?room=quick", PHONE);
  await second.isIn({ code: (await first.room()).code, phase: "playing", seat: expect.any(Number) });
  const { snakes, room } = await second.state();
  expect(snakes).toHaveLength(32);
  expect(room.members.map(({ name }) => name)).not.toContain("Secret");
  await expect(leaders(second).filter({ hasText: "You" })).toHaveCount(1);

  await second.run((game) => game.dash(true));
  await Promise.all([seesDash(first, room.seat), seesDash(second, room.seat)]);

  await second.page.getByRole("button", { name: "Leave" }).click();
  await first.reaches({ room: { members: [{ seat: 0 }] } });
  await first.passes((await first.state()).steps + 2);
  const replay = await first.run((game) => game.getReplay());
  expect(Universe.watch(replay).players().lastIndexOf("person")).toBe(0);
});

test("a host picks the meadow with the twists that mix, and its result fits a phone and has a replay", async ({
  rooms,
}) => {
  const host = await rooms.visit("?room=new&player-name=Mei&goal=6&twists=portals+mice", PHONE);
  const code = await codeOf(host);
  await host.button("Meadow").click();
  await expect(host.card.locator(".summary")).toHaveText("Meadow · Mice");
  await expect(host.button("Portals")).toHaveCount(0);
  await expect(host.card).toContainText(/No Portals.*: part of it would be out of sight\./);

  const guest = await rooms.visit(`?player-name=Ada#room=${code}`);
  await guest.isIn();
  await Promise.all([host.start(), guest.start()]);
  await host.seeResult();
  const rows = host.card.getByRole("listitem");
  await expect(rows.filter({ hasText: "Mei" })).toBeInViewport();
  expect(await rows.count()).toBeLessThanOrEqual(6);
  await expect(host.button("Rematch")).toBeInViewport();
  expect(await findViolations(host.page)).toEqual([]);
  await host.button("Show all 32").click();
  await expect(rows).toHaveCount(32);

  const link = await host.card.getByRole("link", { name: /Replay/ }).getAttribute("href");
  const watcher = await rooms.visit(link);
  await expect.poll(async () => (await watcher.state())?.snakes.length).toBe(32);
});
