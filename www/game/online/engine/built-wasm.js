// wasm.js as it is in dist/.

import { startWasm, wasmBytes } from "../../online-api.js";

/** @type {Promise<import("./wasm.js").Bindings> | undefined} */
let loading;

async function instantiate() {
  const [bytes, glue] = await Promise.all([
    wasmBytes(BUILT_ONLINE_WASM, import.meta.url),
    import(/** @type {string} */ ("../../../../pkg/snake_universe_bg.js")),
  ]);
  await startWasm(bytes, glue);
  return glue;
}

/** After a failure the next call tries again. */
export function loadBindings() {
  loading ??= instantiate().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
