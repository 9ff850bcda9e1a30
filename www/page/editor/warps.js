// A maze's warps, as marks in its rows: a digit for each warp, a letter for a one-way exit, and ? for one to anywhere.

/** @typedef {import("../../game/site-api.js").Point} Point */

const DIGITS = [..."123456789"];
const EXITS = "abcdefghi";
const WARP_MARK = /[1-9a-i?]/;

export const MOST_PAIRS = DIGITS.length;

/** @param {string} marks One cell's, or several. */
export const hasWarp = (marks) => WARP_MARK.test(marks);

/** The digit and the letter that belong with a mark; none for any other. @param {string} mark */
function familyOf(mark) {
  const place = Math.max(DIGITS.indexOf(mark), EXITS.indexOf(mark));
  return place < 0 ? [] : [DIGITS[place], EXITS[place]];
}

/** @param {string[]} rows @param {string} digit */
const sizeOf = (rows, digit) => [...rows.join("")].filter((mark) => familyOf(digit).includes(mark)).length;

/** The digit of a warp that has only one end so far. @param {string[]} rows */
export const halfMade = (rows) => DIGITS.find((digit) => sizeOf(rows, digit) === 1 && rows.join("").includes(digit));

/** The digit that finishes a pair, or else begins one; undefined once all are taken. @param {string[]} rows */
export const nextDigit = (rows) => halfMade(rows) ?? DIGITS.find((digit) => !sizeOf(rows, digit));

/** Without every warp that one of these marks is part of, since what is left of one cannot be played. @param {string[]} rows @param {string} marks */
export function withoutWarps(rows, marks) {
  const lost = new Set([...marks].flatMap(familyOf));
  return lost.size ? rows.map((row) => row.replace(/\w/g, (mark) => (lost.has(mark) ? "." : mark))) : rows;
}

/** As the painter takes them. It is read from the marks, so that a maze that cannot be played has its picture too. @param {string[]} rows */
export function warpsIn(rows) {
  const marks = rows.join("");
  return [...marks.matchAll(/[1-9?]/g)].map(({ 0: mark, index: cell }) => {
    const [digit, exit] = familyOf(mark);
    const to = digit ? marks.indexOf(marks.includes(exit) ? exit : digit) : undefined;
    return { cell, kind: /** @type {const} */ ("warp"), to };
  });
}

/** Where the mark on this cell leads, or is led to from. @param {string[]} rows @param {Point} point @returns {Point | undefined} */
export function otherEnd(rows, { x, y }) {
  const family = familyOf(rows[y][x]);
  const ends = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (family.includes(mark) ? [{ x, y }] : [])));
  const stepsTo = (/** @type {Point} */ end) => Math.abs(end.x - x) + Math.abs(end.y - y);
  const [farthest] = ends.sort((a, b) => stepsTo(b) - stepsTo(a));
  return ends.length > 1 ? farthest : undefined;
}
