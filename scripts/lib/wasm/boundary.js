// Trims what passes between the wasm and its glue, on both sides at once.

import { readFileSync } from "node:fs";
import binaryen from "binaryen";
import { transform } from "esbuild";
import { fromRoot } from "../run.js";
import { functionsOf } from "./functions.js";

/** The words of the files that touch the wasm and the glue. A name among them must stay as it is. */
function namesInLoader() {
  const sources = ["wasm", "game", "position"].map((name) =>
    readFileSync(fromRoot(`www/game/engine/${name}.js`), "utf8"),
  );
  return new Set(sources.join().match(/\w+/g));
}

/** @param {binaryen.Module} module */
const exportsOf = (module) =>
  Array.from({ length: module.getNumExports() }, (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)));

/**
 * Drops the functions that the loader does not name, such as those that only tests call.
 * @param {binaryen.Module} module
 * @param {string} glue
 * @returns {Promise<string>} The glue without them.
 */
export async function dropUnusedExports(module, glue) {
  const needed = namesInLoader();
  const hidden = glue.replace(/^export (function (?!__wb)(\w+))/gm, (all, rest, name) =>
    needed.has(name) ? all : rest,
  );
  const { code } = await transform(hidden, { treeShaking: true });
  const called = new Set(code.match(/(?<=\bwasm\.)\w+/g));
  for (const { name } of exportsOf(module)) if (!called.has(name) && !needed.has(name)) module.removeExport(name);
  return code;
}

/**
 * Node 20 aborts when optimised code is thrown away during a call that it has inlined, if the call returns an object.
 * It never inlines a call through a proxy.
 * @param {binaryen.Module} module
 * @param {string} glue
 * @returns {string} The glue, with those calls made so.
 */
export function keepObjectCallsApart(module, glue) {
  const returnsObject = new Set(
    functionsOf(module).flatMap((one) => (one.results === binaryen.externref ? one.name : [])),
  );
  const names = new Set(exportsOf(module).flatMap(({ name, value }) => (returnsObject.has(value) ? name : [])));
  return glue.replace(/\bwasm\.(\w+)/g, (call, name) => (names.has(name) ? `new Proxy(${call}, {})` : call));
}

/**
 * Numbers the imported and exported functions in place of their names.
 * @param {binaryen.Module} module
 * @param {string} glue
 * @returns {string} The glue, with the same numbers.
 */
export function shortenNames(module, glue) {
  const needed = namesInLoader();
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  /** @param {string} name */
  const shorten = (name) => {
    const short = `$${shortNames.size}`;
    shortNames.set(name, short);
    return short;
  };

  for (const { name, kind, value } of exportsOf(module)) {
    if (kind !== binaryen.ExternalFunction || needed.has(name)) continue;
    module.removeExport(name);
    module.addFunctionExport(value, shorten(name));
  }
  for (const { name, module: from, base, params, results } of functionsOf(module)) {
    if (!from || !base) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, from, shorten(base), params, results);
  }
  return glue.replace(/(?<=\bwasm\.)\w+|\b__wb\w+/g, (name) => shortNames.get(name) ?? name);
}
