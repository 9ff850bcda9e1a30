// Our own server under load.

import { startGameServer } from "../../scripts/lib/game-server.js";
import { listRefusals, measure } from "./generator.js";
import { memoryMb, ON_SERVER_CORE } from "./processes.js";

/** @typedef {Awaited<ReturnType<typeof startGameServer>>} Node */

export const PEOPLE = 8;

/** @param {string[]} [args] */
export const startNode = (args = []) =>
  startGameServer(["--metrics-port", "0", "--trust-proxy", "127.0.0.1", ...args], {
    launcher: ON_SERVER_CORE,
    program: process.env.SNAKE_SERVER,
  });

/** @param {Node} node */
export const roomsUrl = (node) => `${node.url.replace(/^http/, "ws")}rooms`;

/** The metrics as they are now, summed over nodes and labels. @param {Node[]} nodes */
export async function readMetrics(nodes) {
  const texts = await Promise.all(nodes.map(async (node) => (await fetch(String(node.metricsUrl))).text()));
  /** @param {string} name */
  return (name) => {
    const samples = [...texts.join("\n").matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)`, "gm"))];
    if (samples.length === 0) throw new Error(`The server has no metric ${name}`);
    return samples.reduce((sum, [, value]) => sum + Number(value), 0);
  };
}

/**
 * Plays on a new server. With `isRelayed`, every guest arrives at a second node.
 * @param {{ rooms: number, people?: number, args?: (string | number)[], isRelayed?: boolean }} load
 */
export async function play({ rooms, people = PEOPLE, args = [], isRelayed = false }) {
  const nodes = [await startNode()];
  try {
    if (isRelayed) nodes.push(await startNode(["--data", nodes[0].data]));
    /** @type {Awaited<ReturnType<typeof readMetrics>>[]} */
    const metrics = [];
    const urls = ["--url", roomsUrl(nodes[0]), "--guest-url", roomsUrl(nodes[nodes.length - 1])];
    const report = await measure(
      nodes.map((node) => node.pid),
      ["play", ...urls, "--rooms", rooms, "--people", people, ...args],
      { atEachEnd: async () => metrics.push(await readMetrics(nodes)) },
    );
    const [before, after] = metrics;
    if (after("snake_wrong_checksums_total") > 0) throw new Error("A player's game differed from the server's");
    return {
      ...report,
      absent: rooms * people - report.peoplePlaying,
      peakMb: nodes.reduce((sum, node) => sum + memoryMb(node.pid).peak, 0),
      /** How much a counter grew. @param {string} name */
      counted: (name) => after(name) - before(name),
    };
  } finally {
    for (const node of nodes.toReversed()) await node.stop();
  }
}

/** A cost means nothing unless the whole load was there. @param {Parameters<typeof play>[0]} load */
export async function playInFull(load) {
  const result = await play(load);
  if (result.absent > 0) throw new Error(`${result.absent} did not play. Refusals: ${listRefusals(result.refusals)}`);
  return result;
}
