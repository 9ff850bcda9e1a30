import { inspect } from "node:util";

const MOST_CHARACTERS = 80;

/** @param {unknown} answer @param {string} [wanted] */
export function badAnswer(answer, wanted = '"up", "right", "down" or "left"') {
  const shown = inspect(answer, { breakLength: Number.POSITIVE_INFINITY });
  const cut = shown.length > MOST_CHARACTERS ? `${shown.slice(0, MOST_CHARACTERS)}…` : shown;
  return `answered ${cut}, not ${wanted}`;
}
