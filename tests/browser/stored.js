// What the site has committed to its database, read with none of its code in the page.

import { isReadable, TABLES } from "../../www/page/store/formats.js";

/** Runs in the page. It leaves no database behind where there was none. */
export async function readRows() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "snake-universe")) return [];
  const answerTo = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
    );
  const database = await answerTo(indexedDB.open("snake-universe"));
  const rows = await answerTo(database.transaction("rows").objectStore("rows").getAll());
  database.close();
  return rows;
}

function viewOf(rows, name) {
  const own = rows.filter((row) => row.table === name && isReadable(row));
  return own.length ? TABLES[name].view(own.map(({ id, value }) => [id, value])) : undefined;
}

/** A table as the site reads it, or an element's value. It is undefined while there is nothing. */
export async function readStored(page, name) {
  if (name.startsWith("element:"))
    return page.evaluate((name) => JSON.parse(localStorage.getItem(`snake-universe:${name}`))?.data, name);
  const rows = await page.evaluate(readRows);
  if (name !== "mazes") return viewOf(rows, name);
  const [list, draft] = [viewOf(rows, "mazes"), viewOf(rows, "drafts")?.at(-1)];
  return list || draft ? { list: list ?? [], draft: draft?.text, origin: draft?.origin } : undefined;
}
