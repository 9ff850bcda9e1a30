// npm run bench [-- web]: every figure that the docs quote, or only those of docs/performance.md.

import { cpus } from "node:os";
import { announce, run } from "./lib/run.js";
import { buildServer } from "./lib/setup.js";

/** @param {string} name @param {...string} args */
const cargoBench = (name, ...args) => run("cargo", ["bench", "--quiet", "--bench", name, "--", ...args]);

await import("./build.js");
announce(`docs/performance.md, on ${cpus().length} × ${cpus()[0].model} with Node ${process.version}`);
console.log("| What | Measured |\n| --- | --- |");
for (const name of ["browser", "engine", "bounds"]) run(process.execPath, [`benches/${name}.js`]);

if (process.argv[2] !== "web") {
  announce("docs/netcode.md");
  buildServer();
  console.log("| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/rooms.js"]);
  cargoBench("rooms");
  announce("docs/capacity.md");
  console.log("| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/server.js"]);
  announce("docs/rules.md: special foods");
  cargoBench("feast");
  announce("docs/autopilot.md");
  cargoBench("pilots", "--threads", "1");
  for (const [sides, games] of Object.entries({ "4-12": "20000", "4-32": "200", "64-64": "3" }))
    cargoBench("pilots", "--sweep", sides, "--games", games);
  announce("docs/rivals.md");
  cargoBench("matches");
  cargoBench("matches", "20", "twists");
  console.log("\n| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/rivals.js"]);
  announce("docs/meadow.md");
  cargoBench("meadow");
  console.log("\n| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/meadow.js"]);
  run(process.execPath, ["scripts/test.js", "browser", "meadow-sound"]);
  announce("docs/capacity.md: churn");
  run(process.execPath, ["benches/server.js", "churn"]);
}
