// Builds and runs the targets in fuzz/, with libFuzzer, and the fuzzer of the server's API.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS } from "../../www/page/campaign/levels.js";
import { ask, fromRoot, run } from "./run.js";
import { buildServer, preparePkg } from "./setup.js";

/** What cargo-fuzz would pass. The crate has no unsafe code, so it needs no sanitizer, and so no nightly Rust. */
const RUST_FLAGS = [
  "-Cpasses=sancov-module",
  "-Cllvm-args=-sanitizer-coverage-level=3",
  "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
  "-Cllvm-args=-sanitizer-coverage-pc-table",
  "-Cllvm-args=-sanitizer-coverage-trace-compares",
  "-Cdebug-assertions",
];

const replays = readdirSync(fromRoot("tests/data/replays")).map((name) =>
  readFileSync(fromRoot("tests/data/replays", name), "utf8"),
);

/** The inputs that each target starts from. @type {Record<string, string[]>} */
const SEEDS = {
  level: [
    LEVELS[2].maze,
    `name=a\nstart\n${"# @  #\n".repeat(6)}end`,
    "┏━━┓\n┃▶+.\n┃..┃\n┗━━┛",
    "┏━━━━━━┓\n┃▶..++.┃\n┃r..+R.┃\n┃.++...┃\n┃.+Q..◀┃\n┗━━━━━━┛",
    "twists: walls mirror\nwarps: on\n>1..2.\n....?.\n.1..b.\n......",
    "题\n```\n＃》。。\n\n\n……",
  ],
  replay: replays.map((text) => text.split(/\s/)[0].slice(10, -8)),
  // Any bytes make a game, and these are long enough for one that lasts.
  game: replays.map((text) => text.slice(10, 200)),
  // Each begins with its format and twist. Then come messages, each after its length and its sender.
  room: [
    "\0\0",
    "\x01\x02\x07\0\x01\0\x01\0\x05\0\0",
    "\x02\x05\x08\x01\x03\x01\x01\0\x01\x02\x01\x01",
    `\x03\x10${"\0\x04".repeat(9)}\x01\x07\0\0\x06\0\x08`,
  ],
};

export const FUZZ_TARGETS = Object.keys(SEEDS);

/** @param {string} name @param {string} corpus A folder, which gains what is found. @param {string[]} limits libFuzzer's. */
export function fuzz(name, corpus, limits) {
  mkdirSync(corpus, { recursive: true });
  for (const [place, seed] of SEEDS[name].entries()) writeFileSync(join(corpus, `seed-${place}`), seed);
  // With a target named, the flags stay out of the build scripts, which have no libFuzzer to link with.
  const host = String(ask("rustc", ["--print", "host-tuple"]));
  const program = ["--quiet", "--locked", "--release", "--manifest-path", "fuzz/Cargo.toml", "--target", host];
  const options = [
    ...limits,
    "-timeout=60",
    "-rss_limit_mb=512",
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  ];
  const env = { ...process.env, RUSTFLAGS: RUST_FLAGS.join(" ") };
  run("cargo", ["run", ...program, "--bin", name, "--", ...options, "-artifact_prefix=target/", corpus], { env });
}

/** @param {string} [seconds] Without them it sends the same few thousand requests every time. */
export function fuzzApi(seconds = "") {
  preparePkg();
  buildServer();
  run(process.execPath, ["--test", "tests/api/fuzz.test.js"], { env: { ...process.env, FUZZ_SECONDS: seconds } });
}
