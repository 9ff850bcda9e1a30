// Puts each function soon after those that it resembles, since gzip pays less for a repeat that is near.

import binaryen from "binaryen";
import { readSection, SECTION, writeNumber, writeSized } from "./binary.js";

/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 6;
/** A repeat this many bytes back counts half. */
const HALF_DISTANCE = 1000;
const FUNCTION_NAMES = 1;

/** @typedef {{ users: number, lastPlace: number }} Run */

/** @param {Uint8Array[]} bodies @returns {Run[][]} The runs of each. Equal runs are one object. */
function runsIn(bodies) {
  /** @type {Map<string, Run>} */
  const known = new Map();
  return bodies.map((body) => {
    const text = Buffer.from(body).toString("latin1");
    const texts = new Set(Array.from(text.slice(RUN_BYTES - 1), (_, start) => text.slice(start, start + RUN_BYTES)));
    return [...texts].map((bytes) => {
      const run = known.get(bytes) ?? { users: 0, lastPlace: -Infinity };
      known.set(bytes, run);
      run.users++;
      return run;
    });
  });
}

/** How much of a function would repeat what came just before this place. A rare run says more. @param {Run[]} runs @param {number} place */
function likeness(runs, place) {
  let sum = 0;
  for (const { users, lastPlace } of runs) sum += 1 / (1 + (place - lastPlace) / HALF_DISTANCE) / Math.sqrt(users);
  return sum / (runs.length + RUN_BYTES);
}

/** @param {Uint8Array[]} bodies @returns {number[]} Their indices, each the most like those before it. */
function chooseOrder(bodies) {
  const runs = runsIn(bodies);
  const left = [...bodies.keys()];
  const order = [];
  let place = 0;
  while (left.length > 0) {
    const scores = left.map((index) => likeness(runs[index], place));
    const [next] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    order.push(next);
    place += bodies[next].length;
    for (const run of runs[next]) run.lastPlace = place;
  }
  return order;
}

/** A section that names each function after its rank. @param {number[]} order @param {number} imports They come first. */
function namesFor(order, imports) {
  const names = order.flatMap((_, index) => {
    const name = `rank${String(order.indexOf(index)).padStart(5, "0")}`;
    return [...writeNumber(imports + index), ...writeSized(Buffer.from(name))];
  });
  const list = writeSized([...writeNumber(order.length), ...names]);
  return Uint8Array.from([
    SECTION.custom,
    ...writeSized([...writeSized(Buffer.from("name")), FUNCTION_NAMES, ...list]),
  ]);
}

/** binaryen can only sort functions by name, so they are named in the order wanted. @param {binaryen.Module} module */
export function groupSimilarFunctions(module) {
  const wasm = module.emitBinary();
  const code = readSection(wasm, SECTION.code);
  const bodies = Array.from({ length: code.number() }, () => code.sized());
  const names = namesFor(chooseOrder(bodies), module.getNumFunctions() - bodies.length);
  const named = binaryen.readBinary(Buffer.concat([wasm, names]));
  named.setFeatures(module.getFeatures());
  named.runPasses(["reorder-functions-by-name", "strip-target-features"]);
  return named.emitBinary();
}
