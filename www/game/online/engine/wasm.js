// The wasm that has a room's client in it. In dist/ that is a second one, so that the element's own stays small.

import { internalExports, load } from "../../engine/wasm.js";

/** @typedef {typeof internalExports & { RoomClient: import("./client.js").RoomClientClass }} Bindings */

/** The checkout's one wasm has everything. The build puts built-wasm.js in this file's place. */
export const loadBindings = () => load().then(() => /** @type {Bindings} */ (internalExports));
