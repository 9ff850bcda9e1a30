// A JavaScript file as a bot. It runs in a worker, which can be ended even in an endless loop.

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { messageOf } from "../input-error.js";
import { printableLines } from "../printable.js";

/**
 * @typedef {import("./players.js").Table} Table
 * @typedef {import("./worker.js").Reply} Reply
 */

/** A module has at least this long to load. */
const LOAD_MS = 10_000;

export class ModuleBot {
  #url;
  /** It lasts from game to game, unless it hangs or stops. @type {Worker | undefined} */
  #worker;
  /** Why there is no worker any more. */
  #whyGone = "";
  /** A module that did not load is not tried again. @type {unknown} */
  #loadError;
  /** How many of this game's changes the worker has been told. */
  #changesTold = 0;
  /** @type {(reply: Reply) => void} */
  #onReply = () => {};

  /** @param {string} path */
  constructor(path) {
    this.label = basename(path);
    this.#url = pathToFileURL(path).href;
  }

  /** @param {Table} table @param {number} seat */
  async start({ game, settings }, seat) {
    if (this.#loadError) throw this.#loadError;
    const limitMs = Math.max(LOAD_MS, settings.timeoutMs);
    if (!this.#worker) await this.#load(limitMs);
    this.#changesTold = 0;
    const deal = { options: { ...settings.options, seed: game.position.seed }, seat };
    await this.#ask({ deal }, limitMs);
  }

  /** @param {Table} table */
  move({ history, settings }) {
    const changes = history.slice(this.#changesTold);
    this.#changesTold = history.length;
    return this.#ask({ changes }, settings.timeoutMs);
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {number} limitMs */
  async #load(limitMs) {
    // The build puts the worker's file beside this one's.
    const worker = new Worker(new URL("./worker.js", import.meta.url));
    this.#worker = worker;
    const decoder = new TextDecoder();
    worker.on("message", (/** @type {Reply} */ reply) => {
      if (reply?.printed) process.stderr.write(printableLines(decoder.decode(reply.printed, { stream: true })));
      else if (this.#worker === worker) this.#onReply(reply);
    });
    worker.on("error", (error) => this.#lose(worker, `threw ${messageOf(error)}`));
    worker.on("exit", (code) => this.#lose(worker, `exited with code ${code}`));
    try {
      await this.#ask({ module: this.#url }, limitMs);
    } catch (error) {
      this.#loadError = new Error(`did not load: it ${messageOf(error)}`);
      throw this.#loadError;
    }
  }

  /** @param {Worker} worker @param {string} fault */
  #lose(worker, fault) {
    if (this.#worker !== worker) return;
    this.close();
    this.#whyGone = fault;
    this.#onReply({ fault });
  }

  /** @param {import("./worker.js").Request} request @param {number} limitMs @returns {Promise<Reply["answer"]>} */
  #ask(request, limitMs) {
    const worker = this.#worker;
    if (!worker) return Promise.reject(new Error(this.#whyGone));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#lose(worker, `gave no answer within ${limitMs} ms`), limitMs);
      this.#onReply = (reply) => {
        clearTimeout(timer);
        if (reply?.fault) reject(new Error(reply.fault));
        else resolve(reply?.answer);
      };
      worker.postMessage(request);
    });
  }
}
