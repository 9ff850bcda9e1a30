// Links as chat programs deliver them, and files as people send them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkReplay } from "../../www/game/engine/game.js";
import { decode } from "../../www/page/sharing/decode.js";
import { identify } from "../../www/page/sharing/file-kinds.js";
import { findLink, packMaze, unpackMaze } from "../../www/page/sharing/links.js";
import { pinned, SAMPLE, Universe } from "./site-support.js";

const REPLAY = pinned("classic");
const MAZES = ["", "a", "两间屋"].map((name) => `name: ${name}x\n#>..\n....\n....\n....\n`);
const DELIVERIES = [
  ...[
    ")",
    ").",
    ",",
    "。",
    "%29",
    "%E3%80%82",
    ">",
    '"',
    "]",
    "_",
    "*",
    " look at this",
    "%20ok",
    "?utm_source=chat",
    "&x=1",
    "/",
    "%",
  ].map((end) => (fragment) => fragment + end),
  (fragment) => fragment.replace("=", "%3D"),
  (fragment) => fragment.replace(/#./, (start) => start.toUpperCase()),
  (fragment) => fragment.replace(/.{15}$/, "%0D%0A$&"),
  (fragment) => fragment.replace(/.{15}$/, "%E2%80%8B$&)"),
];

test("each kind of link opens however it was delivered", () => {
  for (const deliver of DELIVERIES) {
    for (const kind of ["replay", "race"]) {
      const link = findLink(deliver(`#${kind}=${REPLAY}`));
      assert.deepEqual([link.kind, Universe.from_replay(link.value).replay()], [kind, REPLAY]);
    }
    for (const maze of MAZES) assert.equal(unpackMaze(findLink(deliver(`#maze=${packMaze(maze)}`)).value), maze);
  }
  assert.equal(findLink("#top"), undefined);
});

test("a maze link that lost or gained a character is refused", () => {
  for (const packed of MAZES.map(packMaze)) {
    for (let place = 0; place < packed.length; place++) {
      const start = packed.slice(0, place);
      for (const damaged of [start, `${start})`, start + packed.slice(place + 1), `${start}A${packed.slice(place)}`]) {
        assert.throws(() => unpackMaze(damaged), /cut short or altered/, damaged);
      }
    }
  }
});

test("a file is known by its content", () => {
  const site = "https://snake.example/";
  for (const [text, kind] of [
    [REPLAY, "replay"],
    [`My best game!\r\n\r\n${REPLAY}\r\n`, "replay"],
    [`我的回放：${REPLAY}。`, "replay"],
    [`${site}#replay=${REPLAY}`, "replay"],
    [`[InternetShortcut]\r\nURL=${site}?lang=zh#race=${REPLAY}\r\n`, "race"],
  ]) {
    const found = identify(text, "notes.txt");
    assert.deepEqual([found.kind, Universe.from_replay(found.text).replay()], [kind, REPLAY]);
  }
  assert.deepEqual(identify(`Try this: ${site}#maze=${packMaze(MAZES[2])}\n`, "a.txt"), {
    kind: "maze",
    text: MAZES[2],
  });
  assert.equal(identify(`name: beat ${REPLAY}\n#>..\n....\n....\n....`, "a.txt").kind, "maze");
  assert.equal(identify("#>?.\n....\n....\n....", "a.txt").kind, "badMaze");
  assert.equal(identify(JSON.stringify(SAMPLE), "a.txt").kind, "backup");
  const unmarkedUtf16 = Buffer.from("#>..\n....\n....\n....", "utf16le");
  assert.equal(identify(decode(unmarkedUtf16), "a.txt").kind, "foreign");
});

test("a short replay is checked at once, and a long one in turns with other work", async () => {
  const heard = [];
  checkReplay(REPLAY, (watched) => heard.push(watched.position.lastStep > 0));
  checkReplay(REPLAY.slice(0, -3), (_, error) => heard.push(error.code));
  assert.deepEqual(heard, [true, "replay_cut_short"]);

  const game = new Universe({ mode: "torus", width: 256, height: 256, seed: 1 });
  for (let step = 0; step < 350_000; step++) game.tick();
  let watched;
  const checking = new Promise((done) =>
    checkReplay(game.replay(), (checked) => {
      watched = checked;
      done();
    }),
  );
  assert.equal(watched, undefined);
  await checking;
  assert.equal(watched.position.lastStep, 350_000);
});
