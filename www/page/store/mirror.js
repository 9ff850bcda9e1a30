// The database's rows in memory, so that reading never waits. Other tabs' writes arrive through a BroadcastChannel.

import { readAllRows, readRows, writeRows } from "./database.js";
import { isReadable, TABLES, valueAfter } from "./formats.js";
import { LEFTOVER_PREFIX, leave, takeLeftovers } from "./leftovers.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {import("./formats.js").Parts} Parts
 * @typedef {import("./formats.js").TableName} TableName
 * @typedef {import("./leftovers.js").Leftover} Leftover
 * @typedef {"saved" | "full" | "blocked"} Outcome
 */

/** @param {Row} row */
const keyOf = ({ table, id }) => `${table} ${id}`;

/** @param {unknown} error @returns {Outcome} */
const outcomeOf = (error) => (/** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked");

/** Sends an event named after a table when this tab or another has changed that table, and "fromOtherTab". */
export class Mirror extends EventTarget {
  /** With this tab's unsaved changes in them. @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Partial<Parts>} */
  #views = {};
  /** One for each row. `isLeftover` says that it also waits in localStorage. @type {Map<string, Row & { isLeftover?: boolean }>} */
  #unsaved = new Map();
  /** Those whose changes are among the unsaved. @type {Leftover[]} */
  #leftovers = [];
  /** The tables whose listeners are about to be told. @type {Set<TableName>} */
  #changed = new Set();
  /** The database is asked one thing at a time, so that an older answer never overtakes a newer. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {BroadcastChannel | undefined} */
  #channel;
  #hasReadAll = false;
  #isClosing = false;

  /**
   * It never rejects: without a database, what is written lasts until the page closes.
   * @param {Leftover[]} oldData To merge in first.
   */
  open(oldData) {
    addEventListener("pagehide", () => {
      this.#isClosing = true;
      this.#leaveUnsaved();
    });
    addEventListener("pageshow", ({ persisted }) => {
      this.#isClosing = false;
      if (persisted) this.#catchUp([]);
    });
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue && key?.startsWith(LEFTOVER_PREFIX)) this.#takeIn(takeLeftovers());
    });
    return this.#catchUp(oldData);
  }

  /**
   * It is shared with other readers, and must not be changed.
   * @template {TableName} Name
   * @param {Name} table
   * @returns {Parts[Name]}
   */
  read(table) {
    this.#views[table] ??= TABLES[table].view([...this.rows(table)]);
    return /** @type {Parts[Name]} */ (this.#views[table]);
  }

  /** The readable values by id. @param {TableName} table @returns {Map<string, any>} */
  rows(table) {
    const rows = this.allRows().filter((row) => row.table === table && isReadable(row));
    return new Map(rows.map(({ id, value }) => [id, value]));
  }

  /** @param {Row} row */
  has(row) {
    return this.#rows.has(keyOf(row));
  }

  /** With those that this release cannot use. */
  allRows() {
    return [...this.#rows.values()];
  }

  /**
   * Keeps what has already happened. Reads show it at once, and if it cannot be saved it goes with each later write.
   * @param {...Row} changes
   */
  keep(...changes) {
    for (const change of changes) this.#note(change, false);
    if (this.#isClosing) this.#leaveUnsaved();
    return this.#save();
  }

  /**
   * Makes changes that the player asked for. If storage is full, none is made.
   * @param {Row[]} changes
   * @returns {Promise<Outcome>}
   */
  commit(changes) {
    return this.#inTurn(async () => {
      /** @type {Map<string, Row>} */
      const byRow = new Map();
      for (const change of changes) {
        const earlier = byRow.get(keyOf(change)) ?? this.#unsaved.get(keyOf(change));
        byRow.set(keyOf(change), { ...change, value: valueAfter(earlier?.value, change) });
      }
      const outcome = await this.#write([...byRow.values()]);
      if (outcome === "blocked") for (const change of changes) this.#note(change, false);
      if (outcome === "saved") this.#save();
      return outcome;
    });
  }

  /** @param {Leftover[]} oldData */
  #catchUp(oldData) {
    this.#hasReadAll = false;
    const reading = this.#inTurn(() => this.#readAll().catch(() => {}));
    this.#takeIn([...oldData, ...takeLeftovers()]);
    return reading;
  }

  /** @param {Leftover[]} leftovers */
  #takeIn(leftovers) {
    for (const { changes } of leftovers) for (const change of changes) this.#note(change, true);
    this.#leftovers.push(...leftovers);
    this.#save();
  }

  #leaveUnsaved() {
    const own = [...this.#unsaved.values()].filter(({ isLeftover }) => !isLeftover);
    leave(own.map(({ table, id, value }) => ({ table, id, value })));
  }

  /** @param {Row} change @param {boolean} isLeftover */
  #note(change, isLeftover) {
    const key = keyOf(change);
    const earlier = this.#unsaved.get(key);
    const value = valueAfter(earlier?.value, change);
    this.#unsaved.set(key, { ...change, value, isLeftover: isLeftover && (earlier?.isLeftover ?? true) });
    this.#show({ ...change, value: this.#rows.get(key)?.value });
  }

  /** @returns {Promise<Outcome>} */
  #save() {
    return this.#inTurn(async () => {
      const leftovers = [...this.#leftovers];
      if (!this.#unsaved.size && !leftovers.length) return "saved";
      // The only other copy is about to be removed, so this one must be on the disk.
      const outcome = await this.#write([...this.#unsaved.values()], leftovers.length ? "strict" : "default");
      if (outcome === "saved") for (const { clear } of this.#leftovers.splice(0, leftovers.length)) clear();
      return outcome;
    });
  }

  /**
   * @param {Row[]} changes They take the place of any unsaved changes to the same rows.
   * @param {IDBTransactionDurability} [durability]
   * @returns {Promise<Outcome>}
   */
  async #write(changes, durability = "default") {
    const replaced = changes.map((change) => this.#unsaved.get(keyOf(change)));
    try {
      if (!this.#hasReadAll) await this.#readAll();
      const rows = await writeRows(changes, durability);
      for (const [place, row] of rows.entries()) {
        if (this.#unsaved.get(keyOf(row)) === replaced[place]) this.#unsaved.delete(keyOf(row));
        this.#show(row);
      }
      this.#channel?.postMessage(rows.map(({ table, id }) => ({ table, id })));
      return "saved";
    } catch (error) {
      return outcomeOf(error);
    }
  }

  async #readAll() {
    this.#channel ??= this.#listen();
    const stored = new Map((await readAllRows()).map((row) => [keyOf(row), row]));
    for (const [key, { table, id }] of [...this.#rows]) if (!stored.has(key)) this.#show({ table, id });
    for (const row of stored.values()) this.#show(row);
    this.#hasReadAll = true;
  }

  #listen() {
    const channel = new BroadcastChannel("snake-universe");
    // The rows are read again, since two tabs' messages may arrive in another order than their writes were made.
    channel.onmessage = ({ data }) =>
      this.#inTurn(async () => {
        for (const row of await readRows(data)) this.#show(row);
        this.dispatchEvent(new MessageEvent("fromOtherTab", { data }));
      }).catch(() => {
        this.#hasReadAll = false;
      });
    return channel;
  }

  /** Shows a row, with any unsaved change on top. @param {Row} row */
  #show({ table, id, value: stored }) {
    const key = keyOf({ table, id });
    const unsaved = this.#unsaved.get(key);
    const value = unsaved ? valueAfter(stored, unsaved) : stored;
    const shown = this.#rows.get(key)?.value;
    if (shown === value || (shown !== undefined && JSON.stringify(shown) === JSON.stringify(value))) return;
    if (value === undefined) this.#rows.delete(key);
    else this.#rows.set(key, { table, id, value });
    delete this.#views[table];
    if (this.#changed.has(table)) return;
    this.#changed.add(table);
    queueMicrotask(() => {
      this.#changed.delete(table);
      this.dispatchEvent(new Event(table));
    });
  }

  /** @template Value @param {() => Promise<Value>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
