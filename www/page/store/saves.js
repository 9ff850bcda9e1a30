// Unfinished games as rows.

/** @typedef {import("./formats.js").Save} Save */

/** Stands for a replay in a few characters: its length and its checksum. @param {string} replay */
export const markOf = (replay) => `${replay.length} ${replay.slice(-8)}`;

/**
 * An id names a position, and not a slot. So two tabs that play on from one game never write to the same row, and a game
 * that is put back or imported twice is there once.
 * @param {Pick<Save, "activity" | "replay">} save
 */
export const idOfSave = ({ activity: { id = "", ghost = "" }, replay }) => `${markOf(replay)} ${id} ${markOf(ghost)}`;

/** @param {Save} save @returns {import("./formats.js").Row} */
export const saveRow = (save) => ({ table: "saves", id: idOfSave(save), value: save });
