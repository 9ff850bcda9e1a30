// Makes each panic a bare trap. The check that leads to it stays, and JavaScript catches the same error as before.

import binaryen from "binaryen";
import { readSection, SECTION } from "./binary.js";
import { functionsOf } from "./functions.js";

const IN_STANDARD_LIBRARY = /^<?(core|alloc|std)\b/;
const PANICS = /panic|_fail|_error|overflow/;
/** The function of src/wasm/ that sends a panic's message to the console. */
const HOOK = "report_panics";

/** @param {binaryen.ExpressionRef} body */
const neverReturns = (body) =>
  binaryen.getExpressionType(body) === binaryen.unreachable && !binaryen.emitText(body).includes("(return");

/** The optimiser then drops all that made the messages. @param {binaryen.Module} module With its functions' names. */
export function trapOnPanic(module) {
  const own = functionsOf(module).filter(({ body }) => body);
  const panics = own.filter(
    ({ title, body }) => IN_STANDARD_LIBRARY.test(title) && PANICS.test(title) && neverReturns(body),
  );
  const hook = own.find(({ title }) => title === HOOK);
  if (!hook || !panics.some(({ title }) => title.includes("panic_fmt")))
    throw new Error(`The build expected to find ${HOOK} and panic_fmt in the wasm.`);
  for (const { setBody } of panics) setBody(module.unreachable());
  hook.setBody(module.nop());
}

/** The address and the length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;
const SOURCE_FILE = /^[^\0\n]+\.rs\0$/;

/**
 * Zeroes the records of where each panic is, and the file names that they point to.
 * @param {Uint8Array} wasm Changed in place.
 */
export function eraseLocations(wasm) {
  const segments = readSegments(wasm);
  const end = Math.max(...segments.map(({ address, bytes }) => address + bytes.length));
  const memory = Buffer.alloc(end);
  for (const { address, bytes } of segments) memory.set(bytes, address);

  const erased = Buffer.from(memory);
  for (let record = 0; record + LOCATION_BYTES <= end; record += 4) {
    const name = memory.readUInt32LE(record);
    const nameEnd = name + memory.readUInt32LE(record + 4);
    const isLocation =
      name > 0 && memory[nameEnd] === 0 && SOURCE_FILE.test(memory.toString("utf8", name, nameEnd + 1));
    if (isLocation) erased.fill(0, name, nameEnd).fill(0, record, record + LOCATION_BYTES);
  }
  for (const { address, bytes } of segments) erased.copy(bytes, 0, address);
  return wasm;
}

/** @param {Uint8Array} wasm */
function readSegments(wasm) {
  const section = readSection(wasm, SECTION.data);
  return Array.from({ length: section.number() }, () => {
    const [kind, _constant, address, _end] = Array.from({ length: 4 }, () => section.number());
    if (kind !== 0) throw new Error("The build expected each piece of the wasm's data to have an address.");
    return { address, bytes: section.sized() };
  });
}
