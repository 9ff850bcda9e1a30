// A wide board as an upright phone shows it: turned a quarter anticlockwise, so that its left edge is at the bottom.
// Only the data turns, so food, faces and words stay upright.

/**
 * @typedef {import("../engine/frame.js").Frame} Frame
 * @typedef {import("../engine/frame.js").Thing} Thing
 * @typedef {import("./stage.js").Stage["rules"]} Rules
 */

/** Where the screen shows a `Direction`, or the one in a join. @param {number} way */
const turnWay = (way) => (way & ~3) | ((way + 3) & 3);

/** The `Direction` on the board for one on the screen. @param {number} way */
export const turnBack = (way) => (way + 1) % 4;

/** @param {import("../engine/state.js").Point} point @param {number} width The board's own. */
export const turnPoint = ({ x, y }, width) => ({ x: y, y: width - 1 - x });

/** @param {Rules} rules @returns {Rules} */
export const turnRules = ({ width, height, ...rules }) => ({
  ...rules,
  width: height,
  height: width,
  isCheckerSwapped: width % 2 === 0,
});

/** @param {Frame} frame @param {Rules} rules The board's own. @returns {Frame} */
export function turnFrame(frame, { width, height }) {
  /** @param {number} cell */
  const turnCell = (cell) => (width - 1 - (cell % width)) * height + Math.floor(cell / width);
  /** @param {number | undefined} value @param {(value: number) => number} turn */
  const ifAny = (value, turn) => (value === undefined ? undefined : turn(value));
  /** @param {{ runs: Uint32Array, joins: Uint32Array }} lie */
  const turnLie = ({ runs, joins }) => ({ runs: runs.map(turnCell), joins: joins.map(turnWay) });
  /** @param {Thing} thing @returns {Thing} */
  const turnThing = (thing) => ({
    ...thing,
    cell: turnCell(thing.cell),
    from: ifAny(thing.from, turnCell),
    to: ifAny(thing.to, turnCell),
    heading: ifAny(thing.heading, turnWay),
    shields: ifAny(thing.shields, (sides) => (sides >> 1) | ((sides & 1) << 3)),
  });

  const cells = new Uint8Array(frame.cells.length);
  for (const [cell, kind] of frame.cells.entries()) cells[turnCell(cell)] = kind;
  const snakes = frame.snakes.map(({ returning, ...snake }) => ({
    ...snake,
    ...turnLie(snake),
    vacated: ifAny(snake.vacated, turnCell),
    vacatedBefore: snake.vacatedBefore?.map(turnCell),
    heading: turnWay(snake.heading),
    nextHeading: turnWay(snake.nextHeading),
    plan: snake.plan?.map(turnCell),
    reach: snake.reach?.map(turnCell),
    returning: returning && { ...returning, cell: turnCell(returning.cell), heading: turnWay(returning.heading) },
  }));
  const events = frame.events.map((event) => {
    if (event.type === "died") return { ...event, ...turnLie(event) };
    return "thing" in event ? { ...event, thing: turnThing(event.thing) } : event;
  });
  return { ...frame, cells, snakes, events, things: frame.things.map(turnThing) };
}
