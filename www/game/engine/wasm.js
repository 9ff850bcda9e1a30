// The only file that touches pkg/.

import { afterOtherTasks } from "./tasks.js";

/**
 * @typedef {typeof import("../../../pkg/snake_universe.js")} Bindings
 * @typedef {Pick<Bindings, "Universe" | "Direction" | "Cell" | "Status"> & { memory: WebAssembly.Memory }} Engine
 * @typedef {import("../../../pkg/snake_universe.js").Universe} Universe
 * @typedef {import("../../../pkg/snake_universe.js").UniverseOptions} UniverseOptions
 * @typedef {import("../../../pkg/snake_universe.js").RulesInfo} RulesInfo
 * @typedef {import("../../../pkg/snake_universe.js").Cause} Cause
 */

/** @type {Promise<Engine> | undefined} */
let loading;
/** @type {Promise<BufferSource> | undefined} */
let bytesOnTheirWay;

/** The next `load()` takes these, and fetches nothing. @param {Promise<BufferSource> | undefined} bytes */
export function loadFrom(bytes) {
  bytesOnTheirWay = bytes;
}

/**
 * The engine, for code that only runs once `load()` has resolved.
 * @type {Engine}
 */
export let engine;

/**
 * All that the wasm exports, with what is for our own code alone. `load()` does not hand that out.
 * @type {Bindings}
 */
export let internalExports;

/**
 * Loads the wasm, once for every game on the page. After a failure the next call tries again.
 * @returns {Promise<Engine>}
 */
export function load() {
  loading ??= instantiate().catch((cause) => {
    loading = undefined;
    bytesOnTheirWay = undefined;
    const isBuilt = typeof BUILT_WASM !== "undefined";
    const code = isBuilt ? "engine_failed" : "engine_unbuilt";
    const advice = isBuilt
      ? "Check the connection and reload. A content security policy must allow 'wasm-unsafe-eval'."
      : "Run “npm start” or “wasm-pack build”, then reload.";
    const value = cause?.message ?? String(cause);
    throw Object.assign(new Error(`The game’s wasm did not load. ${advice} (${value})`, { cause }), { code, value });
  });
  return loading;
}

// A browser cannot import the entry file of plain `wasm-pack build`, so this joins its two halves by hand.
async function instantiate() {
  const source = typeof BUILT_WASM === "undefined" ? "../../../pkg/snake_universe_bg.wasm" : BUILT_WASM;
  // The cast keeps tsc from checking generated code.
  const [bytes, glue] = await Promise.all([
    bytesOnTheirWay ?? wasmBytes(source, import.meta.url),
    import(/** @type {string} */ ("../../../pkg/snake_universe_bg.js")),
  ]);
  const memory = await startWasm(bytes, glue);
  const { Universe, Direction, Cell, Status } = glue;
  internalExports = glue;
  engine = Object.freeze({ Universe, Direction, Cell, Status, memory });
  return engine;
}

/** @param {BufferSource} bytes @param {any} glue @returns {Promise<WebAssembly.Memory>} */
export async function startWasm(bytes, glue) {
  const { instance } = await WebAssembly.instantiate(bytes, { "./snake_universe_bg.js": glue });
  // WebKit may report the wasm in the middle of a frame's resize callbacks. A game that was laid out there would raise
  // a "ResizeObserver loop" error in the page.
  if (globalThis.ResizeObserver && globalThis.MessageChannel) {
    await new Promise((resolve) => afterOtherTasks(() => resolve(undefined)));
  }
  const { memory, __wbindgen_start } = /** @type {any} */ (instance.exports);
  glue.__wbg_set_wasm(instance.exports);
  __wbindgen_start();
  return memory;
}

/** @param {string} source Its address from `base`, or where it is inline its bytes in base64. @param {string} base @returns {Promise<BufferSource>} */
export async function wasmBytes(source, base) {
  if (typeof BUILT_WASM_INLINE !== "undefined") return Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0));
  const url = new URL(source, base);
  // Not streamed, so that a server with the wrong media type still works.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
  return response.arrayBuffer();
}
