// A leaderboard that believes no score but the one that it works out itself.

import { randomInt, randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { verify } from "snake-universe/engine";

const RULES = { mode: "classic" };
const MOST_BYTES = 100_000;
/** A page holds one ahead, and may stay open for long. */
const TICKET_LIFE_MS = 86_400_000;
const MOST_TICKETS = 100_000;
const SCRIPT = import.meta.resolve("snake-universe/dist/snake-game.js");

/** @type {Map<string, { seed: number, issuedAt: number }>} */
const tickets = new Map();
/** @type {{ name: string, score: number }[]} */
let leaders = [];

function issue() {
  const ticket = randomUUID();
  const seed = randomInt(2 ** 32);
  tickets.set(ticket, { seed, issuedAt: Date.now() });
  // A map gives its oldest first.
  for (const [old, { issuedAt }] of tickets) {
    if (tickets.size <= MOST_TICKETS && Date.now() - issuedAt < TICKET_LIFE_MS) break;
    tickets.delete(old);
  }
  return { ticket, seed, ...RULES };
}

/** @param {any} entry */
async function enter({ ticket, name, replay }) {
  const issued = tickets.get(ticket);
  if (!issued) throw new Error("That ticket is unknown, used or too old.");
  tickets.delete(ticket);
  const { score, time, helps } = await verify(replay, { ...RULES, seed: issued.seed });
  if (helps.length > 0) throw new Error(`That game had help: ${helps.join(", ")}.`);
  // The first step is played at once, and two clocks differ a little.
  if (Date.now() - issued.issuedAt < time * 0.9 - 1000)
    throw new Error("That game came back sooner than it can be played.");
  leaders = [...leaders, { name: [...String(name)].slice(0, 16).join(""), score }]
    .sort((a, b) => b.score - a.score)
    .slice(0, 10);
  return leaders;
}

/** @param {import("node:http").IncomingMessage} request @returns {Promise<[type: string, body: string | Buffer]>} */
async function answer(request) {
  const { method, headers } = request;
  const [url] = (request.url ?? "").split("?");
  if (url === "/") return ["text/html", await readFile(new URL("index.html", import.meta.url))];
  if (url === "/snake-game.js") return ["text/javascript", await readFile(new URL(SCRIPT))];
  if (/^\/snake-game-\w+\.wasm$/.test(url)) return ["application/wasm", await readFile(new URL(`.${url}`, SCRIPT))];
  if (url === "/ticket") return ["application/json", JSON.stringify(issue())];
  if (url !== "/scores") throw new Error("There is no such page.");
  if (method === "GET") return ["application/json", JSON.stringify(leaders)];
  if (!(Number(headers["content-length"]) <= MOST_BYTES)) throw new Error("An entry must be a short JSON text.");
  return ["application/json", JSON.stringify(await enter(await json(request)))];
}

const server = createServer((request, response) =>
  answer(request).then(
    ([type, body]) => response.writeHead(200, { "content-type": type }).end(body),
    (error) => response.writeHead(400, { "content-type": "text/plain" }).end(error.message),
  ),
);
server.listen(Number(process.argv[2] ?? 8080), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
