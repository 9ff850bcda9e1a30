// A bad line on loopback: it passes TCP on late, and can stall or be cut.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * @typedef {object} Line
 * @property {number} [delayMs] There and back.
 * @property {number} [jitterMs] How far that may differ to either side.
 * @property {number} [stallEveryMs] Half a second's stall comes this often.
 */

const STALL_MS = 500;

export class DelayingProxy {
  /** Both ways. */
  bytes = 0;
  /** @type {"closed" | "silent" | undefined} */
  #outage;
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #server = createServer({ noDelay: true }, (socket) => this.#accept(socket));
  #port;
  #line;

  /** @param {string} target @param {Line} line */
  constructor(target, line) {
    this.#port = Number(new URL(target).port);
    this.#line = line;
  }

  /** @param {string} target A server's address on 127.0.0.1. @param {Line} [line] */
  static async to(target, line = {}) {
    const proxy = new DelayingProxy(target, line);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get url() {
    return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.#server.address()).port}/`;
  }

  /** @param {"closed" | "silent"} outage A closed line drops its connections. On a silent one they only wait. */
  cut(outage) {
    this.#outage = outage;
    if (outage === "closed") for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#outage = undefined;
  }

  stop() {
    this.cut("closed");
    this.#server.close();
  }

  /** @param {import("node:net").Socket} client */
  #accept(client) {
    if (this.#outage === "closed") return client.destroy();
    const server = connect({ port: this.#port, host: "127.0.0.1", noDelay: true });
    // A real line takes a round trip to open.
    this.#pass(client, server, performance.now() + (this.#line.delayMs ?? 0));
    this.#pass(server, client, 0);
  }

  /** @param {import("node:net").Socket} from @param {import("node:net").Socket} to @param {number} opensAt */
  #pass(from, to, opensAt) {
    /** With no bytes it is the end. Nothing overtakes. @type {{ at: number, bytes?: Buffer }[]} */
    const queue = [];
    const deliver = () => {
      while (this.#outage !== "silent" && queue[0]?.at <= performance.now()) {
        const bytes = queue.shift()?.bytes;
        if (bytes) to.write(bytes);
        else to.end();
      }
      if (queue.length) setTimeout(deliver, Math.max(1, queue[0].at - performance.now()));
    };
    /** @param {Buffer} [bytes] */
    const enqueue = (bytes) => {
      this.bytes += bytes?.length ?? 0;
      if (queue.push({ at: this.#arrivalOf(Math.max(performance.now(), opensAt)), bytes }) === 1) deliver();
    };
    this.#sockets.add(from);
    from.on("data", enqueue);
    // Its close follows, and passes that on.
    from.on("error", () => {});
    from.on("close", () => this.#sockets.delete(from) && enqueue());
  }

  /** @param {number} sentAt */
  #arrivalOf(sentAt) {
    const { delayMs = 0, jitterMs = 0, stallEveryMs } = this.#line;
    const stalledMs = stallEveryMs ? Math.max(0, STALL_MS - (sentAt % stallEveryMs)) : 0;
    return sentAt + stalledMs + (delayMs - jitterMs) / 2 + Math.random() * jitterMs;
  }
}
