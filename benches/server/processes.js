// Starts programs on one core each, and reads what they use. It needs Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { ask } from "../../scripts/lib/run.js";

export const ON_SERVER_CORE = ["taskset", "-c", "0"];
export const ON_LOAD_CORE = ["taskset", "-c", "1"];

const MS_PER_TICK = 1000 / Number(ask("getconf", ["CLK_TCK"]));

/** @param {string[]} command @param {{ input?: string, env?: Record<string, string> }} [options] */
export function start([program, ...args], { input, env } = {}) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"], env: { ...process.env, ...env } });
  const kill = () => void child.kill();
  process.once("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.end(input);
  return {
    pid: Number(child.pid),
    exited,
    async nextLine() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`Ended too soon: ${program} ${args.join(" ")}`);
      return value;
    },
    async stop() {
      kill();
      await exited;
    },
  };
}

/** Of all its threads, in the kernel and out of it. @param {number} pid */
export function processorMs(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fieldsAfterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [user, system] = fieldsAfterName.slice(11, 13).map(Number);
  return (user + system) * MS_PER_TICK;
}

/** Resident memory in MB, now and at its highest. @param {number} pid */
export function memoryMb(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  /** @param {string} field */
  const read = (field) => (Number(status.match(new RegExp(`${field}:\\s*(\\d+)`))?.[1]) * 1024) / 1e6;
  return { now: read("VmRSS"), peak: read("VmHWM") };
}
