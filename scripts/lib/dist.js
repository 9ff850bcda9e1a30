// Makes dist/ from src/, www/ and cli/, with the types of pkg/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, hashOf, minifyAgain } from "./bundle.js";
import { fromRoot, run, tool } from "./run.js";
import { buildSingleFile, buildSite } from "./site.js";
import { buildShippedWasm } from "./wasm.js";

/** Named after its content, so that a script can only ever meet the wasm that it was built with. @param {string} dist */
function writeWasm(dist) {
  const bytes = Buffer.from(buildShippedWasm());
  const name = `snake-game-${hashOf(bytes)}.wasm`;
  writeFileSync(join(dist, name), bytes);
  return { name, inline: { BUILT_WASM: bytes.toString("base64"), BUILT_WASM_INLINE: true } };
}

/** The three entries share chunks, and so one wasm instance. @param {string} dist @param {Record<string, unknown>} inline */
async function buildPackage(dist, inline) {
  const outdir = join(dist, "npm");
  const types = join(outdir, "types");
  const entryPoints = ["index", "engine", "canvas"].map((name) => `www/game/${name}.js`);
  await bundle({ entryPoints, outdir, splitting: true }, inline);

  run(...tool("typescript", "tsc", ["--project", "scripts/tsconfig.types.json", "--outDir", types]));
  mkdirSync(join(types, "pkg"));
  // The generated class has Symbol.dispose, which a host's own `lib` may not know.
  const engine = readFileSync(fromRoot("pkg/snake_universe.d.ts"), "utf8");
  writeFileSync(join(types, "pkg/snake_universe.d.ts"), `/// <reference lib="esnext.disposable" />\n${engine}`);
  for (const path of ["www/game/element/dom.d.ts", "www/game/react.d.ts"]) cpSync(fromRoot(path), join(types, path));
  const index = join(types, "www/game/index.d.ts");
  writeFileSync(index, `import "./element/dom.js";\n${readFileSync(index, "utf8")}`);
}

/** Bundled apart, so that the browser's entries share no chunk with it. @param {string} dist @param {Record<string, unknown>} inline */
async function buildCommand(dist, inline) {
  const entryPoints = { main: "cli/main.js", worker: "cli/players/worker.js" };
  const outdir = join(dist, "npm/cli");
  await bundle({ entryPoints, outdir, splitting: true, platform: "node", target: "node20", minify: false }, inline);
}

/** @param {string} dist */
export async function buildDist(dist) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist, { recursive: true });
  const { name, inline } = writeWasm(dist);
  await bundle({ entryPoints: { "snake-game": "www/game/index.js" }, outdir: dist }, { BUILT_WASM: name });
  await minifyAgain(join(dist, "snake-game.js"));
  await buildSite(dist, name);
  await buildSingleFile(dist, inline);
  await buildPackage(dist, inline);
  await buildCommand(dist, inline);
}
