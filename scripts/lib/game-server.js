// Runs the Rust server on loopback, for tests and benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "./run.js";
import { SERVER } from "./setup.js";

/**
 * @typedef {object} GameServer
 * @property {string} url
 * @property {string | undefined} metricsUrl
 * @property {number} pid
 * @property {string} data Its folder, which goes with it unless the options named it.
 * @property {() => string} log All that it has logged so far.
 * @property {(signal?: NodeJS.Signals) => Promise<void>} stop
 */

/**
 * @param {string[]} [options] The server's own.
 * @param {{ launcher?: string[], program?: string }} [how] `launcher` is a command that becomes the server, such as taskset.
 * @returns {Promise<GameServer>}
 */
export async function startGameServer(
  options = ["--site", fromRoot("dist")],
  { launcher = [], program = SERVER } = {},
) {
  const named = options.includes("--data") ? options[options.indexOf("--data") + 1] : undefined;
  const data = named ?? mkdtempSync(join(tmpdir(), "snake-data-"));
  const [command, ...args] = [...launcher, program, ...options];
  // The server refuses a folder beside a database.
  const env = { ...process.env, SNAKE_PORT: "0", SNAKE_DATA: options.includes("--database") ? undefined : data };
  const server = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => server.kill("SIGKILL");
  process.once("exit", kill);
  const ended = once(server, "close").then(() => {
    process.off("exit", kill);
    if (!named) rmSync(data, { recursive: true });
  });
  /** @type {GameServer["stop"]} */
  const stop = (signal) => {
    server.kill(signal);
    return ended;
  };

  let [log, metricsUrl] = ["", /** @type {string | undefined} */ (undefined)];
  server.stderr.on("data", (text) => {
    log += text;
  });
  for await (const line of createInterface(server.stdout)) {
    metricsUrl ??= line.match(/^Metrics at (\S+)/)?.[1];
    const url = line.match(/^Play at (\S+)/)?.[1];
    if (url) {
      server.stdout.resume();
      return { url, metricsUrl, pid: Number(server.pid), data, log: () => log, stop };
    }
  }
  await ended;
  throw new Error(`The server did not start: ${log}`);
}
