// Errors of the same shape as the engine's, for values that only JavaScript sees.

/**
 * @typedef {Error & { code?: string, option?: string, value?: string, choices?: readonly string[], min?: number,
 *   max?: number, line?: number, column?: number, reason?: string }} GameError
 */

/** @param {unknown} value */
function quote(value) {
  if (typeof value === "string") return `"${value.slice(0, 40)}"`;
  return Object(value) === value ? "an object" : String(value);
}

/**
 * @param {string} option
 * @param {unknown} given
 * @param {readonly string[] | string} allowed The choices, or a description.
 * @returns {GameError}
 */
export function badValue(option, given, allowed) {
  const value = quote(given);
  const wanted = typeof allowed === "string" ? allowed : `one of ${allowed.join(", ")}`;
  const choices = typeof allowed === "string" ? [] : allowed;
  const error = new Error(`${option} must be ${wanted}, not ${value}`);
  return Object.assign(error, { code: "bad_value", option, value, choices });
}

/**
 * @template {string} Choice
 * @param {string} option
 * @param {unknown} value
 * @param {readonly Choice[]} choices
 * @returns {Choice}
 */
export function oneOf(option, value, choices) {
  const choice = choices.find((choice) => choice === value);
  if (choice === undefined) throw badValue(option, value, choices);
  return choice;
}

/** @param {string} code @param {string} message @param {unknown} cause @returns {GameError} */
export function wrap(code, message, cause) {
  const value = cause instanceof Error ? cause.message : quote(cause);
  return Object.assign(new Error(`${message} (${value})`, { cause }), { code, value });
}

/**
 * For where a failure needs no more telling than that there is no value.
 * @template Value
 * @param {() => Value} work
 * @returns {Value | undefined} Undefined if it throws.
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
