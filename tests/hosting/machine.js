// A host's machine, set up from the blocks of docs/hosting.md. Only its names, ports and folders are the test's own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { fromRoot, ROOT } from "../../scripts/lib/run.js";

const GUIDE = readFileSync(fromRoot("docs/hosting.md"), "utf8");
/** Caddy signs its own certificate for localhost, and must touch nothing else of this machine. */
const CADDY_IN_A_TEST = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";

/** They are below those that the system hands out, so that they stay free while the server restarts. */
async function freePorts(count) {
  const ports = [];
  for (let port = 10_000 + (process.pid % 200) * 10; ports.length < count; port++) {
    const probe = createServer().listen(port, "127.0.0.1");
    await once(probe, "listening").then(
      () => ports.push(port),
      () => {},
    );
    await new Promise((closed) => probe.close(closed));
  }
  return ports;
}

export class Machine {
  #folder = mkdtempSync(join(tmpdir(), "snake-machine-"));
  #processes = [];
  #server;
  #replacements;

  static async rent(staticSite) {
    const machine = new Machine();
    const [front, port, metrics] = await freePorts(3);
    machine.url = `https://localhost:${front}/`;
    machine.metricsUrl = `http://127.0.0.1:${metrics}/metrics`;
    machine.#replacements = {
      "sudo ": "",
      "snake.example": `localhost:${front}`,
      "https://games.example": staticSite,
      8080: port,
      9464: metrics,
      "/opt/snake": machine.#path("opt"),
      "/var/lib/snake": machine.#path("data"),
      "/etc/snake.env": machine.#path("snake.env"),
    };
    return machine;
  }

  /** The block whose first line is that comment. */
  block(title) {
    const text = GUIDE.split(`\n# ${title}\n`)[1].split("```")[0];
    return text.replace(
      new RegExp(Object.keys(this.#replacements).join("|"), "g"),
      (found) => this.#replacements[found],
    );
  }

  release() {
    execFileSync("sh", ["-ec", this.block("Put a release in place")], { cwd: ROOT });
  }

  async setUp(settings) {
    this.release();
    writeFileSync(this.#path("snake.env"), this.block(settings));
    writeFileSync(this.#path("snake.service"), this.block("/etc/systemd/system/snake.service"));
    writeFileSync(this.#path("Caddyfile"), CADDY_IN_A_TEST + this.block("/etc/caddy/Caddyfile"));
    this.start();
    this.#spawn("caddy", ["run"], { ...process.env, XDG_DATA_HOME: this.#folder, XDG_CONFIG_HOME: this.#folder });
  }

  /** What systemd finds wrong with the unit. It only warns of a setting that it does not know. */
  complaints() {
    const script = "systemd-analyze verify ./snake.service 2>&1";
    return execFileSync("sh", ["-c", script], { cwd: this.#folder, encoding: "utf8" });
  }

  /** As systemd would, which need not be running here. */
  start() {
    const read = (path) =>
      Object.fromEntries(
        readFileSync(path, "utf8")
          .trim()
          .split("\n")
          .map((line) => line.split("=")),
      );
    const unit = read(this.#path("snake.service"));
    this.#server = this.#spawn(unit.ExecStart, [], read(unit.EnvironmentFile));
  }

  async stop() {
    this.#server.kill("SIGTERM");
    expect(await once(this.#server, "exit")).toEqual([0, null]);
  }

  async giveBack() {
    for (const child of this.#processes) if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(this.#folder, { recursive: true });
  }

  #path = (name) => join(this.#folder, name);

  #spawn(program, args, env) {
    this.#processes.push(spawn(program, args, { cwd: this.#folder, env, stdio: "ignore" }));
    return this.#processes.at(-1);
  }
}
