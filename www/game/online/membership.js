// One player's place in one room: the client, its connection and its secret. It knows nothing of the element.

import { attempt } from "../online-api.js";
import { Connection } from "./connection.js";
import { loadBindings } from "./engine/wasm.js";
import { keepForReload, newSecret, noteRemoval, secretFor } from "./secrets.js";

/**
 * @typedef {import("./engine/client.js").Room} Room
 * @typedef {import("./connection.js").Ending | "notLoaded"} Problem
 * @typedef {{ bindings: import("./engine/wasm.js").Bindings, client: import("./engine/client.js").RoomClient }} Engine
 */

/** A host's slider may change the rules on every frame, and the server takes far fewer. */
const CHOICE_GAP_MS = 150;
/** By then the room has answered a choice, on any line that can be played on. */
const ANSWER_MS = 1000;

export class Membership {
  /** It is here once its wasm has loaded. @type {Engine | undefined} */
  engine;
  /** Why it has stopped trying. @type {Problem | undefined} */
  problem;
  /** @type {Connection | undefined} */
  #connection;
  /** What was asked for while the room could not hear it, by kind. @type {Map<string, import("./engine/client.js").Request>} */
  #waiting = new Map();
  #stay = new AbortController();
  #isSecretKept = false;
  #changes = -1;
  #nextChoiceAt = 0;
  /** @type {import("./engine/client.js").Setup | undefined} */
  #wantedSetup;
  #secret;
  #isServerKnown;
  #origin;
  #wish;
  #look;
  #onPulse;

  /**
   * @param {{ server: string, origin: string }} way `origin` is kept with the secret, for `formerRoom`.
   * @param {import("./engine/client.js").Wish} wish
   * @param {import("./engine/client.js").Look} look
   * @param {(hasChanged: boolean) => void} onPulse Called after each message, and ten times a second.
   */
  constructor({ server, origin }, wish, look, onPulse) {
    const { code, new: setup } = /** @type {{ code?: string, new?: import("./engine/client.js").Setup }} */ (wish);
    this.server = server;
    this.#origin = origin;
    this.#wish = wish;
    this.#look = look;
    this.#onPulse = onPulse;
    const kept = code ? secretFor(code) : undefined;
    this.#secret = kept ?? newSecret();
    this.#isServerKnown = !!kept;
    if (code) this.#keepSecret(code);
    /** @type {Room} */
    this.room = {
      code,
      setup: setup ?? { format: wish === "quick" ? "meadow" : "duel", computers: [] },
      roster: { phase: "lobby", members: [], isPublic: wish === "quick", mostSeats: 2, firstRound: 0, places: [] },
      computers: [],
      seats: [],
    };
    this.connect();
  }

  /** @returns {"connecting" | "live" | "lost"} */
  get line() {
    return this.problem ? "lost" : (this.engine?.client.line(performance.now()) ?? "connecting");
  }

  /** Also after a problem, to try again. */
  async connect() {
    this.problem = undefined;
    const bindings = await loadBindings().catch(() => undefined);
    if (this.#stay.signal.aborted) return;
    if (!bindings) return this.#end("notLoaded");
    const { RoomClient } = bindings;
    this.engine ??= { bindings, client: new RoomClient(this.#secret, this.#look, this.#wish) };
    this.#connection?.close();
    this.#connection = new Connection(
      { url: this.server, isKnown: this.#isServerKnown },
      this.engine.client,
      RoomClient.refusal_of,
      {
        pulse: () => this.#pulse(),
        ended: (why) => this.#end(why),
      },
    );
  }

  /** The rules that the player has last asked for, or else the room's. A second choice may come before the first is answered. */
  get wantedSetup() {
    return this.#wantedSetup ?? this.room.setup;
  }

  /** A later request of the same kind takes the place of one that waits. @param {import("./engine/client.js").Request} request */
  ask(request) {
    const kind = typeof request === "string" ? request : Object.keys(request)[0];
    if (typeof request === "object" && "choose" in request) this.#wantedSetup = request.choose;
    // Each removal is of another member.
    if (kind === "remove") return this.#send(request);
    this.#waiting.delete(kind);
    this.#waiting.set(kind, request);
    this.#sendWaiting();
  }

  /** Call when the room has turned a request down. */
  forgetChoice() {
    this.#wantedSetup = undefined;
  }

  flush() {
    this.#connection?.flush();
  }

  /** Gives up the place for good. */
  leave() {
    // A client that has panicked is locked, and the rest must still be let go of.
    attempt(() => {
      this.engine?.client.request("leave");
      this.flush();
    });
    this.#connection?.close();
    this.#stay.abort();
    attempt(() => this.engine?.client.free());
    this.engine = undefined;
    this.#connection = undefined;
  }

  #sendWaiting() {
    const now = performance.now();
    if (this.line !== "live" || now < this.#nextChoiceAt) return;
    if (this.#waiting.has("choose")) this.#nextChoiceAt = now + CHOICE_GAP_MS;
    for (const request of this.#waiting.values()) this.#send(request);
    this.#waiting.clear();
  }

  /** @param {import("./engine/client.js").Request} request */
  #send(request) {
    this.engine?.client.request(request);
    this.flush();
  }

  #pulse() {
    const { client } = /** @type {Engine} */ (this.engine);
    const [changes] = client.changes();
    const room = changes === this.#changes ? undefined : client.room();
    // The first roster is the last of what a newcomer is sent.
    const hasChanged = !!room?.roster.members.length;
    this.#changes = changes;
    if (room && hasChanged) this.room = room;
    if (room?.code && hasChanged) this.#keepSecret(room.code);
    if (this.#waiting.size) this.#sendWaiting();
    if (performance.now() > this.#nextChoiceAt + ANSWER_MS && !this.#waiting.size) this.#wantedSetup = undefined;
    this.#onPulse(hasChanged);
  }

  /** @param {string} code */
  #keepSecret(code) {
    if (!this.#isSecretKept) keepForReload(code, { secret: this.#secret, origin: this.#origin }, this.#stay.signal);
    this.#isSecretKept = true;
  }

  /** @param {Problem} problem */
  #end(problem) {
    this.problem = problem;
    if (problem === "removed" && this.room.code) noteRemoval(this.room.code, this.#secret);
    this.#onPulse(true);
  }
}
