// The sound of each twist, of a warp and of a closing ring, and the steps that call for it.

import { cellsAlong, seatOf } from "../engine/seats.js";
import { engine, inner } from "../engine/wasm.js";

/**
 * @typedef {[notes: string, gapMs: number, wave?: OscillatorType]} Cue A note is a letter, and "k" is the scale's root.
 * @typedef {keyof typeof CUES} CueName
 */

/** Each twist's has its name. @satisfies {Record<string, Cue>} */
export const CUES = {
  walls: ["bdf", 70, "square"],
  portals: ["upwr", 40, "sine"],
  flip: ["rolor", 40],
  mirror: ["snns", 70, "sine"],
  wings: ["ststu", 20],
  mice: ["xz", 20, "sine"],
  poison: ["omnlmj", 70, "square"],
  keys: ["uwpsu", 70],
  crates: ["cc", 20, "square"],
  statues: ["geb", 40, "square"],
  mines: ["v", 20, "square"],
  shields: ["xy", 70],
  arrows: ["ns", 20, "sine"],
  beads: ["trt", 20],
  dark: ["uxz", 120, "sine"],
  peace: ["g", 40, "sine"],
  warp: ["knqt", 40, "sine"],
  delivery: ["nps", 70],
  blast: ["acabaaba", 20, "square"],
  ring: ["ifif", 120, "square"],
};

/** Players are warned this many steps before a duel's ring turns to stone, as the picture begins to show it. */
export const RING_NOTICE = 15;

/** The games in which a snake that is heard stood still on the last step. It bumps only once. */
const waiting = new WeakSet();

/**
 * @param {import("../engine/wasm.js").Universe} universe Just after a step.
 * @param {import("../engine/seats.js").StepEvent[]} events That step's.
 * @param {import("../engine/wasm.js").RulesInfo} rules
 * @param {number[]} seats Those whose own doings are heard.
 * @returns {CueName[]}
 */
export function cuesOf(universe, events, { twists, width, contest }, seats) {
  const { Stepped, Wrapped, Jumped, Flipped, Ate, Appeared, Vanished, Shifted } = inner.EventKind;
  const { Cell } = engine;
  const own = events.filter(({ seat }) => seats.includes(seat));
  /** @param {typeof events} among @param {number} kind @param {number} [thing] */
  const find = (among, kind, thing) => among.find((event) => event.kind === kind && (!thing || event.other === thing));
  const move = find(own, Stepped) ?? find(own, Wrapped) ?? find(own, Jumped);
  const meal = find(own, Ate, Cell.Food);
  const isPortal = meal && move?.kind === Jumped && twists.includes("portals");
  // Wings take a food across a corner, and all else slides straight.
  const slide = events.find(({ kind, cell, other }) => kind === Shifted && [1, width].includes(Math.abs(cell - other)));

  /** @type {Partial<Record<string, () => unknown>>} */
  const calls = {
    walls: () => find(events, Appeared, Cell.Stone),
    portals: () => isPortal,
    flip: () => find(own, Flipped),
    mirror: () => meal && meal.cell !== move?.cell,
    wings: () => meal,
    mice: () => slide && universe.foods().includes(slide.cell),
    poison: () => find(own, Ate, Cell.Toadstool),
    keys: () => find(own, Ate, Cell.Key),
    crates: () => slide && slide.other === move?.cell,
    statues: () => find(events, Vanished, Cell.Statue),
    mines: () => universe.things().some(({ kind, stage }) => kind === Cell.Mine && stage),
    shields: () => meal,
    arrows: () => find(own, Ate, Cell.Arrow),
    beads: () => move && cellsAlong(seatOf(universe, move.seat).runs, width).includes(move.cell, 1),
    dark: () => meal,
    peace: () => !move && !waiting.has(universe) && waiting.add(universe),
  };
  const cues = /** @type {CueName[]} */ (twists.filter((twist) => calls[twist]?.()));
  if (move) waiting.delete(universe);
  if (move?.kind === Jumped && !isPortal) cues.push("warp");
  if (find(events, Vanished, Cell.Mark) && !find(events, Appeared, Cell.Mark)) cues.push("delivery");
  if (find(events, Vanished, Cell.Mine) || universe.ending() === "mine") cues.push("blast");
  if (contest === "duel" && inner.closing_of(universe)?.steps_left === RING_NOTICE) cues.push("ring");
  return cues;
}
