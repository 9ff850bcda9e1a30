// Games with twists: their rules, and the hints that the player has had.

import { freeAttributes } from "../settings/settings.js";
import { hook } from "../shell/site.js";
import { store } from "../store/store.js";

/**
 * Free play with these twists.
 * @param {string} twists The attribute.
 * @param {Record<string, string>} [asked] In place of the query.
 * @returns {import("../store/formats.js").Activity}
 */
export const twisted = (twists, asked) => ({ kind: "twists", attributes: { ...freeAttributes(asked), twists } });

export function rememberHints() {
  hook.listen({
    knowsTwist: (twist) => `hint ${twist}` in store.read("choices"),
    // A hint that is shown once too often is not worth a warning.
    learnTwist: (twist) => store.keep({ table: "choices", id: `hint ${twist}`, value: "seen" }),
  });
}
