// Requests to the server's API, under this browser's secrets.

import { askToPersist, report, store } from "../store/store.js";
import { t } from "../text/in-play/text.js";
import { IS_ON_LOOPBACK, SERVER_URL, SITE_URL } from "./server.js";

const PATIENCE_MS = 8000;
/** The server takes no more. It hangs up on a larger body, which a browser may report as a lost connection. */
const MOST_SECRETS = 32;
const MOST_BYTES = 100_000;

/** The refusals that a player can meet, by the server's `reason`. @type {Record<string, Parameters<typeof t>[0]>} */
const PHRASES = {
  unreachable: "serverAway",
  busy: "serverBusy",
  unavailable: "serverBusy",
  too_often: "tooOften",
  no_server: "needsServer",
  foreign_origin: "needsServer",
  no_such_address: "needsServer",
  replay_newer: "serverOlder",
  no_such_challenge: "noSuchChallenge",
  no_such_maze: "noSuchMaze",
  table_full: "tableFull",
  too_large: "runTooLong",
};
const FINAL_STATUSES = [400, 404, 409, 413, 422];

export class Refusal extends Error {
  /**
   * @param {string} reason The server's, or else "unreachable" or "no_server".
   * @param {{ status?: number, error?: string, waitMs?: number }} [details]
   */
  constructor(reason, { status = 0, error, waitMs = 0 } = {}) {
    const phrase = PHRASES[reason];
    super(phrase ? t(phrase) : error);
    this.reason = reason;
    this.waitMs = waitMs;
    /** Whether something answered that will not serve this site, such as a static host. */
    this.lacksServer = phrase === "needsServer";
    /** Whether the same request can never succeed. */
    this.isFinal = FINAL_STATUSES.includes(status) && !this.lacksServer && reason !== "replay_newer";
  }
}

/** It is stored before anything is put under it. Two tabs may each make one, and then both count. */
async function ensureSecret() {
  if (store.read("secrets").length) return;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  report(await store.keep({ table: "secrets", id, value: Date.now() }));
  askToPersist();
}

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path After `api/`.
 * @param {object} [body]
 * @returns {Promise<any>} It rejects with a `Refusal`.
 */
export async function callServer(method, path, body, patienceMs = PATIENCE_MS) {
  if (typeof BUILT_WASM_INLINE !== "undefined") throw new Refusal("no_server");
  if (method !== "GET") await ensureSecret();
  const secrets = store.read("secrets").slice(0, MOST_SECRETS).join(".");
  const headers = { "content-type": "application/json", ...(secrets && { authorization: `Bearer ${secrets}` }) };
  const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(patienceMs) };
  if (new Blob([request.body ?? ""]).size > MOST_BYTES) throw new Refusal("too_large", { status: 413 });
  /** @returns {never} */
  const giveUp = () => {
    throw new Refusal("unreachable");
  };
  const response = await fetch(`${SERVER_URL}api/${path}`, request).catch(giveUp);
  const { ok, status } = response;
  if (status === 204) return undefined;
  // A static host answers with a page, and so does a proxy whose server is away. 501 is how some refuse a method.
  if (!response.headers.get("content-type")?.includes("json"))
    throw new Refusal(status >= 500 && status !== 501 ? "unreachable" : "no_server");
  const answer = await response.json().catch(giveUp);
  if (ok) return answer;
  const waitMs = 1000 * Number(response.headers.get("retry-after"));
  throw new Refusal(answer?.reason ?? "no_server", { status, error: answer?.error, waitMs });
}

/**
 * A server that knows of no site has no page to lead here, and then the link has no preview of its own.
 * @param {"challenge" | "shortmaze"} kind
 * @param {{ code: string, path: string | null, url: string | null }} made
 */
export function shortLink(kind, { code, path, url }) {
  if (IS_ON_LOOPBACK && url) return url;
  return path ? SERVER_URL + path : `${SITE_URL}#${kind}=${code}`;
}
