// Getting things out of the page: the share sheet, the clipboard and downloads.
//
// Safari allows the first two only during or just after a click. Where that has passed, the copy panel offers another.

import { h } from "../../game/site-api.js";
import { showPanel } from "../shell/navigation.js";
import { tell } from "../shell/toasts.js";
import { t } from "../text/in-play/text.js";

/**
 * @typedef {object} Message
 * @property {string} [text]
 * @property {string} [url]
 * @property {string} confirmation For when it was copied.
 * @property {() => File} [picture] Only a share sheet takes it.
 */

/** Safari asks the player before it takes hold of a download's data. */
const DOWNLOAD_PATIENCE_MS = 60_000;

export const hasSheet = () => !!navigator.share;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

/** @param {string} name @param {string} text @param {string} [confirmation] */
export function download(name, text, confirmation) {
  saveFile(new File([text], name, { type: "application/octet-stream" }));
  // A sandbox drops a download without a word, and a framed page cannot see its own flags.
  if (window !== top) showPanel("copy", { text, note: t("framedDownload", { name }) });
  else if (confirmation) tell(confirmation);
}

/** @param {Message} message @returns {Promise<boolean>} Whether a sheet came up, even if the player shut it. */
async function openSheet({ picture, confirmation: _, ...words }) {
  try {
    const file = picture?.();
    const files = file && navigator.canShare?.({ files: [file] }) && [file];
    await navigator.share(files ? { ...words, files } : words);
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError";
  }
}

/** @param {string} text @param {string} confirmation */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    tell(confirmation);
  } catch {
    showPanel("copy", { text, confirmation });
  }
}

/** @param {Message} message */
const wholeText = ({ text, url }) => [text, url].filter(Boolean).join("\n");

const isPhone = () => matchMedia("(pointer: coarse)").matches;

/** By the share sheet, where there is one. @param {Message} message */
export async function share(message) {
  if (hasSheet() && (await openSheet(message))) return;
  await copy(wholeText(message), message.confirmation);
}

/** For a button that says "Copy", and copies an address alone. A phone still gets its sheet, which can copy too. @param {Message} message */
export async function copyOrShare(message) {
  if (isPhone() && hasSheet() && (await openSheet(message))) return;
  await copy(message.url ?? message.text ?? "", message.confirmation);
}

/** WebKit lets only the click itself write to the clipboard, but takes a promise of the text. @param {Promise<Message | undefined>} making */
async function copyOnceMade(making) {
  const type = "text/plain";
  const blob = making.then((message) => (message ? new Blob([wholeText(message)], { type }) : Promise.reject()));
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/**
 * For a message that waits for the server.
 * @param {Promise<Message | undefined>} making
 * @param {typeof share} handOver `share` or `copyOrShare`.
 */
export async function onceMade(making, handOver) {
  const usesSheet = hasSheet() && (handOver === share || isPhone());
  const copying =
    !usesSheet &&
    copyOnceMade(making).then(
      () => true,
      () => false,
    );
  const message = await making;
  if (!message) return;
  if (await copying) tell(message.confirmation);
  else await handOver(message);
}
