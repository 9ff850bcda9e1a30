// npm run fuzz [-- seconds [level | replay | game | room | saves | api]]: ten minutes on each unless told otherwise.

import { FUZZ_TARGETS, fuzz, fuzzApi } from "./lib/fuzzers.js";
import { announce, fail, fromRoot, run } from "./lib/run.js";
import { preparePkg } from "./lib/setup.js";

const [seconds = "600", ...chosen] = process.argv.slice(2);
const names = [...FUZZ_TARGETS, "saves", "api"];

for (const name of chosen.length ? chosen : names) {
  if (!names.includes(name)) fail(`There is no fuzzer called “${name}”. The fuzzers are: ${names.join(", ")}.`);
  announce(`Fuzzing ${name} for ${seconds} s`);
  if (name === "saves") {
    preparePkg();
    run(process.execPath, ["--test", "tests/node/store.test.js"], { env: { ...process.env, FUZZ_SECONDS: seconds } });
  } else if (name === "api") fuzzApi(seconds);
  else fuzz(name, fromRoot("fuzz/corpus", name), [`-max_total_time=${seconds}`]);
}
