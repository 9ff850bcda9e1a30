// The meadow's rules on the site.

import { settings } from "../settings/settings.js";
import { PLAY_ATTRIBUTES, query } from "../shell/address.js";

/**
 * A meadow at the player's speed. The query has the last word.
 * @param {Record<string, string>} chosen Any twists.
 * @returns {import("../store/formats.js").Activity}
 */
export const meadow = (chosen) => ({
  kind: "meadow",
  attributes: { ...chosen, contest: "meadow", speed: settings().speed, ...query(PLAY_ATTRIBUTES) },
});
