// The name that the player goes by in a room, and their ghost in a challenge.

import { h } from "../../game/site-api.js";
import { renameOwnRows } from "../challenges/renaming.js";
import { rememberChoice } from "../settings/settings.js";
import { labelled } from "../shell/dialog/icons.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { LONGEST_NAME, tidyName } from "./links.js";

export function nameField(line = t("yourNameLine"), placeholder = t("ghost")) {
  const field = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder,
    value: store.read("choices").name,
    // Challenge may be the next thing pressed, and must not wait for a write.
    input: ({ target }) => rememberChoice("name", tidyName(target.value)),
    change: renameOwnRows,
  });
  return h("label", { class: "field" }, labelled("ghost", t("yourName"), line), field);
}
