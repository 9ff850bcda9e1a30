// Carries a client's bytes over a WebSocket, and makes a new one whenever that is lost.

import ReconnectingWebSocket from "../../vendor/partysocket/index.js";

/** @typedef {import("./engine/client.js").Refusal | "unreachable" | "gaveUp"} Ending */

const POLL_MS = 100;
const REDIALLING = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 700,
  connectionTimeout: 3000,
  // What could not be sent is out of date by the time that it could.
  maxEnqueuedMessages: 0,
};
/** A server that has never answered is not there. */
const FIRST_TRIES = 4;
/** The close code of a server that is there, and whose room will be in a moment. */
const DIAL_AGAIN = 1012;
/** After this long the player is asked before any more is tried. */
const PATIENCE_MS = 120_000;

export class Connection {
  #socket;
  #client;
  #on;
  #open = new AbortController();
  /** Since when a page in sight has been dialling in vain. @type {number | undefined} */
  #lostAt;

  /**
   * @param {{ url: string, isKnown: boolean }} server The address of its folder, and whether this tab has been in a room there.
   * @param {import("./engine/client.js").RoomClient} client
   * @param {import("./engine/client.js").RoomClientClass["refusal_of"]} refusalOf
   * @param {{ pulse(): void, ended(why: Ending): void }} on `pulse` follows each message, and comes ten times a second.
   */
  constructor({ url, isKnown }, client, refusalOf, on) {
    const { signal } = this.#open;
    const socket = new ReconnectingWebSocket(`${url.replace(/^http/, "ws")}rooms`, [], REDIALLING);
    this.#socket = socket;
    this.#client = client;
    this.#on = on;
    let isThere = isKnown;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      client.connect(performance.now());
      this.flush();
    };
    socket.onmessage = ({ data }) => {
      isThere = true;
      this.#lostAt = undefined;
      if (client.receive(new Uint8Array(data), performance.now())) this.#pulse();
      else this.#end("malformed");
    };
    socket.onclose = ({ code }) => {
      const refusal = refusalOf(code);
      client.disconnect();
      const now = performance.now();
      isThere ||= code === DIAL_AGAIN;
      this.#lostAt ??= now;
      if (refusal) this.#end(refusal);
      else if (!isThere && socket.retryCount >= FIRST_TRIES) this.#end("unreachable");
      else if (!document.hidden && now > this.#lostAt + PATIENCE_MS) this.#end("gaveUp");
    };

    const timer = setInterval(() => this.#pulse(), POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    // A phone closes the socket of a page that is out of sight, and slows its timers.
    const redial = () => {
      this.#lostAt = undefined;
      if (!document.hidden && socket.readyState !== socket.OPEN) socket.reconnect();
    };
    document.addEventListener("visibilitychange", redial, { signal });
    addEventListener("online", redial, { signal });
  }

  /** Sends what the client has to say. Call it after anything that the client is told. */
  flush() {
    for (const bytes of this.#client.take_outgoing()) if (!this.#open.signal.aborted) this.#socket.send(bytes);
  }

  close() {
    this.#open.abort();
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  #pulse() {
    if (this.#client.poll(performance.now())) this.#socket.reconnect();
    this.flush();
    if (!this.#open.signal.aborted) this.#on.pulse();
  }

  /** @param {Ending} why */
  #end(why) {
    this.close();
    this.#client.disconnect();
    this.#on.ended(why);
  }
}
