// snake-universe/engine

/**
 * @typedef {import("./engine/verify.js").Verified} Verified
 * @typedef {import("./engine/wasm.js").Engine} Engine
 * @typedef {import("./engine/wasm.js").Universe} Universe
 * @typedef {import("./engine/wasm.js").UniverseOptions} UniverseOptions
 */

export { verify } from "./engine/verify.js";
export { load } from "./engine/wasm.js";
