/** Set by `npm run build`: the wasm file's address, or its bytes in base64. Undefined in the checkout. */
declare const BUILT_WASM: string;
/** Set by `npm run build` where `BUILT_WASM` holds the bytes. */
declare const BUILT_WASM_INLINE: true;
/** The same for the wasm that has rooms in it. */
declare const BUILT_ONLINE_WASM: string;
/** Set by `npm run build` from `SERVER_URL`. */
declare const BUILT_SERVER_URL: string;
/** Set by `npm run build` for the site's first script: each language's first texts, from that script's folder. */
declare const BUILT_PACKS: { en: string; zh: string };
/** Set by that script. */
declare var earlyWasm: Promise<BufferSource> | undefined;
