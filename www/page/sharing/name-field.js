// The name that the player's ghost goes by in a challenge.

import { h } from "../../game/site-api.js";
import { rememberChoice } from "../settings/settings.js";
import { labelled } from "../shell/dialog/icons.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { LONGEST_NAME, tidyName } from "./links.js";

export function nameField() {
  const field = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: t("ghost"),
    value: store.read("choices").name,
    // Challenge may be the next thing pressed, and must not wait for a write.
    input: ({ target }) => rememberChoice("name", tidyName(target.value)),
  });
  return h("label", { class: "field" }, labelled("ghost", t("yourName"), t("yourNameLine")), field);
}
