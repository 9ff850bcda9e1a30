// The best under a set of rules, for whatever offers a game on them.

import { bests } from "../store/results.js";
import { store } from "../store/store.js";

/** @param {{ key: string } | undefined} rules Rules that make no game have no best. */
export const bestUnder = (rules) => bests(store.read("records").filter(({ key }) => key === rules?.key)).score;
