// Where the front door's tile leads.

import { openPanel } from "../shell/dialog/dialog.js";
import { t } from "../text/later/text.js";
import { meadowChoices } from "./choices.js";

export function open() {
  openPanel({ title: () => t("meadow"), render: meadowChoices });
}
