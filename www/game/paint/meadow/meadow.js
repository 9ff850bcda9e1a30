/** @param {{ contest?: string }} [rules] */
export const isMeadow = (rules) => rules?.contest === "meadow";
