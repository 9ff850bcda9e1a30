// The three ways to bring a friend in: a link, its QR code, and a code to read aloud.

import { generate } from "../../../vendor/lean-qr/index.js";
import { h } from "../../online-api.js";
import { button, painters, toggle } from "./parts.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {string} url */
const isLoopback = (url) => LOOPBACK.test(new URL(url).hostname);

/** @param {import("./parts.js").Context} context */
export function invitation({ visit, t, local, change }) {
  const { code, roster } = visit.room;
  if (!code || roster.isPublic) return [];
  const url = `${visit.siteUrl}#room=${code}`;
  const field = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": t("roomLink"),
    tabindex: !visit.isHost && -1,
    "data-key": "link",
    focus: ({ target }) => target.select(),
  });
  const qr = h("canvas", { class: "qr", role: "img", "aria-label": t("roomQr") });
  painters.set(qr, () => generate(url).toCanvas(qr, { on: [0, 0, 0], off: [255, 255, 255], pad: 3 }));
  /** @param {MouseEvent} event */
  const copy = ({ currentTarget }) => {
    field.focus();
    field.select();
    // `navigator.clipboard` is missing on plain HTTP, which is how phones reach a server at home.
    const isCopied = field.ownerDocument.execCommand("copy");
    if (isCopied) /** @type {HTMLElement} */ (currentTarget).focus();
    change({ isCopied });
  };
  // Closing the share sheet is no failure.
  const share = () => navigator.share({ url }).catch(() => {});
  const isLocked = !!roster.isLocked;
  const remark =
    (local.isCopied !== undefined && t(local.isCopied ? "roomCopied" : "roomNotCopied")) ||
    (isLocked && t("roomIsLocked")) ||
    (isLoopback(url) && t("roomOnlyHere"));
  return [
    qr,
    h(
      "p",
      { class: "code" },
      h("small", {}, t("roomCode")),
      " ",
      h("b", { translate: "no" }, code.slice(0, 3), h("span", {}, code.slice(3))),
    ),
    field,
    h(
      "div",
      { class: "buttons" },
      button("copy", t("roomCopy"), copy, { class: "strong" }),
      "share" in navigator && button("share", t("roomShare"), share),
      visit.isHost && toggle("lock", t("roomLock"), isLocked, () => visit.ask({ lock: !isLocked })),
    ),
    !!remark && h("p", { class: local.isCopied === undefined ? "remark" : "remark news" }, remark),
  ];
}
