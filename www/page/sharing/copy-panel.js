// Text to copy by hand, where the clipboard or a download is not to be had.

import { h } from "../../game/site-api.js";
import { openPanel } from "../shell/dialog/dialog.js";
import { button } from "../shell/site.js";
import { t } from "../text/later/text.js";
import { hasSheet, share } from "./hand-over.js";

/** @param {{ text: string, note?: string, confirmation?: string }} content With a confirmation, a new press may yet share it. */
export function open({ text, note, confirmation }) {
  const field = h("textarea", { readonly: true, rows: 6, "aria-label": t("copyThis") }, text);
  const again = () =>
    !!confirmation &&
    (hasSheet() || !!navigator.clipboard) &&
    button(t(hasSheet() ? "share" : "copy"), () => share({ text, confirmation }), { class: "main" });
  openPanel({ title: () => t("copyThis"), render: () => [!!note && h("p", {}, note), field, again()] });
  field.select();
}
