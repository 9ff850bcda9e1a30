// A server that speaks Battlesnake's API, as a bot.

import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import querystring from "node:querystring";
import { attempt } from "../../www/game/engine/errors.js";
import { isHeading } from "../../www/game/engine/state.js";
import { hasLogin, withoutLogin } from "../logins.js";
import { badAnswer } from "./bad-answer.js";
import { requestBody } from "./battlesnake.js";

/** @typedef {import("./players.js").Table} Table */

/** An answer is a word and a shout, so more than this is not read. */
const MOST_CHARACTERS = 65_536;

export class ServerBot {
  #url;
  #auth;

  /** @param {URL} url */
  constructor(url) {
    this.label = url.host;
    this.#url = withoutLogin(url);
    // Node's own decoding of a URL's login throws on a bare percent sign.
    this.#auth = hasLogin(url) ? querystring.unescape(`${url.username}:${url.password}`) : undefined;
  }

  /** As in Battlesnake, only the answer to a move counts. @param {Table} table @param {number} seat */
  async start(table, seat) {
    await this.#post("start", table, seat).catch(() => {});
  }

  /** @param {Table} table @param {number} seat */
  async move(table, seat) {
    const { status, text } = await this.#post("move", table, seat);
    if (status !== 200) throw new Error(`answered /move with HTTP ${status}`);
    const move = attempt(() => JSON.parse(text).move);
    if (!isHeading(move)) throw new Error(badAnswer(text, 'JSON such as {"move": "up"}'));
    return move;
  }

  /** @param {Table} table @param {number} seat */
  async end(table, seat) {
    await this.#post("end", table, seat).catch(() => {});
  }

  /** @param {string} path @param {Table} table @param {number} seat */
  async #post(path, table, seat) {
    const url = new URL(this.#url);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;
    const body = JSON.stringify(requestBody(table, seat));
    const { timeoutMs } = table.settings;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      return await post(url, body, { signal, auth: this.#auth });
    } catch (error) {
      if (signal.aborted) throw new Error(`gave no answer within ${timeoutMs} ms`);
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      throw new Error(`could not be reached (${code ?? message})`);
    }
  }
}

/** @param {URL} url @param {string} body @param {{ signal: AbortSignal, auth?: string }} sending */
async function post(url, body, sending) {
  const options = { method: "POST", headers: { "content-type": "application/json" }, ...sending };
  // Keeping a connection saves TLS its handshake. On a plain one it can cost a simple server 40 ms of buffering a move.
  const request =
    url.protocol === "https:" ? https.request(url, options) : http.request(url, { ...options, agent: false });
  // An error after the head has come ends the reading below as well.
  request.on("error", () => {});
  const [response] = await once(request.end(body), "response");
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) {
    text += chunk;
    if (text.length > MOST_CHARACTERS) break;
  }
  return { status: response.statusCode, text };
}
