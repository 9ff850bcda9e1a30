// Text to copy by hand, where the clipboard or a download is not to be had.

import { h } from "../../game/site-api.js";
import { openPanel } from "../shell/dialog/dialog.js";
import { t } from "../text/later/text.js";

/** @param {{ text: string, note?: string }} content */
export function open({ text, note }) {
  const field = h("textarea", { readonly: true, rows: 6, "aria-label": t("copyThis") }, text);
  openPanel({ title: () => t("copyThis"), render: () => [!!note && h("p", {}, note), field] });
  field.select();
}
