// Replays that claim many steps with no turn, as a forger would write them. docs/formats.md has the format.

import { crc32 } from "node:zlib";
import { engine } from "./report.js";

const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SEED = 1;

/** @param {number[]} numbers */
function packed(numbers) {
  const bits = numbers
    .map((number) => (number + 16).toString(2))
    .map((digits) => "0".repeat(digits.length - 5) + digits);
  const sixes = bits.join("").match(/.{1,6}/g) ?? [];
  return sixes.map((six) => BASE64URL[Number.parseInt(six.padEnd(6, "0"), 2)]).join("");
}

/** @param {number} steps */
function gameSection(steps) {
  const content = packed([steps, SEED, 0]);
  return packed([0, content.length]) + content;
}

/** @param {number} number @param {number} digits */
const hex = (number, digits) => number.toString(16).padStart(digits, "0");

/** @param {import("../www/game/engine/wasm.js").UniverseOptions} options With `peace`, so that it lasts. @param {number} steps */
export function forgedReplay(options, steps) {
  const game = new engine.Universe({ ...options, seed: SEED });
  const payload = game.replay().slice(10, -8).replace(gameSection(0), gameSection(steps));
  game.free();
  return `snk2${hex(payload.length + 18, 6)}${payload}${hex(crc32(`snk2${payload}`), 8)}`;
}
