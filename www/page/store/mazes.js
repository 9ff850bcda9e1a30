// A maze's name, which is the first line of its text. maze-list.js has the player's own mazes.

const NAME_LINE = /^name: (.*)\n/;

/** @param {string} text */
export const nameIn = (text) => text.match(NAME_LINE)?.[1] ?? "";

/** @param {string} text @param {string} name Empty for none. */
export const withName = (text, name) => (name ? `name: ${name}\n` : "") + text.replace(NAME_LINE, "");
