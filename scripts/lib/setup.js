// Installs what is missing, and says so. It imports no package, since it runs before there are any.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, ask, attempt, fail, fromRoot, npm, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.15.1";
/** What building the tools takes, through wasm-pack's locked cargo-platform. The crate itself needs less. */
const RUST_FOR_TOOLS = "1.91";
/** For a tool that the user has in another version, which must not be replaced. */
const PRIVATE_TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "snake-universe");
/** Keeps stdout clear, as `announce` does. @type {import("node:child_process").SpawnSyncOptions} */
export const TO_STDERR = { stdio: ["ignore", 2, 2] };

const cargoBin = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");
process.env.PATH = [join(PRIVATE_TOOLS, "bin"), process.env.PATH, cargoBin].join(delimiter);

export function ensureRust() {
  ensureWasmTools();
  if (!ask("wasm-pack", ["--version"])) installCrate("wasm-pack", "wasm-pack", WASM_PACK);
}

/** All that compiling for the browser takes. wasm-pack only calls these. */
function ensureWasmTools() {
  const sysroot = ask("rustc", ["--print", "sysroot"]);
  if (!sysroot) fail("Rust is missing. Install it with rustup (https://rustup.rs), then run this again.");
  if (!existsSync(join(sysroot, "lib", "rustlib", WASM_TARGET))) {
    announce("Adding Rust's wasm target");
    run("rustup", ["target", "add", WASM_TARGET], TO_STDERR);
  }
  // wasm-pack takes a wasm-bindgen from PATH only when it matches the lock file exactly.
  const locked =
    readFileSync(fromRoot("Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  if (ask("wasm-bindgen", ["--version"])?.split(" ")[1] !== locked)
    installCrate("wasm-bindgen-cli", "wasm-bindgen", locked);
}

/** @param {string} crate @param {string} program @param {string} version */
function installCrate(crate, program, version) {
  const rust = ask("rustc", ["--version"])?.split(" ")[1] ?? "unknown";
  if (rust.localeCompare(RUST_FOR_TOOLS, "en", { numeric: true }) < 0)
    fail(`Building ${program} needs Rust ${RUST_FOR_TOOLS} or later, and this is ${rust}. Run “rustup update”.`);
  announce(`Building ${program} ${version}. This takes a few minutes, once.`);
  const root = ask(program, ["--version"]) ? ["--root", PRIVATE_TOOLS] : [];
  // A debug build is ready several times sooner, and quick enough.
  const install = ["install", "--debug", "--force", ...root, crate, "--version", version, "--bin", program];
  // The newest dependencies may need a newer Rust, so the locked ones come first. But a mirror may lack one of those.
  if (attempt("cargo", [...install, "--locked"], TO_STDERR)) return;
  announce(`Trying ${program} again, with the newest versions of its dependencies`);
  run("cargo", install, TO_STDERR);
}

export function ensureLinters() {
  if (ask("cargo", ["fmt", "--version"]) && ask("cargo", ["clippy", "--version"])) return;
  announce("Adding rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

export function ensurePackages() {
  /** @param {...string} path */
  const manifest = (...path) => JSON.parse(readFileSync(fromRoot(...path, "package.json"), "utf8"));
  const isInstalled = Object.entries(manifest().devDependencies).every(
    ([name, version]) =>
      existsSync(fromRoot("node_modules", name, "package.json")) && manifest("node_modules", name).version === version,
  );
  if (isInstalled) return;
  announce("Installing npm packages");
  // Without scripts, or npm would run `prepare`, which is the build that called this.
  run(...npm(["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"]), TO_STDERR);
}

/** Builds pkg/, or with `extra` a variant elsewhere. @param {string[]} extra */
export function buildWasm(extra = []) {
  announce("Building the wasm");
  run("wasm-pack", ["--log-level", "warn", "build", ...extra], TO_STDERR);
}

/** Builds the same pkg/ as wasm-pack, which takes minutes to install. */
export function buildWasmWithoutPack() {
  ensureWasmTools();
  announce("Building the wasm");
  run(
    "cargo",
    ["build", "--locked", "--release", "--lib", "--target", WASM_TARGET, "--target-dir", "target"],
    TO_STDERR,
  );
  run("wasm-bindgen", ["--out-dir", "pkg", `target/${WASM_TARGET}/release/snake_universe.wasm`], TO_STDERR);
}

/** A program of the workspace, once `buildCrate` has made it. @param {string} name */
export const built = (name) => fromRoot("target/server", name);
export const SERVER = built("snake-server");

/** @param {string} crate */
export const buildCrate = (crate) =>
  run("cargo", ["build", "--locked", "--profile", "server", "-p", crate, "--target-dir", "target"], TO_STDERR);

export function buildServer() {
  announce("Building the server");
  buildCrate("snake-server");
}

let isPkgBuilt = false;

/** Installs the tools and builds pkg/, once however many steps of a script need it. */
export function preparePkg() {
  if (isPkgBuilt) return;
  ensureRust();
  ensurePackages();
  buildWasm();
  isPkgBuilt = true;
}
