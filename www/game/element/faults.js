// What is wrong with an element now. Each fault shows in the game's box until it is put right.

import { explain } from "../text/strings.js";
import { attributePrefix } from "./attributes.js";

/**
 * @typedef {import("../engine/errors.js").GameError} GameError
 * @typedef {"engine" | "rules" | "live" | "steer"} FaultKind The wasm failed; a rule attribute or another is bad; the
 *   host's steering function or one of its bots failed.
 * @typedef {Partial<Record<FaultKind, GameError>>} Faults
 */

/** @param {Faults} faults */
export const worstFault = ({ engine, rules, live, steer }) => engine ?? rules ?? live ?? steer;

/** @param {GameError} error @param {import("../text/strings.js").Language} language */
export const explainFault = (error, language) => attributePrefix(error.option) + explain(error, language);
