// Which games have the meadow's picture.

/** @param {{ contest?: string }} [rules] */
export const isMeadow = (rules) => rules?.contest === "meadow";
