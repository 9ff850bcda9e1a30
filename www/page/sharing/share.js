// Getting things out of the page: the share sheet, the clipboard and downloads.
//
// Safari allows the first two only during the click itself, so nothing here may wait before it calls them.

import { h } from "../../game/site-api.js";
import { COURSE_NAMES } from "../daily/courses.js";
import { medalFor } from "../daily/medals.js";
import { streak } from "../daily/streak.js";
import { showPanel } from "../shell/navigation.js";
import { tell } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { t } from "../text/in-play/text.js";
import { packMaze, tidyName } from "./links.js";

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {"copyLink" | "challenge" | "copyResult"} Way
 *
 * @typedef {object} SharedGame
 * @property {string} replay
 * @property {boolean} isOwn Whether this player played it.
 * @property {string} date Of a daily course.
 */

/** Chat programs and servers begin to cut links at about this length. */
const LONGEST_LINK = 8000;
/** Safari asks the player before it takes hold of a download's data. */
const DOWNLOAD_PATIENCE_MS = 60_000;

const MEDAL_SIGNS = { none: "⚪", bronze: "🥉", silver: "🥈", gold: "🥇" };

/** The name comes first, since a value runs on to the end. @param {Link} link */
const fragmentOf = ({ kind, value, name }) => `#${name ? `by=${encodeURIComponent(name)}&` : ""}${kind}=${value}`;

/** Undefined where nobody else could open it, as for a file on disk. @param {string} fragment */
function hrefOf(fragment) {
  return /^https?:$/.test(location.protocol) ? location.href.replace(/[?#].*/, "") + fragment : undefined;
}

/** @param {string} name @param {string} text @param {string} [confirmation] */
export function download(name, text, confirmation) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  // A sandbox drops a download without a word, and a framed page cannot see its own flags.
  if (window !== top) showPanel("copy", { text, note: t("framedDownload", { name }) });
  else if (confirmation) tell(confirmation);
}

/** @param {{ url: string } | { text: string }} content @param {string} confirmation For when it was copied. */
async function share(content, confirmation) {
  const text = "url" in content ? content.url : content.text;
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.share) return await navigator.share(content);
  } catch (error) {
    const wasCancelled = /** @type {Error} */ (error).name === "AbortError";
    if (wasCancelled) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    tell(confirmation);
  } catch {
    showPanel("copy", { text });
  }
}

/** @param {Link} link @param {{ name: string, text: string }} file What to give where a link will not do. */
function shareLink(link, file, confirmation = t("linkCopied")) {
  const url = hrefOf(fragmentOf(link));
  if (url && url.length <= LONGEST_LINK) return share({ url }, confirmation);
  download(file.name, file.text, t(url ? "tooLongForLink" : "noAddress"));
}

/** @param {string} replay @param {boolean} [isOwn] Only the player's own ghost wears their name. */
export function shareChallenge(replay, isOwn = true) {
  /** @type {Link} */
  const link = { kind: "race", value: replay, name: isOwn ? tidyName(store.read("choices").name ?? "") : "" };
  const file = { name: "snake-challenge.txt", text: `${t("challengeFile")}\n${fragmentOf(link)}\n` };
  return shareLink(link, file, t(isOwn ? "challengeCopied" : "linkCopied"));
}

/** @param {string} text @param {string} name The file's. */
export const shareMaze = (text, name) => shareLink({ kind: "maze", value: packMaze(text) }, { name, text });

/** @param {import("../daily/courses.js").Course} course @param {string} date */
function courseLine(course, date) {
  const result = store.read(course)[date];
  if (!result) return `${MEDAL_SIGNS.none} ${t(`${course}Course`)}`;
  const { medal } = medalFor(course, date, result.score);
  const line = `${MEDAL_SIGNS[medal ?? "none"]} ${t(`${course}Course`)} ${t(`${course}Score`, result)}`;
  return result.helped ? t("stepwiseResult", { line }) : line;
}

/** @param {string} date */
export function shareDailyResult(date) {
  const courses = COURSE_NAMES.map((course) => courseLine(course, date));
  const lines = [t("dailyResult", { date, streak: streak() }), ...courses, hrefOf("#daily")];
  return share({ text: lines.filter(Boolean).join("\n") }, t("resultCopied"));
}

/** @param {Way} way @param {SharedGame} game */
export function shareGame(way, { replay, isOwn, date }) {
  if (way === "copyResult") return shareDailyResult(date);
  if (way === "challenge") return shareChallenge(replay, isOwn);
  return shareLink({ kind: "replay", value: replay }, { name: "snake-replay.txt", text: replay });
}
