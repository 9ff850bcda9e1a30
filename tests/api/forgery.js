// Takes a replay apart into its numbers and seals it again, as docs/formats.md describes, so that a change gets past the checksum.

import { crc32 } from "node:zlib";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const hex = (number, digits) => number.toString(16).padStart(digits, "0");

export const unseal = (replay) => ({ version: replay[3], payload: replay.slice(10, -8) });

export const seal = ({ version, payload }) =>
  `snk${version}${hex(payload.length + 18, 6)}${payload}${hex(crc32(`snk${version}${payload}`), 8)}`;

function write(numbers) {
  const binaries = numbers.map((number) => (number + 16).toString(2));
  const bits = binaries.map((binary) => "0".repeat(binary.length - 5) + binary).join("");
  return bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
}

function read(text, most = Infinity) {
  const bits = text.replace(/./g, (digit) => DIGITS.indexOf(digit).toString(2).padStart(6, "0"));
  const numbers = [];
  for (let at = 0; numbers.length < most && bits.includes("1", at); ) {
    const first = bits.indexOf("1", at);
    at = first + 5 + (first - at);
    numbers.push(Number.parseInt(bits.slice(first, at), 2) - 16);
  }
  return numbers;
}

function headerAndTurns(payload) {
  const numbers = read(payload);
  const [width, height] = numbers.slice(5);
  let at = 8;
  for (let cells = 0; cells < width * height; ) cells += numbers[at++];
  const feastAt = at + 13;
  const nameAt = feastAt + (numbers[feastAt] ? 12 : 1);
  const header = numbers.slice(0, nameAt + 1 + numbers[nameAt]);
  return [{ numbers: header }, { numbers: read(payload.slice(write(header).length)) }];
}

function taggedSections(payload) {
  if (!payload) return [];
  const [tag, length] = read(payload.slice(0, 16), 2);
  const rest = payload.slice(write([tag, length]).length);
  return [{ tag, numbers: read(rest.slice(0, length)) }, ...taggedSections(rest.slice(length))];
}

/** Those of version 1 have no tags. */
export function takeApart(replay) {
  const { version, payload } = unseal(replay);
  return { version, sections: version === "1" ? headerAndTurns(payload) : taggedSections(payload) };
}

export function putTogether({ version, sections }) {
  const written = sections.map(({ tag, numbers }) => {
    const text = write(numbers);
    return tag === undefined ? text : write([tag, text.length]) + text;
  });
  return seal({ version, payload: written.join("") });
}
