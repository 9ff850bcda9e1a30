// The checkout's engine, in a test's own process.

import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { load } from "../../www/game/engine/wasm.js";

// The glue in pkg/ lacks what keeps Node 20 from aborting in the shipped one: see scripts/lib/wasm.js.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

// Node's fetch does not read files.
const { fetch } = globalThis;
globalThis.fetch = async (url) => new Response(readFileSync(url));
export const { Universe, Direction, Cell, memory } = await load();
globalThis.fetch = fetch;
