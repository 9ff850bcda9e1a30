// A static server on loopback.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {import("node:http").RequestListener} listener
 * @param {number} [port] Any free one when this is taken or left out.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function listen(listener, port = 0) {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.once("error", (error) => (port ? resolve(listen(listener)) : reject(error)));
    server.listen(port, "127.0.0.1", () => {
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
