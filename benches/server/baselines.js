// Two servers that carry the traffic that was measured on ours, and play no game.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { fromRoot, npm, run } from "../../scripts/lib/run.js";
import { built } from "../../scripts/lib/setup.js";
import { measure } from "./generator.js";
import { PEOPLE } from "./ours.js";
import { ON_SERVER_CORE, start } from "./processes.js";

/** @typedef {import("./generator.js").Rates} Rates */

export const COLYSEUS_PACKAGES = {
  "@colyseus/core": "0.16.26",
  "@colyseus/schema": "3.0.76",
  "@colyseus/ws-transport": "0.16.5",
};
const COLYSEUS_FOLDER = fromRoot("target/colyseus");
const COLYSEUS_SCRIPT = `${COLYSEUS_FOLDER}/colyseus.mjs`;
const MOST_DIFFERENCE = 0.1;

export function installColyseus() {
  mkdirSync(COLYSEUS_FOLDER, { recursive: true });
  writeFileSync(`${COLYSEUS_FOLDER}/package.json`, JSON.stringify({ private: true, dependencies: COLYSEUS_PACKAGES }));
  const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  run(...npm(["install", "--prefix", COLYSEUS_FOLDER, ...flags]), { stdio: ["ignore", "ignore", "inherit"] });
  copyFileSync(new URL("colyseus.mjs", import.meta.url), COLYSEUS_SCRIPT);
}

/** @param {number} rooms @param {Rates} ours */
export async function measureBare(rooms, ours) {
  const { stepMs, stepBytes, echoBytes } = patternOf(rooms, ours);
  const args = [`--step-ms=${stepMs}`, `--step-bytes=${stepBytes}`, `--echo-bytes=${echoBytes}`];
  const server = start([...ON_SERVER_CORE, built("bare-broadcast"), ...args]);
  const url = await server.nextLine();
  const seats = Array.from({ length: rooms }, (_, room) => Array(PEOPLE).fill(url + room));
  return mimic("The bare broadcast", server, JSON.stringify(seats), ours);
}

/** @param {number} rooms @param {Rates} ours */
export async function measureColyseus(rooms, ours) {
  const settings = JSON.stringify({ rooms, people: PEOPLE, ...patternOf(rooms, ours) });
  const server = start([...ON_SERVER_CORE, process.execPath, COLYSEUS_SCRIPT, settings], {
    env: { NODE_ENV: "production" },
  });
  return mimic("Colyseus", server, await server.nextLine(), ours);
}

/** @param {number} rooms @param {Rates} rates */
const patternOf = (rooms, { kinds: { steps, echoes } }) => ({
  stepMs: (1000 * rooms * PEOPLE) / steps.messages,
  stepBytes: steps.bytes / steps.messages,
  echoBytes: echoes.bytes / echoes.messages,
});

/** @param {string} name @param {ReturnType<typeof start>} server @param {string} seats @param {Rates} ours */
async function mimic(name, server, seats, ours) {
  const args = ["mimic", "--like", JSON.stringify(ours.kinds)];
  const { cost, perSecond } = await measure([server.pid], args, { input: seats }).finally(server.stop);
  let difference = 0;
  for (const way of /** @type {const} */ (["sent", "received"])) {
    for (const unit of /** @type {const} */ (["messages", "bytes"])) {
      const [own, wanted] = [perSecond[way][unit], ours[way][unit]];
      difference = Math.max(difference, Math.abs(own / wanted - 1));
      if (!(difference <= MOST_DIFFERENCE))
        throw new Error(`${name}: players ${way} ${Math.round(own)} ${unit} a second, and ours ${Math.round(wanted)}`);
    }
  }
  return { cost, difference };
}
