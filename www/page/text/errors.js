// The game's errors in Chinese, by their code, as far as they have been fetched. One that is missing is told in English.

/** @type {Record<string, string>} */
export const chineseErrors = {};
