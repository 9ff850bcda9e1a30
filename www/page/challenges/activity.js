// A race for a place on a challenge's table.

import { store } from "../store/store.js";

/** Beside the nearest of its rivals, as the table last stood. @param {string} code @returns {import("../store/formats.js").Activity | undefined} */
export function inChallenge(code) {
  const table = store.read("challenges")[code];
  if (!table) return undefined;
  const [{ replay = table.deal, name = "" } = {}] = table.ghosts;
  return { kind: "challenge", id: code, attributes: {}, ghost: replay, ...(name && { ghostName: name }) };
}
