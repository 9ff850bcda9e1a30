import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { expect } from "../browser/support.js";

export { expect, hostPage, serve, test } from "../browser/support.js";

/** The first code block under that heading of docs/embedding.md. */
export function snippet(heading) {
  const text = readFileSync(fromRoot("docs/embedding.md"), "utf8").replaceAll("\r", "");
  return text.match(new RegExp(`\\n#+ ${heading}\\n.*?\`\`\`\\w+\\n(.*?)\\n\`\`\``, "s"))[1];
}

/** Steers into the top wall, or round to the bottom where it wraps. */
export async function expectItPlays(game) {
  await game.settle();
  await game.element.focus();
  const [{ head }, before] = [await game.state(), await game.pixels()];
  await game.press("ArrowUp");
  await game.wait(450);
  await game.is({ status: "running", heading: "up", head: { x: head.x, y: expect.any(Number) } });
  expect((await game.state()).head.y).toBeLessThan(head.y - 2);
  expect(await game.pixels()).not.toBe(before);
}

/** Lists every wasm memory that the page makes in `window.memories`. */
export function watchMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.memories.push(result.instance.exports.memory);
    return result;
  };
}

/** Chance that is the same on every run. The seed is 1 or more. */
export function dice(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}
