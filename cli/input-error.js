/** A mistake in what the command was given. It is shown with no stack trace. */
export class InputError extends Error {}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
