// Players come and go for a long time. Then the server should let go of every room.

import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "../../scripts/lib/run.js";
import { row } from "../report.js";
import { listRefusals, startGenerator } from "./generator.js";
import { readMetrics, roomsUrl, startNode } from "./ours.js";
import { memoryMb } from "./processes.js";

const VISITORS = 200;
const MINUTE_MS = 60_000;
const GLANCE_MS = 5_000;
const COUNT_ROOMS = `import sqlite3, sys
print(sqlite3.connect(sys.argv[1]).execute("select count(*) from rooms").fetchone()[0])`;

/** @param {string} data The server's folder. */
function savedRooms(data) {
  const count = ask("python3", ["-c", COUNT_ROOMS, `${data}/snake.sqlite`]);
  if (count === undefined) throw new Error("python3 could not count the rooms in the database");
  return Number(count);
}

/** An absent member is kept for 15 minutes, so rooms and memory grow for that long, and take as long to go. */
export async function churn(minutes = 30, mostWaitMinutes = 17) {
  const node = await startNode();
  const metric = async (/** @type {string} */ name) => (await readMetrics([node]))(name);
  try {
    const seconds = Math.round(minutes * 60);
    const generator = startGenerator(["churn", "--url", roomsUrl(node), "--visitors", VISITORS, "--seconds", seconds]);
    const began = performance.now();
    const samples = [];
    for (let minute = 1; minute <= Math.ceil(minutes); minute++) {
      await sleep(began + Math.min(minute, minutes) * MINUTE_MS - performance.now());
      samples.push({ mb: memoryMb(node.pid).now, rooms: await metric("snake_rooms") });
    }
    const { counts, refusals } = JSON.parse(await generator.nextLine());
    if (counts.seated === 0) throw new Error(`Nobody played. Refusals: ${listRefusals(refusals)}`);
    row(
      `${minutes} minutes of ${VISITORS} visitors: visits, let in, seated, dropped lines, left, vanished`,
      [counts.visits, counts.admitted, counts.seated, counts.droppedLines, counts.left, counts.vanished].join(", "),
    );
    row("refusals", listRefusals(refusals));
    row("wrong checksums", String(await metric("snake_wrong_checksums_total")));
    row("rooms at each minute", samples.map(({ rooms }) => rooms).join(" "));
    row("memory at each minute, in MB", samples.map(({ mb }) => mb.toFixed(1)).join(" "));
    const lastThird = samples.slice(Math.floor((samples.length * 2) / 3) - 1).map(({ mb }) => mb);
    if (lastThird.length > 1)
      row(
        `growth in the last ${lastThird.length - 1} minutes`,
        `${(lastThird[lastThird.length - 1] - lastThird[0]).toFixed(1)} MB`,
      );

    const ended = performance.now();
    const waitedMinutes = () => (performance.now() - ended) / MINUTE_MS;
    const roomsLeft = async () => [await metric("snake_rooms"), savedRooms(node.data)];
    while ((await roomsLeft()).some(Boolean) && waitedMinutes() < mostWaitMinutes) await sleep(GLANCE_MS);
    const [running, saved] = await roomsLeft();
    row(`rooms left ${waitedMinutes().toFixed(1)} minutes later`, `${running} running, ${saved} saved`);
    row("memory then", `${memoryMb(node.pid).now.toFixed(1)} MB`);
  } finally {
    await node.stop();
  }
}
