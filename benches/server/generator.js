// Runs the load generator, and times a server over the stretch that it measures.

import { built } from "../../scripts/lib/setup.js";
import { ON_LOAD_CORE, processorMs, start } from "./processes.js";

/**
 * @typedef {{ messages: number, bytes: number }} Flow
 * @typedef {Record<"heartbeats" | "turns" | "echoes" | "steps", Flow>} Kinds
 * @typedef {{ sent: Flow, received: Flow, kinds: Kinds }} Rates
 * @typedef {Record<string, number>} Counts
 * @typedef {{ perSecond: Rates, roomsPlaying: number, peoplePlaying: number, refusals: Counts }} Report
 */

export const SECONDS = Number(process.env.SNAKE_SECONDS ?? 20);

/** @param {(string | number)[]} args @param {string} [input] */
export const startGenerator = (args, input) =>
  start([...ON_LOAD_CORE, built("snake-load"), ...args.map(String)], { input });

/**
 * Costs are ms of processor time for each second.
 * @param {number[]} pids The servers, whose costs are summed.
 * @param {(string | number)[]} args The generator's.
 * @param {{ input?: string, atEachEnd?: () => Promise<unknown> }} [options]
 */
export async function measure(pids, args, { input, atEachEnd } = {}) {
  const generator = startGenerator([...args, "--seconds", SECONDS], input);
  const sample = async () => {
    const line = await generator.nextLine();
    const servers = pids.reduce((sum, pid) => sum + processorMs(pid), 0);
    const taken = { line, servers, generator: processorMs(generator.pid), at: performance.now() };
    await atEachEnd?.();
    return taken;
  };
  const [before, after] = [await sample(), await sample()];
  await generator.exited;
  const seconds = (after.at - before.at) / 1000;
  return {
    .../** @type {Report} */ (JSON.parse(after.line)),
    cost: (after.servers - before.servers) / seconds,
    generatorCost: (after.generator - before.generator) / seconds,
  };
}

/** @param {Counts} refusals */
export const listRefusals = (refusals) =>
  Object.entries(refusals)
    .map(([reason, count]) => `${count} ${reason}`)
    .join(", ") || "none";
