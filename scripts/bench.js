// npm run bench [-- web]: every figure that the docs quote, or only those of docs/performance.md.

import { cpus } from "node:os";
import { announce, run } from "./lib/run.js";
import { buildServer } from "./lib/setup.js";

await import("./build.js");
announce(`docs/performance.md, on ${cpus().length} × ${cpus()[0].model} with Node ${process.version}`);
console.log("| What | Measured |\n| --- | --- |");
for (const name of ["browser", "engine", "bounds"]) run(process.execPath, [`benches/${name}.js`]);

if (process.argv[2] !== "web") {
  announce("docs/netcode.md");
  buildServer();
  console.log("| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/rooms.js"]);
  run("cargo", ["bench", "--quiet", "--bench", "rooms"]);
  announce("docs/capacity.md");
  console.log("| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/server.js"]);
  announce("docs/rules.md: special foods");
  run("cargo", ["bench", "--quiet", "--bench", "feast"]);
  announce("docs/autopilot.md");
  run("cargo", ["bench", "--quiet", "--bench", "pilots"]);
  announce("docs/rivals.md");
  run("cargo", ["bench", "--quiet", "--bench", "matches"]);
  console.log("\n| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/rivals.js"]);
  announce("docs/meadow.md");
  run("cargo", ["bench", "--quiet", "--bench", "meadow"]);
  console.log("\n| What | Measured |\n| --- | --- |");
  run(process.execPath, ["benches/meadow.js"]);
}
