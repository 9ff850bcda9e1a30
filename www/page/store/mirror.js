// The database's rows in memory, so that reading never waits. Other tabs' writes arrive through a BroadcastChannel.

import { readAllRows, readRows, writeRows } from "./database.js";
import { isReadable, removal, TABLES, valueAfter } from "./formats.js";
import { leave, takeLeftover, takeLeftovers } from "./leftovers.js";

/**
 * @typedef {import("./formats.js").Row} Row
 * @typedef {import("./formats.js").Parts} Parts
 * @typedef {import("./formats.js").TableName} TableName
 * @typedef {import("./leftovers.js").Leftover} Leftover
 * @typedef {"saved" | "full" | "blocked"} Outcome
 */

/** @param {Row} row */
const keyOf = ({ table, id }) => `${table} ${id}`;

/** Merges changes into rows, or into earlier changes. @param {Map<string, Row>} rows @param {Iterable<Row>} changes */
function mergeInto(rows, changes) {
  for (const { table, id, value } of changes) {
    const key = keyOf({ table, id });
    rows.set(key, { table, id, value: valueAfter(rows.get(key)?.value, { table, id, value }) });
  }
  return rows;
}

/** Sends an event named after a table when this tab or another has written to that table, and "fromOtherTab". */
export class Mirror extends EventTarget {
  /** With the changes that wait in them. @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Partial<Parts>} */
  #views = {};
  /** Other pages' changes that are not yet in the database. @type {Leftover[]} */
  #leftovers = [];
  /** This page's, one for each row. @type {Map<string, Row>} */
  #unsaved = new Map();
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
      leave([...this.#unsaved.values()]);
    });
    addEventListener("pageshow", ({ persisted }) => {
      this.#isClosing = false;
      if (persisted) this.#catchUp([]);
    });
    addEventListener("storage", ({ key }) => this.#takeIn(takeLeftover(key ?? "")));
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
    mergeInto(this.#unsaved, changes);
    this.#show(changes);
    if (this.#isClosing) leave([...this.#unsaved.values()]);
    return this.#save();
  }

  /**
   * Makes changes that the player asked for. If storage is full, none is made.
   * @param {Row[]} changes
   */
  commit(changes) {
    return this.#inTurn(async () => {
      const earlier = this.#waiting();
      const outcome = await this.#write(mergeInto(new Map(), changes));
      if (outcome === "full") return outcome;
      if (outcome === "saved") this.#overrule(earlier, changes);
      else mergeInto(this.#unsaved, changes);
      this.#show(changes);
      this.#save();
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
    if (!leftovers.length) return;
    const changes = leftovers.flatMap(({ changes }) => changes);
    this.#leftovers.push(...leftovers);
    this.#overrule(this.#unsaved, changes);
    this.#show(changes);
    this.#save();
  }

  /** Keeps earlier changes from undoing these when their turn comes. @param {Map<string, Row>} earlier @param {Row[]} changes */
  #overrule(earlier, changes) {
    const contested = changes.filter((change) => earlier.has(keyOf(change)));
    mergeInto(this.#unsaved, contested);
  }

  /** All that is not yet in the database, by row. */
  #waiting() {
    return mergeInto(new Map(), [...this.#leftovers.flatMap(({ changes }) => changes), ...this.#unsaved.values()]);
  }

  #save() {
    return this.#inTurn(async () => {
      const [own, leftoverCount] = [new Map(this.#unsaved), this.#leftovers.length];
      if (!own.size && !leftoverCount) return "saved";
      // A leftover is about to be removed, so its copy must be on the disk.
      const outcome = await this.#write(this.#waiting(), leftoverCount ? "strict" : "default");
      if (outcome !== "saved") return outcome;
      for (const [key, change] of own) if (this.#unsaved.get(key) === change) this.#unsaved.delete(key);
      for (const { clear } of this.#leftovers.splice(0, leftoverCount)) clear();
      return outcome;
    });
  }

  /** @param {Map<string, Row>} changes @param {IDBTransactionDurability} [durability] @returns {Promise<Outcome>} */
  async #write(changes, durability) {
    try {
      if (!this.#hasReadAll) await this.#readAll();
      await writeRows([...changes.values()], durability);
      this.#channel?.postMessage([...changes.values()].map(removal));
      return "saved";
    } catch (error) {
      return /** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  async #readAll() {
    this.#channel ??= this.#listen();
    const stored = await readAllRows();
    this.#show([...this.allRows().map(removal), ...stored]);
    this.#hasReadAll = true;
  }

  #listen() {
    const channel = new BroadcastChannel("snake-universe");
    // A message only names the rows to drop and read again, since messages may arrive in another order than the writes.
    channel.onmessage = ({ data }) =>
      this.#inTurn(async () => {
        this.#show([...data, ...(await readRows(data))]);
        this.dispatchEvent(new MessageEvent("fromOtherTab", { data }));
      }).catch(() => {
        this.#hasReadAll = false;
      });
    return channel;
  }

  /** Makes changes in memory. Those that wait stay on top, and making one twice does no harm. @param {Row[]} changes */
  #show(changes) {
    mergeInto(this.#rows, [...changes, ...this.#waiting().values()]);
    for (const [key, { value }] of this.#rows) if (value === undefined) this.#rows.delete(key);
    for (const table of new Set(changes.map(({ table }) => table))) {
      delete this.#views[table];
      queueMicrotask(() => this.dispatchEvent(new Event(table)));
    }
  }

  /** @template Value @param {() => Promise<Value>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
