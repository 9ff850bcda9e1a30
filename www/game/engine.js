// snake-universe/engine

/**
 * @typedef {import("./wasm.js").Engine} Engine
 * @typedef {import("./wasm.js").Universe} Universe
 * @typedef {import("./wasm.js").UniverseOptions} UniverseOptions
 */

export { load } from "./wasm.js";
