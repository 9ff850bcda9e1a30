// The built site's first script. It asks for the wasm and the likely language while the main script is still on its way.
// Preloads in the page cannot do that: WebKit would fetch the wasm again, and the page does not know its reader.

import { wasmBytes } from "../game/engine/wasm.js";
import { languageFor } from "../game/text/strings.js";

const bytes = wasmBytes(BUILT_WASM, import.meta.url);
// The engine reports a failure, once page/main.js has handed it these.
bytes.catch(() => {});
globalThis.earlyWasm = bytes;

const language = languageFor(new URLSearchParams(location.search).get("lang") ?? navigator.language);
const href = new URL(BUILT_PACKS[language], import.meta.url);
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
