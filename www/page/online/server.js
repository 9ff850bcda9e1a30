// Where the site's game server is. No link can change that.

const PATIENCE_MS = 5000;

/** The site's own folder. */
export const SITE_URL = new URL(".", location.href).href;

/** Then its address means nothing to another device. */
export const IS_ON_LOOPBACK = /^(localhost|127\.0\.0\.1)$/.test(location.hostname);

export const SERVER_URL = (typeof BUILT_SERVER_URL !== "undefined" && BUILT_SERVER_URL) || SITE_URL;

export async function isServerThere() {
  // snake.html has only the element's own wasm.
  if (typeof BUILT_WASM_INLINE !== "undefined") return false;
  try {
    const response = await fetch(`${SERVER_URL}health`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    // A static host may answer any address with its front page.
    return (await response.text()) === "ok";
  } catch {
    return false;
  }
}
