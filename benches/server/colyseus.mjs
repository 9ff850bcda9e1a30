// @ts-nocheck: its packages are installed apart from ours, and it is copied beside them to run.
// A baseline: Colyseus carries a room's traffic, with no game and no state. It prints each room's seats as URLs.

import { getMessageBytes, matchMaker, Protocol, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const { rooms, people, stepMs, stepBytes, echoBytes } = JSON.parse(process.argv[2]);

/** As in load/src/filler.rs. */
const [SENT, ECHO, STEP] = [0, 1, 2];
const HEADER_BYTES = 2;
/** As often as our server pings. Colyseus's default is more often. */
const PING_MS = 10_000;
const RESERVATION_SECONDS = 60;

const filler = (meanBytes) =>
  Buffer.allocUnsafe(Math.max(0, Math.floor(meanBytes + Math.random()) - HEADER_BYTES)).fill(0);

class Relay extends Room {
  #ticker;

  onCreate() {
    // With no state there is nothing to patch, and the timer would only add to the bill.
    this.patchRate = null;
    this.setSeatReservationTime(RESERVATION_SECONDS);
    this.onMessage(SENT, (client) => client.sendBytes(ECHO, filler(echoBytes)));
  }

  onJoin() {
    this.#ticker ??= setInterval(() => this.#step(), stepMs);
  }

  onDispose() {
    clearInterval(this.#ticker);
  }

  /** This is `broadcast` without its MessagePack, which would change the size. */
  #step() {
    const message = getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, STEP, undefined, filler(stepBytes));
    for (const client of this.clients) client.enqueueRaw(message);
  }
}

const transport = new WebSocketTransport({ pingInterval: PING_MS });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");

async function openRoom() {
  const room = await matchMaker.createRoom("relay", {});
  const seats = await Promise.all(Array.from({ length: people }, () => matchMaker.reserveSeatFor(room, {})));
  const url = `ws://127.0.0.1:${transport.server.address().port}/${room.processId}/${room.roomId}`;
  return seats.map(({ sessionId }) => `${url}?sessionId=${sessionId}`);
}

console.log(JSON.stringify(await Promise.all(Array.from({ length: rooms }, openRoom))));
