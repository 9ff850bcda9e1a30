// Opens the store. Only a browser that holds an earlier release's data fetches the migration.

import { hasOldKeys } from "./old-keys.js";

/**
 * Opens the store with the old data in it. A value that is unreadable as a whole stays where it is.
 * It rejects if the migration does not load: play without the old data would write settings that it later overrules.
 * @param {import("./mirror.js").Mirror} store
 * @returns {Promise<boolean>} Whether there is such a value that the player has not yet been told of.
 */
export async function openWithOldData(store) {
  const migration = hasOldKeys() ? await import("./migration.js") : undefined;
  const { oldData = [], setAside = [] } = migration?.findOldData() ?? {};
  await store.open(oldData);
  const news = setAside.filter((row) => !store.has(row));
  store.keep(...news);
  return news.length > 0;
}
