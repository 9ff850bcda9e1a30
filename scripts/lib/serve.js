// A static server on loopback, at any free port.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {import("node:http").RequestListener} listener
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function listen(listener) {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(0, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}

/** @param {string} folder @returns {import("node:http").RequestListener} */
export function files(folder) {
  const serve = sirv(folder, { dev: true });
  // sirv's development mode would hand out .git too.
  return (request, response) =>
    /^[^?]*\/(\.|%2e)/i.test(request.url ?? "") ? response.writeHead(404).end() : serve(request, response);
}
