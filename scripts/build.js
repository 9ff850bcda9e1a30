// npm run build

import { announce, fromRoot } from "./lib/run.js";
import { buildWasm, ensurePackages, ensureRust } from "./lib/setup.js";

ensureRust();
ensurePackages();
buildWasm();
announce("Bundling dist/");
await (await import("./lib/bundle.js")).bundleAll(fromRoot("dist"));
