// npm start [-- the server's options]

import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { attempt, fromRoot } from "./lib/run.js";
import { buildServer, buildWasmWithoutPack, SERVER } from "./lib/setup.js";

/** The checkout's site and nothing else of it, since phones may be let in. The links keep edits live. */
function gatherSite() {
  const site = fromRoot("target/site");
  mkdirSync(site, { recursive: true });
  copyFileSync(fromRoot("index.html"), join(site, "index.html"));
  for (const folder of ["www", "pkg"].filter((folder) => !existsSync(join(site, folder)))) {
    symlinkSync(join("..", "..", folder), join(site, folder), "junction");
  }
  return site;
}

/** @param {string} port @returns {Promise<string>} That one, or "0" for any if it is taken. */
async function ifFree(port) {
  const probe = createServer().listen(Number(port), "127.0.0.1");
  const isFree = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((closed) => probe.close(closed));
  return isFree ? port : "0";
}

buildWasmWithoutPack();
buildServer();
// In the environment these are only defaults, which the options override.
const env = { SNAKE_SITE: gatherSite(), SNAKE_PORT: await ifFree(process.env.PORT ?? "8080"), ...process.env };
process.exitCode = attempt(SERVER, process.argv.slice(2), { env }) ? 0 : 1;
