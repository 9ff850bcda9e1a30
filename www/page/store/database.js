// The site's rows in IndexedDB. Every call rejects where that is blocked, full or broken.

import { openDB } from "../../vendor/idb/index.js";
import { valueAfter } from "./formats.js";

/** @typedef {import("./formats.js").Row} Row */

const NAME = "snake-universe";
const ROWS = "rows";
/** Some browsers never answer, and the game must not wait for ever. */
const PATIENCE_MS = 4000;

/** @type {Promise<import("../../vendor/idb/index.js").IDBPDatabase> | undefined} */
let connection;

/** While the page is put away, the promise of its return. @type {Promise<unknown> | undefined} */
let comeback;
/** @type {{ abort(): void } | undefined} */
let underWay;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function abort() {
  try {
    underWay?.abort();
  } catch {
    // It has ended already.
  }
}

// Safari freezes a page that it keeps for Back, and a transaction that is frozen with it holds up every other page.
addEventListener("pagehide", () => {
  comeback = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  abort();
  disconnect();
});

/** @template Value @param {Promise<Value>} answer @returns {Promise<Value>} */
function withinPatience(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB did not answer")), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function connect() {
  connection ??= withinPatience(
    openDB(NAME, 1, {
      upgrade: (database) => database.createObjectStore(ROWS, { keyPath: ["table", "id"] }),
      blocking: disconnect,
      terminated: disconnect,
    }),
  );
  return connection;
}

/**
 * Call it for one piece of work at a time.
 * @template Value
 * @param {"readonly" | "readwrite"} mode
 * @param {(rows: any) => Promise<Value>} work
 * @param {IDBTransactionDurability} [durability]
 * @returns {Promise<Value>}
 */
async function inTransaction(mode, work, durability) {
  const lastComeback = comeback;
  await lastComeback;
  try {
    const transaction = (await connect()).transaction(ROWS, mode, { durability });
    underWay = transaction;
    return (await Promise.all([work(transaction.store), transaction.done]))[0];
  } catch (error) {
    // A request that throws at once would leave the others to be committed without it.
    abort();
    // Safari can lose a connection while the page is in the background, so the next call makes a new one.
    disconnect();
    if (comeback !== lastComeback) return inTransaction(mode, work, durability);
    throw error;
  }
}

/** Only the first answer is timed, since many rows may rightly take long. @returns {Promise<Row[]>} */
export const readAllRows = () =>
  inTransaction("readonly", (rows) => withinPatience(rows.getKey("")).then(() => rows.getAll()));

/** @param {Row[]} wanted @returns {Promise<Row[]>} Those that are there. */
export const readRows = (wanted) =>
  inTransaction("readonly", async (rows) =>
    (await Promise.all(wanted.map(({ table, id }) => rows.get([table, id])))).filter(Boolean),
  );

/**
 * Makes all of the changes or none. Each is merged with the row as it is at that moment, whichever tab wrote that.
 * @param {Row[]} changes At most one for each row.
 * @param {IDBTransactionDurability} [durability]
 */
export function writeRows(changes, durability) {
  /** @param {any} rows @param {Row} change */
  const write = async (rows, change) => {
    const { table, id } = change;
    const value = valueAfter((await rows.get([table, id]))?.value, change);
    await (value === undefined ? rows.delete([table, id]) : rows.put({ table, id, value }));
  };
  return inTransaction("readwrite", (rows) => Promise.all(changes.map((change) => write(rows, change))), durability);
}
