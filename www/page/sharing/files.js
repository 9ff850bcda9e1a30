// Opens a file that the player brings: a replay, a challenge, a maze or a backup.

import { h } from "../../game/site-api.js";
import { refit, whenChecked } from "../play/director.js";
import { racing, viewing } from "../play/kinds.js";
import { closeAndPlay } from "../shell/dialog/dialog.js";
import { showPanel } from "../shell/navigation.js";
import { complain, tell, tellMeanwhile, warn } from "../shell/toasts.js";
import { changesToImport, readBackup } from "../store/backup.js";
import { askToPersist, report, store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { decode } from "./decode.js";
import { identify, mayBeBackup, stemOf } from "./file-kinds.js";
import { slipIn } from "./maze-slip.js";
import { sayUnreadable } from "./unreadable.js";

/** Over the largest maze or replay, also in UTF-16. */
const MOST_BYTES = 16_000_000;
/** A backup grows with every game. This is about the longest text that Chrome can hold, and so can have written. */
const MOST_BACKUP_BYTES = 500_000_000;

/** @param {File} file @param {boolean} [expectsBackup] Then anything unreadable is reported as no backup. */
export async function openFile(file, expectsBackup = false) {
  try {
    await openByContent(file, expectsBackup);
  } catch (error) {
    // Records stays open, with its Import button.
    if (expectsBackup) complain(error);
    else sayUnreadable("file", error);
  }
}

/** @param {File} file @param {boolean} expectsBackup */
async function openByContent(file, expectsBackup) {
  if (file.size > MOST_BYTES) return openLargeFile(file, expectsBackup);
  const content = await textOf(file, expectsBackup);
  if (!content.trim()) throw new Error(t("fileEmpty"));
  const { kind, text, name } = identify(content, file.name);
  if (kind === "replay" || kind === "race")
    return openReplay(text, kind === "race" ? racing(text, name) : viewing(text));
  if (kind === "foreign") throw notUtf8(expectsBackup);
  if (kind === "backup" || (expectsBackup && kind !== "maze")) return importBackup(text);
  const maze = { text, name: stemOf(file.name) };
  const slip = slipIn(text);
  return slip ? sayUnreadable("file", slip, maze) : showPanel("editor", maze);
}

/** Only a backup is this large, so a video that is dropped by mistake is never read. @param {File} file @param {boolean} expectsBackup */
async function openLargeFile(file, expectsBackup) {
  const beginning = await file.slice(0, 100).text();
  if (!mayBeBackup(beginning, file.name)) throw new Error(t(expectsBackup ? "notBackup" : "fileTooLarge"));
  if (file.size > MOST_BACKUP_BYTES) throw new Error(t("fileTooLarge"));
  return importBackup(await textOf(file, true));
}

/** @param {boolean} expectsBackup */
const notUtf8 = (expectsBackup) => new Error(t(expectsBackup ? "backupNotUtf8" : "fileNotUtf8"));

/** The browser's own message is in English, and speaks of references and permissions. @returns {never} */
function refuseUnread() {
  throw new Error(t("fileNotRead"));
}

/** @param {File} file @param {boolean} expectsBackup */
async function textOf(file, expectsBackup) {
  const bytes = new Uint8Array(await file.arrayBuffer().catch(refuseUnread));
  try {
    return decode(bytes);
  } catch {
    throw notUtf8(expectsBackup);
  }
}

/** A bad one leaves the player where they are. @param {string} replay @param {import("../store/formats.js").Activity} activity */
function openReplay(replay, activity) {
  whenChecked(replay, (checked, error) => {
    if (!checked) return sayUnreadable("file", error);
    closeAndPlay(activity);
    checked.free();
  });
}

/** @param {string} text */
async function importBackup(text) {
  // Each meadow in it takes a noticeable time to play through.
  const notice = tellMeanwhile(t("checkingBackup"));
  const { rows, skipped, badReplays } = await readBackup(text).finally(() => notice.remove());
  const outcome = await store.commit(changesToImport(store, rows));
  if (outcome === "full") throw new Error(t("backupTooLarge"));
  askToPersist();
  refit();
  await showPanel("records");
  const hasSaves = rows.some(({ table }) => table === "saves");
  tell(hasSaves ? `${t("backupImported")} ${t("backupSaves")}` : t("backupImported"));
  if (skipped) warn(t("backupSkipped", { count: skipped }));
  if (badReplays) warn(t("backupBadReplays", { count: badReplays }));
  report(outcome);
}

/** @param {boolean} [expectsBackup] */
export function chooseFile(expectsBackup = false) {
  // It stays in the document until the next one: iOS may never send `change` to an input that is not.
  document.querySelector("input[type=file]")?.remove();
  const change = () => input.files?.[0] && openFile(input.files[0], expectsBackup);
  const input = h("input", { type: "file", hidden: true, change });
  (document.querySelector("dialog[open]") ?? document.body).append(input);
  input.click();
}
