// Keeps the player's rows under their name.

import { send } from "../online/outbox.js";
import { playersName } from "../sharing/player-name.js";
import { allTables, ownRow } from "./tables.js";

/** A row takes its player's new name when its run is sent again. */
export function renameOwnRows() {
  for (const table of allTables().filter(({ isGone }) => !isGone)) {
    const own = ownRow(table);
    if (own?.replay && own.name !== playersName()) send({ to: table.code, replay: own.replay });
  }
}
