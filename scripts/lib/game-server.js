// Runs the Rust server on loopback, for tests and benchmarks.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fromRoot } from "./run.js";
import { SERVER } from "./setup.js";

/** @param {string[]} [options] The server's own. @returns {Promise<{ url: string, stop: () => void }>} */
export async function startGameServer(options = ["--site", fromRoot("dist")]) {
  const server = spawn(SERVER, ["--port", "0", ...options], { stdio: ["ignore", "pipe", "pipe"] });
  const stop = () => void server.kill();
  process.once("exit", stop);
  server.once("exit", () => process.off("exit", stop));
  let log = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/^Play at (\S+)/)?.[1];
    if (url) return { url, stop };
  }
  throw new Error(`The server did not start: ${log}`);
}
