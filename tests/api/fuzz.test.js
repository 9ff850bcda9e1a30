// Fuzzes the API of a server of its own. FUZZ_SECONDS makes it go by time, on a new seed.
// FUZZ_DATABASE names a PostgreSQL database, which it fills with rubbish, to use in place of SQLite.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import fc from "fast-check";
import { startGameServer } from "../../scripts/lib/game-server.js";
import { putTogether, takeApart } from "./forgery.js";
import { FULL_TABLES_DEAL, PINNED, played, SECRETS, visit } from "./requests.js";
import { faultsOf, fieldsIn, gameIn, MOST, STATUSES, tidyMaze } from "./rules.js";

const SEEDED = { seed: 1, numRuns: 200 };
/** Shrinking a visit takes minutes, and a failure names its one request anyway. */
const REPORTING = { endOnFailure: true, includeErrorInReport: true };
/** Nothing that one caller sends, a request at a time, should earn one of these. */
const OUT_OF_REACH = ["too_often", "busy", "unavailable", "no_such_address", "no_such_maze"];
const PREVIEWS_TAGS = "!doctype html meta meta meta meta title /title meta meta meta meta a /a script /script /html";
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

const database = process.env.FUZZ_DATABASE ? ["--database", process.env.FUZZ_DATABASE] : [];
const server = await startGameServer(["--trust-proxy", "127.0.0.1", ...database]);
after(() => server.stop());

let calls = 0;

async function call(method, path, { body, authorization, origin } = {}) {
  // As a proxy would, it names another caller each time, so that none runs out of points.
  const headers = Object.entries({ "x-forwarded-for": `2001:db8:${calls++ % 10_000}::1`, authorization, origin });
  const sending = httpRequest(server.url + path, {
    method,
    headers: Object.fromEntries(headers.filter(([, value]) => value !== undefined)),
    // Each has a new connection. The server ends one after a minute, or after refusing a body that it has not read.
    agent: false,
    signal: AbortSignal.timeout(60_000),
  });
  const [response] = await once(sending.end(body), "response");
  const answer = await text(response);
  const isJson = response.headers["content-type"] === "application/json";
  return { status: response.statusCode, answer: isJson ? JSON.parse(answer) : answer };
}

async function answerTo(...request) {
  const { status, answer } = await call(...request);
  assert.equal(status, 200, JSON.stringify(answer));
  return answer;
}

const get = (path, authorization) => answerTo("GET", path, { authorization });
const post = (path, fields, secret) =>
  answerTo("POST", path, { body: JSON.stringify(fields), authorization: secret && `Bearer ${secret}` });

/** A table, and the world's name for its deal. */
async function setScene(deal, maker) {
  const replay = played(deal, 20);
  const { code } = await post("api/challenges", { name: "Maker", replay }, maker);
  return { code, world: (await post("api/world", { replay }, SECRETS[1])).deal };
}

async function setFullScene() {
  const scene = await setScene(FULL_TABLES_DEAL, "a secret that no request has");
  for (let row = 1; row < MOST.rows; row++)
    await post(`api/challenges/${scene.code}/runs`, { name: `Player ${row}`, replay: played(FULL_TABLES_DEAL, row) });
  return scene;
}

async function look({ code, world }, authorization) {
  const paths = [`api/challenges/${code}`, `api/world/${world}`];
  const [table, standing] = await Promise.all(paths.map((path) => get(path, authorization)));
  return { table, standing };
}

function routeOf({ kind, strayCode, row }, table) {
  const runs = `api/challenges/${strayCode ?? table.code}/runs`;
  return {
    challenge: ["POST", "api/challenges"],
    run: ["POST", runs],
    world: ["POST", "api/world"],
    maze: ["POST", "api/mazes"],
    remove: ["DELETE", `${runs}/${table.runs[row]?.id ?? 0}`],
    leave: ["DELETE", runs],
    leaveWorld: ["DELETE", "api/world"],
  }[kind];
}

async function checkPreview(path, name) {
  const page = await get(path);
  assert.equal(Array.from(page.matchAll(/<([^\s>]*)/g), ([, tag]) => tag).join(" "), PREVIEWS_TAGS);
  for (const place of [/<title>([^<]*)<\/title>/, /"og:title" content="([^"]*)">\n/, /<a href="[^"]*">([^<]*)<\/a>/]) {
    const words = page.match(place)?.[1].replace(/&\w+;/g, (entity) => ENTITIES[entity]);
    assert.ok(words?.startsWith(name), `${JSON.stringify(name)} is not text in ${page}`);
  }
}

const visible = (name) => name.replace(/[\p{White_Space}\p{Cc}\p{Cf}]/gu, "");
const figuresOf = ({ score, eaten, steps, won }) => ({ score, eaten, steps, won });
/** Rises with a run's rank, but leaves out what settles a tie. */
const rankOf = ({ score, eaten, steps, won }, goal) => (goal ? (won ? 2 ** 40 - steps : eaten) : score);

/** A caller's row has their latest name, and their best run. */
async function checkRow(row, table, { name, replay }) {
  assert.equal(visible(row.name), visible(name));
  assert.doesNotMatch(row.name, /\p{Cc}/u);
  const [sent, kept] = [replay, row.replay].map(gameIn);
  assert.deepEqual([kept.figures, kept.deal], [figuresOf(row), sent.deal]);
  assert.ok(rankOf(row, table.goal) >= rankOf(sent.figures, table.goal));
  assert.match(row.replay, /^snk[\w-]+$/);
  assert.ok(!takeApart(row.replay).sections.some(({ tag }) => tag === 9), "The player's name is still in the replay.");
  await checkPreview(`c/${table.code}`, table.runs[0].name);
}

const idsOf = (runs) => runs.map(({ id }) => id);

/** What must hold once each kind of request has been accepted. `before` and `now` are the scene as its caller sees it. */
const CHECKS = {
  async challenge({ answer, fields, authorization }) {
    assert.deepEqual(await get(`api/challenges/${answer.code}`, authorization), answer);
    const { figures, deal } = gameIn(fields.replay);
    assert.equal(gameIn(answer.deal).deal, deal);
    assert.deepEqual(answer.runs.map(figuresOf), figures.steps ? [figures] : []);
    if (figures.steps) await checkRow(answer.runs[0], answer, fields);
  },
  async run({ answer: { total, ...placing }, fields, before, now: { table } }) {
    const row = table.runs.find(({ id }) => id === placing.id);
    assert.deepEqual([{ ...placing, replay: row.replay }, total], [{ ...row, yours: true }, table.runs.length]);
    const others = before.table.runs.filter(({ yours }) => !yours);
    assert.ok(
      idsOf(others).every((id) => idsOf(table.runs).includes(id)),
      "Someone else's row has gone.",
    );
    await checkRow(row, table, fields);
  },
  async world({ answer, fields, authorization }) {
    assert.deepEqual(await get(`api/world/${answer.deal}`, authorization), answer);
    const { total, bars, place, beaten, ghost } = answer;
    assert.equal(
      bars.reduce((sum, { count }) => sum + count, 0),
      total,
    );
    assert.equal(bars.filter(({ yours }) => yours).length, 1);
    assert.ok(place + beaten <= total);
    assert.equal(ghost && gameIn(ghost).deal, place > 1 ? gameIn(fields.replay).deal : null);
  },
  async maze({ answer: { code }, fields }) {
    const maze = tidyMaze(fields.maze).replaceAll("\0", "\ufffd");
    assert.deepEqual(await get(`api/mazes/${code}`), { maze });
    await checkPreview(`m/${code}`, maze.match(/^name: ([^\n]*)/)?.[1] ?? "");
  },
  remove({ row, before, now }) {
    assert.deepEqual(idsOf(now.table.runs), idsOf(before.table.runs.toSpliced(row, 1)));
  },
  leave({ strayCode, before, now }) {
    assert.deepEqual(idsOf(now.table.runs), idsOf(before.table.runs.filter(({ yours }) => strayCode || !yours)));
  },
  leaveWorld({ before, now }) {
    assert.equal(now.standing.place, undefined);
    assert.equal(now.standing.total < before.standing.total, "place" in before.standing);
  },
};

/** Resolves to the reason for its refusal, if it was refused. */
async function sendAndCheck(request, scene) {
  const hasGoodSecrets = !faultsOf({ kind: "leave", authorization: request.authorization }).length;
  const viewer = hasGoodSecrets ? request.authorization : undefined;
  const before = await look(scene, viewer);
  const { status, answer } = await call(...routeOf(request, before.table), request);
  const now = await look(scene, viewer);
  assert.doesNotMatch(server.log(), /panicked/);

  const faults = faultsOf(request, before.table);
  if (status < 300) {
    assert.deepEqual([status, faults], [request.body ? 200 : 204, []]);
    await CHECKS[request.kind]({ ...request, fields: fieldsIn(request), answer, before, now });
    return undefined;
  }
  const { error, reason } = answer;
  const isEarned = faults.includes(reason) || (request.isMangled && reason === "bad_body");
  assert.ok(isEarned, `${status} ${JSON.stringify(answer)}, for a request whose faults are [${faults}]`);
  assert.deepEqual([status, typeof error], [STATUSES[reason], "string"]);
  assert.deepEqual(now, before);
  return reason;
}

test("a replay that is taken apart and put together is the same, so a forgery has only the fault that it is given", () => {
  for (const replay of PINNED) assert.equal(putTogether(takeApart(replay)), replay);
});

test("each request is refused for a fault that it has and changes nothing, or is accepted and reads back", async (t) => {
  const fullScene = await setFullScene();
  const counts = {};
  const property = fc.asyncProperty(visit, async ({ deal, requests }) => {
    const scene = deal === FULL_TABLES_DEAL ? fullScene : await setScene(deal, SECRETS[0]);
    for (const request of requests) {
      const reason = await sendAndCheck(request, scene).catch((error) => {
        t.diagnostic(`The request that failed: ${fc.stringify(request)}`);
        throw error;
      });
      const outcome = reason ? `${STATUSES[reason]} ${reason}` : `${request.body ? 200 : 204} ${request.kind}`;
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
  });
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  // fast-check's own time limit would leave its last visit running while the server stops.
  const end = performance.now() + seconds * 1000;
  try {
    do await fc.assert(property, { ...REPORTING, ...(seconds ? { numRuns: 100 } : SEEDED) });
    while (performance.now() < end);
  } finally {
    for (const outcome of Object.keys(counts).sort())
      t.diagnostic(`${String(counts[outcome]).padStart(7)}  ${outcome}`);
  }

  // A few seconds on a new seed may miss the rarest.
  if (seconds) return;
  const reached = Object.keys(counts).map((outcome) => outcome.slice(4));
  const missed = [...Object.keys(CHECKS), ...Object.keys(STATUSES)].filter((name) => !reached.includes(name));
  assert.deepEqual(missed.sort(), OUT_OF_REACH.toSorted());
});
